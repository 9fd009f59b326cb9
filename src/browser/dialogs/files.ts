import type { Content } from '../../formats/Content.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { checkFileSize, readContent } from '../../formats/files.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';
import { askForFile } from '../platform/transfer.ts';
import { type GameWindow, onDemand } from '../window/GameWindow.ts';
import { closeDialogs, dialogWording } from './dialog.ts';

export function chooseFile(ui: GameWindow): void {
  askForFile((file) => openFile(ui, file));
}

/** Opens a chosen or dropped file, or pasted text. A game in progress is paused behind it, or set aside. */
export async function openFile(ui: GameWindow, source: File | string): Promise<void> {
  const [{ files }, { explain, note }] = await Promise.all([
    dialogWording(ui),
    loadWording(formatTranslations, ui.language),
  ]);
  const isPasted = typeof source === 'string';
  const file = isPasted ? new File([source], '') : source;
  await closeDialogs();
  ui.notices.hide('file');
  try {
    checkFileSize(file.size);
    const content = readContent(new Uint8Array(await file.arrayBuffer()), file.name);
    await showContent(ui, content, content.notes?.map(note));
  } catch (error) {
    if (!(error instanceof FormatError || error instanceof DOMException)) throw error;
    const cause = error instanceof FormatError ? explain(error) : files.unreadable;
    ui.notices.show('file', { text: files.refused(isPasted ? files.pasted : file.name, cause) });
  }
}

/** `notes` say how the content was read. */
export async function showContent(ui: GameWindow, content: Content, notes: string[] = []): Promise<void> {
  // The code comes first, since opening a viewer pauses the game.
  const loading = Promise.all([import('../editor/openEditor.ts'), import('./replay.ts')]);
  await onDemand(ui, loading, async ([{ showEditor }, { showReplay }]) => {
    const viewer = await ui.session.open(content);
    if (viewer) await (viewer.kind === 'replay' ? showReplay(ui, viewer) : showEditor(ui, viewer, notes));
    else if (notes.length > 0) ui.notices.show('file', { text: notes });
  });
}
