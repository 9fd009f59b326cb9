import type { PositionViewer } from '../../app/viewers/position.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';

/** Connects the pointer and the keys to the editor. Returns the function that disconnects them. */
export function bindPainting(grid: ButtonGrid, editor: PositionViewer): () => void {
  const binding = new AbortController();
  const frame = grid.element;
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => unknown,
  ): void => frame.addEventListener(name, listener, { signal: binding.signal });
  const scrolls = (): boolean => frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
  /** A finger on a board that scrolls may mean to scroll, so there only a tap paints. */
  let waitsForTap = false;

  on('pointerdown', (event) => {
    const cell = grid.cellOf(event.target);
    waitsForTap = event.pointerType === 'touch' && scrolls();
    if (!cell || waitsForTap || !event.isPrimary || event.button === 1) return;
    frame.setPointerCapture(event.pointerId);
    editor.beginStroke(cell, event.button === 2);
  });
  on('pointermove', ({ clientX, clientY, isPrimary }) => {
    const cell = grid.cellOf(document.elementFromPoint(clientX, clientY));
    if (cell && isPrimary) editor.extendStroke(cell);
  });
  on('lostpointercapture', editor.endStroke);
  frame.addEventListener('touchmove', (event) => waitsForTap || event.preventDefault(), {
    passive: false,
    signal: binding.signal,
  });
  on('contextmenu', (event) => event.preventDefault());
  // Enter, a screen reader and such a tap give a click and no stroke.
  on('click', (event) => {
    const cell = grid.cellOf(event.target);
    if (!cell || !(waitsForTap || event.detail === 0)) return;
    editor.beginStroke(cell);
    editor.endStroke();
  });

  // Typing goes on along the row and into the next, as in a text, and Backspace goes back.
  on('keydown', (event) => {
    const { rowCount, columnCount } = editor.model;
    const { row, column } = grid.cursor;
    const after = (steps: number) => {
      const index = Math.max(0, Math.min(row * columnCount + column + steps, rowCount * columnCount - 1));
      return { row: Math.floor(index / columnCount), column: index % columnCount };
    };
    const isBack = event.key === 'Backspace';
    if (
      event.metaKey ||
      (event.ctrlKey && !event.altKey) ||
      !editor.type(after(isBack ? -1 : 0), isBack ? '#' : event.key)
    )
      return;
    event.preventDefault();
    if (event.key !== 'Delete') grid.focus(after(isBack ? -1 : 1));
  });
  // Firefox clicks a button when Space comes up, whatever was done as it went down.
  on('keyup', (event) => event.key === ' ' && event.preventDefault());
  return () => binding.abort();
}
