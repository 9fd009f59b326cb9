import type { GameWindow } from './GameWindow.ts';

/** From now on, tells the session where the pointer is on the board, for the replay. */
export function trackPointer({ session, grid, signal }: GameWindow): void {
  function track({ target, offsetX, offsetY }: PointerEvent): void {
    const cell = grid.cellOf(target);
    if (!cell) return;
    const { offsetWidth: size } = target as HTMLElement;
    // A finger's events stay with the cell that it came down on.
    const within = (offset: number): number => Math.max(0, Math.min(offset / size, 0.99));
    const { row, column } = grid.asSeen({ row: within(offsetY), column: within(offsetX) });
    session.point(cell.column + column, cell.row + row);
  }
  for (const name of ['pointermove', 'pointerdown'] as const)
    grid.element.addEventListener(name, track, { passive: true, signal });
}
