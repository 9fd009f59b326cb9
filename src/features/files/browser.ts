import type { GameWindow } from '../../browser/GameWindow.ts';
import {
  askForFiles,
  download,
  filesIn,
  isFromSpreadsheet,
  offeredFiles,
  takeSharedFile,
} from '../../browser/platform/transfer.ts';
import { button } from '../../browser/widgets/controls.ts';
import { openDialog } from '../../browser/widgets/dialog.ts';
import { paragraph } from '../../browser/widgets/markup.ts';
import type { Content, PositionContent } from '../../formats/Content.ts';
import { ENDINGS, type Ending, writeContent } from '../../formats/files.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { Session } from '../../session/Session.ts';
import { positionOf } from '../../solver/position.ts';
import { element } from '../../view/dom.ts';
import { isOneBackup } from '../backup/backupFile.ts';
import type { OfferedFile } from '../import/readFiles.ts';
import type { ReplayViewer } from '../replay/ReplayViewer.ts';
import { describeNotes, type PictureContent, readFile, refusalOf } from './reading.browser.ts';
import './files.css';

type FileSession = Pick<Session, 'open'>;

/** Where a file's content goes, if it is not a board to play. */
interface FileLinks {
  reviewFile(game: SavedGame, file: File): void;
  editPosition(content: PositionContent | PictureContent): void;
  importFiles(files: readonly OfferedFile[]): void;
}

export function chooseFiles(ui: GameWindow, session: FileSession, links: FileLinks): void {
  askForFiles((files) => openFiles(ui, session, links, files), { multiple: true });
}

/** Takes what is dropped or pasted anywhere in the window, and what was shared to the installed app. */
export function acceptDropsAndPastes(ui: GameWindow, session: FileSession, links: FileLinks): void {
  const { signal } = ui;
  function receive(event: DragEvent | ClipboardEvent): void {
    const data = event instanceof DragEvent ? event.dataTransfer : event.clipboardData;
    // What was dropped or pasted can be read only while the event lasts.
    const text = data?.getData('text') ?? '';
    const files = isFromSpreadsheet(text) ? [] : [...(data?.files ?? [])];
    const entries = [...(data?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (files.length === 0 && (!text || (event.target as Element).closest?.('input, textarea'))) return;
    event.preventDefault();
    void openFiles(ui, session, links, files.length > 0 ? files : [new File([text], '')], entries);
  }
  window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
  window.addEventListener('drop', receive, { signal });
  window.addEventListener('paste', receive, { signal });
  void takeSharedFile().then((file) => file && openFiles(ui, session, links, [file]));
}

/** One file is opened. Several, a folder, a zip, a backup or a set of games are imported. Only what was dropped has `entries`. */
async function openFiles(
  ui: GameWindow,
  session: FileSession,
  links: FileLinks,
  files: readonly File[],
  entries: readonly FileSystemEntry[] = [],
): Promise<void> {
  const hasFolder = entries.some(({ isDirectory }) => isDirectory);
  const isOne = files.length === 1 && !hasFolder && !/\.zip$/i.test(files[0].name);
  if (isOne && !(await isOneBackup(offeredFiles(files)))) return openFile(ui, session, links, files[0]);
  links.importFiles(hasFolder ? await filesIn(entries) : offeredFiles(files));
}

/** Pasted text comes as a file with no name. A game in progress is paused behind what opens, or set aside. */
async function openFile(ui: GameWindow, session: FileSession, links: FileLinks, file: File): Promise<void> {
  const { locale, notices } = ui;
  async function open(content: Content | PictureContent): Promise<void> {
    notices.hide('file');
    if (content.kind === 'picture') return links.editPosition(content);
    if (content.notes?.some(({ code }) => code === 'moreGames')) return links.importFiles(offeredFiles([file]));
    if (content.kind === 'position') return links.editPosition(content);
    if (content.kind === 'game' && content.game.moves.some(({ kind }) => kind !== 'mark'))
      return links.reviewFile(content.game, file);
    await session.open(content);
    ui.go('play');
    if (content.notes?.length) notices.show('file', { text: describeNotes(locale, content, open) });
  }
  try {
    await open(await readFile(file));
  } catch (error) {
    notices.show('file', { text: refusalOf(error, file, locale) });
  }
}

/** Offers a game in each format that can hold it. Without a replay that is being watched, it is the game in progress. */
export function openSaveAs(
  { locale }: GameWindow,
  session: Pick<Session, 'model' | 'getState' | 'shareGame'>,
  watched?: ReplayViewer,
): void {
  const { files } = locale;
  const { model } = watched ?? session;
  const willBePractice = !watched && session.getState().ranked && model.status === 'playing';

  function save(ending: Ending): void {
    // Saving a position makes the game practice too, since opening that file gives a hint.
    const game = watched?.game ?? session.shareGame();
    const content: Content =
      ending === 'mine' ? { kind: 'position', position: positionOf(model) } : { kind: 'game', game };
    download(`minesweeper-${game.rowCount}x${game.columnCount}.${ending}`, writeContent(content, ending));
    dialog.close();
  }

  const endings: Ending[] = model.minesAreLaid ? ENDINGS.toReversed() : ['json', 'mine'];
  const buttons = endings.map((ending) =>
    button({ class: 'button' }, () => save(ending), element('b', {}, `.${ending} `), files.formats[ending]),
  );
  const warning = willBePractice ? [paragraph(files.willBePractice)] : [];
  const dialog = openDialog(locale, 'save', files.saveTitle, ...warning, ...buttons);
  buttons[0].focus();
}
