import type { GameWindow } from '../../browser/GameWindow.ts';
import { askForFiles, download } from '../../browser/platform/transfer.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';

/** Adds Export and Import to a row of buttons. `status` is given the outcome, after `refresh` has shown the new games. */
export function addBackupButtons(
  { locale }: GameWindow,
  session: Pick<Session, 'exportBackup' | 'importBackup'>,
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

  async function exportAll(): Promise<string> {
    const exported = await session.exportBackup(async (text) => {
      // A browser keeps large blobs on the disk, and texts in memory.
      const pieces: Blob[] = [];
      for await (const piece of text) pieces.push(new Blob([piece]));
      download('minesweeper-backup.json', ...pieces);
    });
    return wording.exported(exported);
  }

  async function importAll(file: File): Promise<string> {
    const outcome = await session.importBackup(file);
    return 'fault' in outcome ? wording.notImported(outcome) : wording.imported(outcome);
  }

  row.append(
    textButton(wording.export, () => transfer(exportAll)),
    textButton(wording.import, () => askForFiles(([file]) => transfer(() => importAll(file)))),
  );
}
