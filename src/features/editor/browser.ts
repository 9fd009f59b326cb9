/** The editor's view: a board that is painted on, its controls, and what the coach makes of it. */

import type { BoardGrid } from '../../browser/board/BoardGrid.ts';
import { BoardView } from '../../browser/board/BoardView.ts';
import { highlightOverlay, oddsOverlay } from '../../browser/board/overlays.ts';
import { slideShow } from '../../browser/board/slideShow.ts';
import type { GameWindow, Page } from '../../browser/GameWindow.ts';
import { addressOf, copyText, download } from '../../browser/platform/transfer.ts';
import { textButton, watch } from '../../browser/widgets/controls.ts';
import { buttonRow, div, note, paragraph } from '../../browser/widgets/markup.ts';
import type { Highlight } from '../../coach/advice.ts';
import type { Study } from '../../coach/study.ts';
import type { Content } from '../../formats/Content.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { readContent } from '../../formats/files.ts';
import { linkToPosition } from '../../formats/link.ts';
import { writeTyped } from '../../formats/typed/readTyped.ts';
import type { Session } from '../../session/Session.ts';
import { type Fragment, isWhole, positionOf } from '../../solver/position.ts';
import { ASSUMED_DENSITY } from '../../solver/surround.ts';
import { element } from '../../view/dom.ts';
import { bindPainting, boardSettings, brushes } from './controls.browser.ts';
import type { PositionViewer } from './PositionViewer.ts';
import './editor.css';

const EMPTY: Fragment = { rowCount: 9, columnCount: 9, cells: Array(81).fill(-1) };

type EditorSession = Pick<Session, 'model' | 'open' | 'shareGame'>;

/** What the editor is to open, or held when it was last left. */
let held: Extract<Content, { kind: 'position' }> = { kind: 'position', position: EMPTY };

/** Goes to Analyse, with this position or the one that it had. */
export function editPosition({ go }: GameWindow, content = held, options?: { replace: boolean }): void {
  held = content;
  go('analyse', options);
}

export async function showEditor({ locale, go }: GameWindow, session: EditorSession, page: Page): Promise<void> {
  const editor = await page.keep(session.open(held) as Promise<PositionViewer>);
  const notes = held.notes?.map(locale.formats.note) ?? [];
  const { editor: wording, formats } = locale;
  const { model, getState } = editor;
  const view = new BoardView(model, locale, { panel: brushes(editor, wording), mayTurn: false });
  const stage = div('stage', view.element);
  const { grid } = view;
  bindPainting(grid, editor);
  const showHighlights = highlightOverlay(grid, { scrolls: false });
  const showOdds = oddsOverlay(view);
  const status = element('div', { class: 'status', role: 'status' }, ...notes.map(paragraph));
  const findings = div('findings card');
  const say = (...sentences: string[]): void => status.replaceChildren(...sentences.map(paragraph));
  const undo = textButton(wording.undo, editor.undo);
  const redo = textButton(wording.redo, editor.redo);
  const play = textButton(wording.play, playOn, { primary: true });

  function showStudy({ odds, hint, impossibility }: Study): void {
    const { fragment } = getState();
    const light = (cells: readonly Highlight[]): void =>
      showHighlights(cells.filter(({ row, column }) => model.getCell(row, column)));
    const isBlank = Array.from(fragment.cells).every((digit) => digit < 0);
    const oddsLegend = odds?.exact ? locale.hints.odds : locale.hints.roughOdds;
    const legend = isWhole(fragment) ? oddsLegend : wording.assumption(locale.numbers.percent(ASSUMED_DENSITY));
    showOdds(isBlank ? undefined : odds);
    light(impossibility?.clues.map((clue) => ({ ...clue, role: 'doubt' })) ?? []);
    play.disabled = Boolean(impossibility);
    if (impossibility)
      findings.replaceChildren(element('p', { class: 'impossible', role: 'alert' }, wording.impossible(impossibility)));
    else if (isBlank) findings.replaceChildren(paragraph(wording.howTo));
    else findings.replaceChildren(hint ? slideShow(locale, hint, light) : paragraph(wording.nothingLeft), note(legend));
  }

  async function playOn(): Promise<void> {
    const isPlayed = await editor.playOn().catch(() => undefined);
    if (isPlayed) go('play');
    else say(isPlayed === false ? wording.noGame : locale.window.solverStopped);
  }

  function copyFromGame(): void {
    session.shareGame();
    editor.replace(positionOf(session.model));
  }

  async function copy(text: string): Promise<void> {
    const isCopied = await copyText(text);
    status.replaceChildren(isCopied ? paragraph(wording.copied) : '', element('p', { class: 'shared' }, text));
  }

  async function copyPicture(): Promise<void> {
    const picture = pictureOf(getState().fragment, grid);
    try {
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
      say(wording.copied);
    } catch {
      download('minesweeper-position.png', await picture);
    }
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text');
    if (!text || event.target instanceof HTMLInputElement) return;
    event.stopPropagation();
    try {
      const content = readContent(new TextEncoder().encode(text));
      if (content.kind === 'position') editor.replace(content.position);
      say(...(content.kind === 'position' ? (content.notes ?? []).map(formats.note) : [wording.notPosition]));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      say(formats.explain(error));
    }
  }

  const edits = buttonRow(undo, redo, textButton(wording.clear, editor.clear));
  if (session.model.status !== 'ready') edits.append(textButton(wording.fromGame, copyFromGame));
  const copies = buttonRow(
    element('span', {}, wording.copy.label),
    textButton(wording.copy.link, () => copy(addressOf(linkToPosition(getState().fragment)))),
    textButton(wording.copy.text, () => copy(writeTyped(getState().fragment))),
    textButton(wording.copy.picture, copyPicture),
  );
  edits.append(play);
  const workspace = div(
    'workspace editor',
    div('card', stage, edits),
    div('side', findings, status, div('card', boardSettings(editor, wording), copies)),
  );
  page.show(workspace);
  workspace.addEventListener('paste', paste);
  workspace.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y');
    if (!isShortcut || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  });
  page.signal.addEventListener('abort', () => {
    held = { kind: 'position', position: getState().fragment };
    view.dispose();
  });

  model.subscribe(() => say());
  watch(editor, 'fragment', ({ openEdges = [] }) => {
    grid.element.dataset.open = openEdges.join(' ');
    // Not `disabled`, which would drop the focus.
    undo.ariaDisabled = String(!getState().canUndo);
    redo.ariaDisabled = String(!getState().canRedo);
  });
  watch(editor, 'study', (study) => {
    if (study) showStudy(study);
  });
  watch(editor, 'failure', (failure) => {
    if (failure) say(locale.window.solverStopped);
  });
  grid.buttonAt(grid.cursor).focus({ preventScroll: true });
}

const CELL = 32;
const LIGHT = { lines: '#7d8696', open: '#f1f3f7', closed: '#bcc4d2' };
const DARK = { lines: '#11151c', open: '#262c38', closed: '#596275' };

/** The position as a PNG, without the coach's marks. Its digits have the colours that they have on the grid. */
function pictureOf({ rowCount, columnCount, cells, flags = [] }: Fragment, grid: BoardGrid): Promise<Blob> {
  const canvas = new OffscreenCanvas(columnCount * CELL + 1, rowCount * CELL + 1);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const textColour = getComputedStyle(grid.element).color;
  const isDark = textColour.match(/\d+/g)?.every((part) => Number(part) > 128);
  const { lines, open, closed } = isDark ? DARK : LIGHT;
  context.fillStyle = lines;
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { font: `bold ${CELL * 0.7}px sans-serif`, textAlign: 'center', textBaseline: 'middle' });
  for (const [cell, digit] of Array.from(cells).entries()) {
    const row = Math.floor(cell / columnCount);
    const column = cell % columnCount;
    context.fillStyle = digit < 0 ? closed : open;
    context.fillRect(column * CELL + 1, row * CELL + 1, CELL - 1, CELL - 1);
    if (digit <= 0) continue;
    context.fillStyle = getComputedStyle(grid.buttonAt({ row, column })).color;
    context.fillText(String(digit), (column + 0.5) * CELL, (row + 0.56) * CELL);
  }
  context.fillStyle = '#d1242a';
  for (const { row, column } of flags)
    context.fill(new Path2D(`M${column * CELL + 10} ${row * CELL + 27}v-21l16 6.5-13 5.5v9z`));
  return canvas.convertToBlob();
}
