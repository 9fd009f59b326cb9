import type { MouseButton, MouseButtons } from '../../input/MouseButtons.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { BoardGrid } from '../board/BoardGrid.ts';

const BUTTON_BITS: [MouseButton, number][] = [
  ['left', 1],
  ['right', 2],
  ['middle', 4],
];
const OFF_BOARD: Coordinate = { row: -1, column: -1 };

/** What the mouse and the touch bindings have in common. */
export interface PointerBinding {
  readonly grid: BoardGrid;
  readonly signal: AbortSignal;
  showPressed(cells: readonly Coordinate[]): void;
}

/** Feeds the browser's pointer events to the mouse-button state machine. Returns the function that drops the current press. */
export function bindMouse(mouse: MouseButtons, { grid, signal, showPressed }: PointerBinding): () => void {
  let held = 0;

  // A second button sends no pointerdown or pointerup, only a pointermove, so every event is compared with the last.
  function follow(event: PointerEvent): void {
    const at = grid.cellOf(event.target) ?? OFF_BOARD;
    const modifiers = { shift: event.shiftKey, control: event.ctrlKey };
    const changed = held ^ event.buttons;
    held = event.buttons;
    for (const [button, bit] of BUTTON_BITS.filter(([, bit]) => changed & bit)) {
      if (held & bit) mouse.press(button, at, modifiers);
      else mouse.release(button, at, modifiers);
    }
    showPressed(mouse.pressedCells(at));
  }

  function onEvent(event: PointerEvent): void {
    // A press must begin on a cell: one on the scroll bar is not a move.
    const begins = event.type === 'pointerdown' && grid.cellOf(event.target);
    if (event.pointerType === 'mouse' && (begins || held)) follow(event);
  }

  // On the window, to hear of a release off the board.
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    window.addEventListener(type, onEvent, { signal });
  // The middle button would otherwise start the browser's own scrolling, or on Linux paste the selected text.
  for (const type of ['mousedown', 'mouseup'] as const) grid.element.addEventListener(type, preventMiddleButton);

  return () => {
    held = 0;
    mouse.reset();
    showPressed([]);
  };
}

function preventMiddleButton(event: MouseEvent): void {
  if (event.button === 1) event.preventDefault();
}
