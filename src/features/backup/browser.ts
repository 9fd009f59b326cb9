import type { GameWindow } from '../../browser/GameWindow.ts';
import { download, type offeredFiles } from '../../browser/platform/transfer.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { dateFormat } from '../../browser/widgets/games.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';

/** There is much to lose with so many games that no export has, or with a few that have waited a week. */
const AT_STAKE = { many: 30, few: 5, milliseconds: 7 * 86_400_000 };

/** Only iOS has this. It is true in an app on the Home Screen, whose storage is not Safari's. */
const { standalone } = navigator as { standalone?: boolean };

type BackupSession = Pick<Session, 'exportBackup' | 'history'>;
type BackupLinks = { importFiles(files?: ReturnType<typeof offeredFiles>): void };

/** The Export button, and a note that says when it was last used and why that matters. */
export function exportButton(
  { locale, notices }: GameWindow,
  session: BackupSession,
): { button: HTMLElement; note: HTMLElement } {
  const wording = locale.backup;
  const note = element('p', { class: 'note' });
  const button = textButton(wording.export, async () => {
    // A long history takes a while, during which the button does nothing.
    if (button.ariaDisabled) return;
    button.ariaDisabled = 'true';
    notices.show('backup', { text: [element('progress', { 'aria-label': wording.export })] });
    notices.show('backup', { text: await exportAll(session, locale).catch(() => locale.files.unreadable) });
    button.ariaDisabled = null;
    await showNote();
  });

  async function showNote(): Promise<void> {
    const { boards, lastExport, isPersistent } = await session.history();
    const exported = wording.lastExport(lastExport === undefined ? undefined : dateFormat(locale).format(lastExport));
    const notes = [exported, ...(isPersistent ? [] : [wording.mayBeCleared]), ...homeScreenNote(locale)];
    if (boards.length > 0) setText(note, notes.join(' '));
  }

  void showNote();
  return { button, note };
}

/** Once a visit, offers an export if the browser may clear games that none has, or the way to games left in Safari. */
export function remindToExport(ui: GameWindow, session: BackupSession, links: BackupLinks): void {
  const { locale, notices } = ui;
  const wording = locale.backup;
  let hasReminded = false;

  async function exportNow(): Promise<void> {
    notices.show('backup', { text: await exportAll(session, locale) });
  }

  async function remind(): Promise<void> {
    const { boards, unexported, isPersistent } = await session.history();
    const { count, since = Date.now() } = unexported;
    const isMuch = count >= AT_STAKE.many || (count >= AT_STAKE.few && Date.now() - since > AT_STAKE.milliseconds);
    const isEmptyApp = standalone === true && boards.length === 0;
    if (hasReminded || !(isEmptyApp || (isMuch && !isPersistent))) return;
    hasReminded = true;
    const importNow = (): void => links.importFiles();
    if (isEmptyApp)
      notices.show('backup', { text: wording.emptyApp, choices: [{ label: wording.import, run: importNow }] });
    else {
      const text = [wording.reminder(locale.numbers.number(count)), ...homeScreenNote(locale)].join(' ');
      notices.show('backup', { text, choices: [{ label: wording.export, run: exportNow }] });
    }
  }

  // At the start and after a game, so that the notice never covers a board that is in play.
  if (ui.board.model.status === 'ready') void remind();
  ui.watch('result', (result) => result && !hasReminded && remind());
}

/** For Safari on an iPhone or an iPad, and otherwise empty. */
function homeScreenNote({ backup }: Locale): string[] {
  return standalone === false ? [backup.beforeHomeScreen] : [];
}

async function exportAll(session: Pick<Session, 'exportBackup'>, { backup }: Locale): Promise<string> {
  const exported = await session.exportBackup(async (text) => {
    // A browser keeps large blobs on the disk, and texts in memory.
    const pieces: Blob[] = [];
    for await (const piece of text) pieces.push(new Blob([piece]));
    download('minesweeper-backup.json', ...pieces);
  });
  return backup.exported(exported);
}
