/** Analyse: a position that is painted, typed or read from a screenshot, and the next move in it. */

import type { GameWindow, Page } from '../../browser/GameWindow.ts';
import {
  addressOf,
  askForFiles,
  copyPicture,
  copyText,
  download,
  readClipboard,
} from '../../browser/platform/transfer.ts';
import { textButton, watch } from '../../browser/widgets/controls.ts';
import { buttonRow, details, div, note, paragraph } from '../../browser/widgets/markup.ts';
import type { Content, PositionContent } from '../../formats/Content.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { linkToPosition } from '../../formats/link.ts';
import { writeTyped } from '../../formats/typed/readTyped.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { positionOf } from '../../solver/position.ts';
import { element } from '../../view/dom.ts';
import { describeNotes, type PictureContent, readFile, refusalOf } from '../files/reading.browser.ts';
import { gridAdjuster } from '../picture/adjust.browser.ts';
import type { Reading } from '../picture/Reading.ts';
import { bitmapOf, readInWorker } from '../picture/reader.browser.ts';
import type { PictureOptions } from '../picture/readPicture.ts';
import { type EditorBoard, editorBoard } from './board.browser.ts';
import { boardSettings } from './controls.browser.ts';
import { isBlank } from './EditorModel.ts';
import type { PositionViewer } from './PositionViewer.ts';
import { pictureOfAnswer, pictureOfPosition } from './pictures.browser.ts';
import { screenshotControls } from './screenshot.browser.ts';
import './editor.css';

type EditorSession = Pick<Session, 'model' | 'open' | 'openEditor' | 'shareGame'>;

/** What the page is to take when it opens. */
let offered: PositionContent | PictureContent | undefined;

/** Goes to Analyse, with this position or picture, or else the position that it had. */
export function editPosition(
  { go }: Pick<GameWindow, 'go'>,
  content?: PositionContent | PictureContent,
  options?: { replace: boolean },
): void {
  offered = content;
  go('analyse', options);
}

export async function showEditor(
  { locale, go, notices }: GameWindow,
  session: EditorSession,
  page: Page,
): Promise<void> {
  const editor = await page.keep(session.openEditor());
  const { editor: wording } = locale;
  const { getState } = editor;
  const board = editorBoard(editor, locale, page.signal);
  const status = element('div', { class: 'message', role: 'status' });
  const showMessage = (...content: (Node | string)[]): void => status.replaceChildren(...content.map(paragraph));
  const refuse = (text: string): void => notices.show('file', { text });
  const textBox = element('textarea', {
    rows: 5,
    'aria-label': wording.asText,
    spellcheck: 'false',
    autocapitalize: 'off',
  });
  const readText = textButton(wording.read, () => takeFile(new File([textBox.value], '')));
  const cannotPaste = element('div', { role: 'status' });
  const asText = details(wording.asText, [div('stack', cannotPaste, textBox, buttonRow(readText))]);
  const notes = div('card notes');
  const settings = boardSettings(editor, wording, board);
  const { summary, mending } = screenshotControls(editor, locale, board, () => {
    const { screenshot } = getState();
    if (screenshot) void adjust(screenshot.file as File, screenshot.reading);
  });
  const side = div(
    'side',
    board.findings,
    div('card', summary, settings.element, mending, editButtons(editor, session, locale), asText),
    takeAwayCard(editor, locale, board, () => go('play')),
  );
  const workspace = div('workspace editor', div('card', board.stage), side);
  /** Stops the reading of a picture, when something newer has been given. */
  let pictureReading = new AbortController();

  function showWorkspace(): void {
    side.prepend(status);
    page.show(workspace);
    scrollTo(0, 0);
    board.grid.buttonAt(board.grid.cursor).focus({ preventScroll: true });
  }

  async function takeFile(file: File): Promise<void> {
    try {
      await take(await readFile(file));
    } catch (error) {
      refuse(refusalOf(error, file, locale));
    }
  }

  async function take(content: Content | PictureContent): Promise<void> {
    pictureReading.abort();
    notices.hide('file');
    showMessage();
    if (content.kind === 'position') editor.load(content);
    showWorkspace();
    if (content.kind === 'picture') await readPicture(content.file);
    else if (content.kind === 'game') refuse(wording.notPosition);
    else if (content.kind === 'layout') {
      await session.open(content);
      go('play');
      const choose = (other: Content): void =>
        void (other.kind === 'position' ? editPosition({ go }, other) : session.open(other));
      if (content.notes?.length) notices.show('file', { text: describeNotes(locale, content, choose) });
    }
  }

  async function readPicture(file: File, options: PictureOptions = {}): Promise<void> {
    pictureReading.abort();
    pictureReading = new AbortController();
    const signal = AbortSignal.any([pictureReading.signal, page.signal]);
    showMessage(element('label', {}, locale.picture.reading, element('progress')));
    try {
      const reading = await readInWorker(file, options, signal);
      if (reading) {
        showMessage();
        editor.loadScreenshot({ file, reading });
        return showWorkspace();
      }
      const offer = workspace.isConnected ? [textButton(locale.picture.adjust.title, () => adjust(file))] : [];
      showMessage(locale.formats.explain(new FormatError('noBoardInPicture', {})), ...offer);
    } catch (error) {
      if (!signal.aborted)
        showMessage(error instanceof FormatError ? refusalOf(error, file, locale) : locale.picture.failed);
    }
  }

  async function adjust(file: File, reading?: Reading): Promise<void> {
    const bitmap = await bitmapOf(file);
    function onCancel(): void {
      pictureReading.abort();
      showMessage();
      showWorkspace();
    }
    const adjuster = gridAdjuster(
      locale,
      { bitmap, reading, status },
      { onRead: (options) => readPicture(file, options), onCancel },
    );
    showMessage();
    page.show(adjuster);
    scrollTo(0, 0);
    adjuster.querySelector('button')?.focus({ preventScroll: true });
  }

  async function paste(): Promise<void> {
    const file = await readClipboard();
    if (file) return takeFile(file);
    showWorkspace();
    asText.toggleAttribute('open', true);
    cannotPaste.replaceChildren(note(wording.cannotPaste));
    textBox.focus();
  }

  page.actions.append(
    textButton(wording.paste, paste, { primary: true }),
    textButton(locale.commands.open, () => askForFiles(([file]) => takeFile(file))),
  );
  workspace.addEventListener('keydown', (event) => undoByKeys(event, editor));
  window.addEventListener('resize', settings.refresh, { signal: page.signal });
  watch(editor, 'fragment', settings.refresh);
  watch(editor, 'notes', () => {
    // That the edges are walls is said beside the boxes that change it.
    const told = { ...getState(), notes: getState().notes?.filter(({ code }) => code !== 'edgesAreWalls') };
    notes.replaceChildren(...describeNotes(locale, told, take).map(paragraph));
    notes.hidden = !notes.hasChildNodes();
    // If the text may mean something else, that comes before the answer.
    if (told.otherReadings) board.findings.before(notes);
    else board.findings.after(notes);
  });
  watch(editor, 'failure', (failure) => failure && showMessage(locale.window.solverStopped));

  const content = offered;
  offered = undefined;
  if (content) void take(content);
  else showWorkspace();
}

function undoByKeys(event: KeyboardEvent, editor: PositionViewer): void {
  const key = event.key.toLowerCase();
  const isShortcut = (event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y');
  if (!isShortcut || (event.target as Element).matches('[type=number], textarea')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) editor.redo();
  else editor.undo();
}

function editButtons(editor: PositionViewer, session: EditorSession, { editor: wording }: Locale): HTMLElement {
  const undo = textButton(wording.undo, editor.undo);
  const redo = textButton(wording.redo, editor.redo);
  const fromGame = textButton(wording.fromGame, () => {
    session.shareGame();
    editor.replace(positionOf(session.model));
  });
  fromGame.hidden = session.model.status === 'ready';
  watch(editor, 'fragment', () => {
    // Not `disabled`, which would drop the focus.
    undo.ariaDisabled = String(!editor.getState().canUndo);
    redo.ariaDisabled = String(!editor.getState().canRedo);
  });
  return buttonRow(undo, redo, textButton(wording.clear, editor.clear), fromGame);
}

/** Play from here, and the ways to copy the position. Hidden while there is nothing to take away. */
function takeAwayCard(editor: PositionViewer, locale: Locale, board: EditorBoard, onPlayed: () => void): HTMLElement {
  const { editor: wording } = locale;
  const { getState } = editor;
  const status = element('div', { role: 'status' });
  const play = textButton(wording.play, playOn);
  const otherMines = note(wording.otherMines);

  async function playOn(): Promise<void> {
    const isPlayed = await editor.playOn().catch(() => undefined);
    if (isPlayed) onPlayed();
    else status.replaceChildren(isPlayed === false ? wording.noGame : locale.window.solverStopped);
  }

  async function copy(text: string): Promise<void> {
    const isCopied = await copyText(text);
    status.replaceChildren(
      isCopied ? paragraph(wording.copied) : '',
      element('p', { class: 'shared', tabindex: 0 }, text),
    );
  }

  async function copyAsPicture(): Promise<void> {
    const { fragment, screenshot, study } = getState();
    const hint = screenshot?.reading.isGridDoubtful ? undefined : study?.hint;
    const picture = screenshot ? pictureOfAnswer(screenshot, hint, locale) : pictureOfPosition(fragment, board.grid);
    if (await copyPicture(picture)) status.replaceChildren(wording.copied);
    else download('minesweeper-position.png', await picture);
  }

  const copies = buttonRow(
    element('span', {}, wording.copy.label),
    textButton(wording.copy.link, () => copy(addressOf(linkToPosition(getState().fragment)))),
    textButton(wording.copy.text, () => copy(writeTyped(getState().fragment))),
    textButton(wording.copy.picture, copyAsPicture),
  );
  const made = div('card', buttonRow(play), otherMines, copies, status);
  watch(editor, 'fragment', (fragment) => {
    status.replaceChildren();
    otherMines.hidden = getState().hasOwnMines;
    made.hidden = isBlank(fragment);
  });
  watch(editor, 'study', (study) => {
    if (study) play.disabled = Boolean(study.impossibility);
  });
  return made;
}
