import type { BoardGrid } from '../../browser/board/BoardGrid.ts';
import { button, input, watch } from '../../browser/widgets/controls.ts';
import { div } from '../../browser/widgets/markup.ts';
import type { Locale } from '../../i18n/locale.ts';
import { EDGES } from '../../solver/position.ts';
import { element } from '../../view/dom.ts';
import { EDITOR_SIDE, type Sign } from './EditorModel.ts';
import type { PositionViewer } from './PositionViewer.ts';

const SIGNS: readonly Sign[] = ['closed', 'flag', 0, 1, 2, 3, 4, 5, 6, 7, 8];
const STATES = { closed: 'closed', flag: 'flagged' };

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
export function boardSettings(editor: PositionViewer, wording: Locale['editor']): HTMLElement {
  const rows = input({ type: 'number', ...EDITOR_SIDE, required: true }, resize);
  const columns = input({ type: 'number', ...EDITOR_SIDE, required: true }, resize);
  const mines = input({ type: 'number', min: 0, max: EDITOR_SIDE.max ** 2, placeholder: wording.unknown }, () => {
    if (mines.reportValidity()) editor.setMineCount(mines.value ? mines.valueAsNumber : undefined);
  });
  function resize(): void {
    if (rows.reportValidity() && columns.reportValidity())
      editor.resize({ rowCount: rows.valueAsNumber, columnCount: columns.valueAsNumber });
  }
  const edges = EDGES.map((edge) => {
    const box = input({ type: 'checkbox' }, ({ checked }) => editor.setEdge(edge, checked));
    watch(editor, 'fragment', ({ openEdges }) => {
      box.checked = openEdges?.includes(edge) ?? false;
    });
    return element('label', {}, box, wording.edges[edge]);
  });
  watch(editor, 'fragment', ({ rowCount, columnCount, mineCount, openEdges }) => {
    rows.value = String(rowCount);
    columns.value = String(columnCount);
    mines.value = String(mineCount ?? '');
    // With an open edge this is only part of a board, so it has no mine total.
    mines.disabled = Boolean(openEdges?.length);
  });
  const numbers = [
    element('label', {}, wording.rows, rows),
    element('label', {}, wording.columns, columns),
    element('label', {}, wording.mines, mines),
  ];
  const openEdges = element('fieldset', {}, element('legend', {}, wording.openEdges), ...edges);
  return div('board-settings', div('numbers', ...numbers), openEdges);
}

/** Connects the pointer and the keys to the editor. */
export function bindPainting(grid: BoardGrid, editor: PositionViewer): void {
  const frame = grid.element;
  const scrolls = (): boolean => frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
  /** A finger on a board that scrolls may mean to scroll, so there only a tap paints. */
  let waitsForTap = false;

  function preventScrolling(event: TouchEvent): void {
    if (!waitsForTap) event.preventDefault();
  }

  frame.addEventListener('pointerdown', (event) => {
    const cell = grid.cellOf(event.target);
    waitsForTap = event.pointerType === 'touch' && scrolls();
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
    const { rowCount, columnCount } = editor.model;
    const { row, column } = grid.cursor;
    const after = (steps: number) => {
      const index = Math.max(0, Math.min(row * columnCount + column + steps, rowCount * columnCount - 1));
      return { row: Math.floor(index / columnCount), column: index % columnCount };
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
