import type { Content } from '../../formats/Content.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { checkFileSize, readContent } from '../../formats/files.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';
import { askForFiles, filesIn, offered } from '../platform/transfer.ts';
import { type GameWindow, onDemand } from '../window/GameWindow.ts';
import { closeDialogs, dialogWording } from './dialog.ts';

export function chooseFile(ui: GameWindow): void {
  askForFiles((files) => openFiles(ui, files), { multiple: true });
}

/** One file is opened. Several, a folder or a zip are imported into the library. Only what was dropped has `entries`. */
export async function openFiles(
  ui: GameWindow,
  files: readonly File[],
  entries: readonly FileSystemEntry[] = [],
): Promise<void> {
  const hasFolder = entries.some(({ isDirectory }) => isDirectory);
  if (files.length === 1 && !hasFolder && !/\.zip$/i.test(files[0].name)) return openFile(ui, files[0]);
  await closeDialogs();
  const all = hasFolder ? await filesIn(entries) : offered(files);
  await onDemand(ui, import('./library.ts'), (part) => part.openLibrary(ui, all));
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
async function showContent(ui: GameWindow, content: Content, notes: string[] = []): Promise<void> {
  // The code comes first, since opening a viewer pauses the game.
  const loading = Promise.all([import('../editor/openEditor.ts'), import('./replay.ts')]);
  await onDemand(ui, loading, async ([{ showEditor }, { showReplay }]) => {
    const viewer = await ui.session.open(content);
    if (viewer) await (viewer.kind === 'replay' ? showReplay(ui, viewer) : showEditor(ui, viewer, notes));
    else if (notes.length > 0) ui.notices.show('file', { text: notes });
  });
}
