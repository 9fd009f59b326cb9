import type { GameWindow } from '../../browser/GameWindow.ts';
import { askForFiles, download, offeredFiles } from '../../browser/platform/transfer.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';
import { isOneBackup } from './backupFile.ts';

/** There is much to lose with so many games that no export has, or with a few that have waited a week. */
const AT_STAKE = { many: 30, few: 5, milliseconds: 7 * 86_400_000 };

/** Only iOS has this. It is true in an app on the Home Screen, whose storage is not Safari's. */
const { standalone } = navigator as { standalone?: boolean };

type BackupSession = Pick<Session, 'exportBackup' | 'importBackup' | 'history'>;
type BackupLinks = { openLibrary(files: ReturnType<typeof offeredFiles>): unknown };

/** Adds Export and Import to a row of buttons. `status` is given the outcome, after `refresh` has shown the new games. */
export function addBackupButtons(
  { locale }: GameWindow,
  session: BackupSession,
  links: BackupLinks,
  { row, status, refresh }: { row: HTMLElement; status: HTMLElement; refresh(): Promise<void> },
): void {
  const wording = locale.backup;

  /** A long history takes a while, during which the buttons do nothing. */
  async function transfer(work: () => Promise<string>): Promise<void> {
    if (row.ariaBusy) return;
    row.ariaBusy = 'true';
    status.replaceChildren(element('progress', { 'aria-label': locale.records.title }));
    const outcome = await work().catch(() => locale.files.unreadable);
    await refresh();
    row.ariaBusy = null;
    status.replaceChildren(outcome);
  }

  /** A backup is merged here. Replays go to the library, which asks whose they are. */
  async function importAll(files: File[]): Promise<unknown> {
    if (!(await isOneBackup(offeredFiles(files)))) return links.openLibrary(offeredFiles(files));
    return transfer(async () => {
      const outcome = await session.importBackup(files[0]);
      return 'fault' in outcome ? wording.notImported(outcome) : wording.imported(outcome);
    });
  }

  row.append(
    textButton(wording.export, () => transfer(() => exportAll(session, locale))),
    textButton(wording.import, () => askForFiles(importAll, { multiple: true })),
  );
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
    const importNow = () => askForFiles((files) => links.openLibrary(offeredFiles(files)));
    if (isEmptyApp)
      notices.show('backup', { text: wording.emptyApp, choices: [{ label: wording.import, run: importNow }] });
    else {
      const text = [wording.reminder(locale.numbers.number(count)), ...homeScreenNote(locale)].join(' ');
      notices.show('backup', { text, choices: [{ label: wording.export, run: exportNow }] });
    }
  }

  // At the start and after a game, so that the notice never moves a board that is in play.
  if (ui.board.model.status === 'ready') void remind();
  ui.watch('result', (result) => result && !hasReminded && remind());
}

/** For Safari on an iPhone or an iPad, and otherwise empty. */
export function homeScreenNote({ backup }: Locale): string[] {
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
