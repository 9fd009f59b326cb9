import type { BoardGrid } from '../../browser/board/BoardGrid.ts';
import { button, input, labelled, watch } from '../../browser/widgets/controls.ts';
import { div, note } from '../../browser/widgets/markup.ts';
import type { Locale } from '../../i18n/locale.ts';
import { EDGES, type Edge } from '../../solver/position.ts';
import { element } from '../../view/dom.ts';
import { EDITOR_SIDE, isBlank, type Sign } from './EditorModel.ts';
import type { PositionViewer } from './PositionViewer.ts';

const SIGNS: readonly Sign[] = ['closed', 'flag', 0, 1, 2, 3, 4, 5, 6, 7, 8];
const STATES = { closed: 'closed', flag: 'flagged' };
const TURNED_EDGES = { top: 'left', left: 'top', right: 'bottom', bottom: 'right' } as const;

/** Converts the position's edge to the screen's, or back. */
export function edgeAsSeen(edge: Edge, { isTurned }: Pick<BoardGrid, 'isTurned'>): Edge {
  return isTurned ? TURNED_EDGES[edge] : edge;
}

/** Each brush looks like the cell that it paints. */
export function brushes(editor: PositionViewer, wording: Locale['editor']): HTMLElement {
  const buttons = SIGNS.map((sign) => {
    const state = typeof sign === 'number' ? 'opened' : STATES[sign];
    const digit = typeof sign === 'number' && sign > 0 ? String(sign) : '';
    const name = digit || wording.signs[typeof sign === 'number' ? 'empty' : sign];
    const attributes = { 'data-state': state, 'data-look': digit || state, 'aria-label': name, title: name };
    const brush = button(attributes, () => editor.setBrush(sign), digit);
    watch(editor, 'brush', (chosen) => brush.setAttribute('aria-pressed', String(chosen === sign)));
    return brush;
  });
  return element('div', { class: 'ms-grid brushes', role: 'group', 'aria-label': wording.brush }, ...buttons);
}

/** The size, the mine total and the open edges. */
export function boardSettings(
  editor: PositionViewer,
  wording: Locale['editor'],
  board: Pick<BoardGrid, 'isTurned'>,
): { element: HTMLElement; refresh(): void } {
  const rows = input({ type: 'number', ...EDITOR_SIDE, required: true }, resize);
  const columns = input({ type: 'number', ...EDITOR_SIDE, required: true }, resize);
  const mines = input({ type: 'number', min: 0, max: EDITOR_SIDE.max ** 2, placeholder: wording.unknown }, () => {
    if (mines.reportValidity()) editor.setMineCount(mines.value ? mines.valueAsNumber : undefined);
  });
  function resize(): void {
    if (rows.reportValidity() && columns.reportValidity())
      editor.resize({ rowCount: rows.valueAsNumber, columnCount: columns.valueAsNumber });
  }
  const boxes = EDGES.map((edge) =>
    input({ type: 'checkbox' }, ({ checked }) => editor.setEdge(edgeAsSeen(edge, board), checked)),
  );
  const sizeFields = [labelled(wording.rows, rows), labelled(wording.columns, columns)];
  const walls = note(wording.walls);
  const noTotal = note(wording.noTotal);
  const turned = note(wording.turned);

  function refresh(): void {
    const { fragment, screenshot } = editor.getState();
    const { rowCount, columnCount, mineCount, openEdges = [] } = fragment;
    rows.value = String(rowCount);
    columns.value = String(columnCount);
    mines.value = String(mineCount ?? '');
    // With an open edge this is only part of a board, so it has no mine total.
    mines.disabled = openEdges.length > 0;
    noTotal.hidden = !mines.disabled;
    for (const [index, box] of boxes.entries()) box.checked = openEdges.includes(edgeAsSeen(EDGES[index], board));
    // A screenshot's size is that of its grid.
    for (const field of sizeFields) field.hidden = screenshot !== undefined;
    walls.hidden = mineCount !== undefined || openEdges.length > 0 || isBlank(fragment);
    turned.hidden = !board.isTurned;
  }

  const edges = boxes.map((box, index) => element('label', { class: 'check' }, box, wording.edges[EDGES[index]]));
  const fieldset = element('fieldset', {}, element('legend', {}, wording.openEdges), ...edges);
  const numbers = div('numbers', ...sizeFields, labelled(wording.mines, mines));
  return { element: div('stack', numbers, turned, fieldset, walls, noTotal), refresh };
}

/** Connects the pointer and the keys to the editor. */
export function bindPainting(grid: BoardGrid, editor: PositionViewer): void {
  const frame = grid.element;
  const scrolls = (): boolean => frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
  /** A finger on a screenshot, or on a board that scrolls, may mean to scroll, so there only a tap paints. */
  let waitsForTap = false;

  function preventScrolling(event: TouchEvent): void {
    if (!waitsForTap) event.preventDefault();
  }

  frame.addEventListener('pointerdown', (event) => {
    const cell = grid.cellOf(event.target);
    waitsForTap = event.pointerType === 'touch' && (scrolls() || editor.getState().screenshot !== undefined);
    if (!cell || waitsForTap || !event.isPrimary || event.button === 1) return;
    frame.setPointerCapture(event.pointerId);
    editor.beginStroke(cell, event.button === 2);
  });
  frame.addEventListener('pointermove', ({ clientX, clientY, isPrimary }) => {
    const cell = grid.cellOf(document.elementFromPoint(clientX, clientY));
    if (cell && isPrimary) editor.extendStroke(cell);
  });
  frame.addEventListener('lostpointercapture', editor.endStroke);
  frame.addEventListener('touchmove', preventScrolling, { passive: false });
  frame.addEventListener('contextmenu', (event) => event.preventDefault());
  // Enter, a screen reader and such a tap give a click and no stroke.
  frame.addEventListener('click', (event) => {
    const cell = grid.cellOf(event.target);
    if (!cell || !(waitsForTap || event.detail === 0)) return;
    editor.beginStroke(cell);
    editor.endStroke();
  });

  // Typing goes on along the row and into the next, as in a text, and Backspace goes back.
  frame.addEventListener('keydown', (event) => {
    const { rowCount, columnCount } = grid.sizeAsSeen(editor.model);
    const { row, column } = grid.asSeen(grid.cursor);
    const after = (steps: number) => {
      const index = Math.max(0, Math.min(row * columnCount + column + steps, rowCount * columnCount - 1));
      return grid.asSeen({ row: Math.floor(index / columnCount), column: index % columnCount });
    };
    const isBack = event.key === 'Backspace';
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const isSign = editor.type(after(isBack ? -1 : 0), isBack ? '#' : event.key);
    if (!isSign) return;
    event.preventDefault();
    if (event.key !== 'Delete') grid.focus(after(isBack ? -1 : 1));
  });
  // Firefox clicks a button when Space comes up, whatever was done as it went down.
  frame.addEventListener('keyup', (event) => {
    if (event.key === ' ') event.preventDefault();
  });
}
