import { askForFiles, download, filesIn, offered } from '../../browser/platform/transfer.ts';
import { closeDialogs, dialogWording, openDialog } from '../../browser/widgets/dialog.ts';
import { type GameWindow, onDemand } from '../../browser/widgets/GameWindow.ts';
import type { Content } from '../../formats/Content.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { checkFileSize, readContent, writeContent } from '../../formats/files.ts';
import { ENDINGS, type Ending } from '../../formats/formats.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';
import { positionOf } from '../../solver/position.ts';
import { element } from '../../view/dom.ts';
import type { ReplayViewer } from '../replay/ReplayViewer.ts';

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
  await onDemand(ui, import('../library/browser.ts'), (part) => part.openLibrary(ui, all));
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
  const loading = Promise.all([import('../editor/browser.ts'), import('../replay/browser.ts')]);
  await onDemand(ui, loading, async ([{ showEditor }, { showReplay }]) => {
    const viewer = await ui.session.open(content);
    if (viewer) await (viewer.kind === 'replay' ? showReplay(ui, viewer) : showEditor(ui, viewer, notes));
    else if (notes.length > 0) ui.notices.show('file', { text: notes });
  });
}

/** Offers a game in each format that can hold it. Without a replay that is being watched, it is the game in progress. */
export async function openSaveAs(ui: GameWindow, watched?: ReplayViewer): Promise<void> {
  const { files } = await dialogWording(ui);
  const { model } = watched ?? ui.session;
  const isSecret = !watched && ui.session.getState().ranked && model.status === 'playing';

  function save(ending: Ending): void {
    // Even a position is shared as the game is: opened again, it comes with its hint.
    const game = watched?.game ?? ui.session.shareGame();
    const bytes = writeContent(
      ending === 'mine' ? { kind: 'position', position: positionOf(model) } : { kind: 'game', game },
      ending,
    );
    download(`minesweeper-${game.rowCount}x${game.columnCount}.${ending}`, bytes);
    dialog.close();
  }

  const endings: Ending[] = model.minesAreLaid ? ENDINGS.toReversed() : ['json', 'mine'];
  const buttons = endings.map((ending) => {
    const button = element(
      'button',
      { type: 'button', class: 'button' },
      element('b', {}, `.${ending} `),
      files.formats[ending],
    );
    button.addEventListener('click', () => save(ending));
    return button;
  });
  const dialog = openDialog(
    ui,
    'save',
    files.saveTitle,
    ...(isSecret ? [element('p', {}, files.willBePractice)] : []),
    ...buttons,
  );
  buttons[0].focus();
}
