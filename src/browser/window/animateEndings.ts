import type { Move } from '../../model/ReadonlyModel.ts';
import type { GameWindow } from './GameWindow.ts';

/** However large the board, the ripple has crossed it in this time. */
const SPREAD_MS = 600;
const CELL_MS = 320;
/** Past this many moving cells, a phone would drop frames. */
const MOST_CELLS = 1000;
const CONCEALED = { background: 'var(--raised)', color: 'transparent' };
const FRAMES = {
  won: [{ filter: 'none' }, { filter: 'brightness(1.15) saturate(1.4)', scale: 0.7 }, { filter: 'none' }],
  lost: [CONCEALED, { ...CONCEALED, offset: 0.01, scale: 0.6 }, {}],
};

/** A wave from a winning move, and mines that come to light outward from the one that was hit. The buttons work throughout. */
export function animateEndings({ session: { model }, grid, signal }: GameWindow): void {
  let running: Animation[] = [];

  function animate(move: Move): void {
    const { status, loss } = model;
    if (status !== 'won' && status !== 'lost') return;
    const from = loss?.mine ?? move;
    const cells = model
      .getRows()
      .flatMap((row) => row.filter((cell) => !loss || model.getCellLook(cell.row, cell.column) === 'mine'));
    const distances = cells.map(({ row, column }) => Math.hypot(row - from.row, column - from.column));
    if (cells.length > MOST_CELLS) return;
    const pace = SPREAD_MS / Math.max(...distances, 8);
    running = cells.map((cell, index) =>
      grid
        .buttonAt(cell)
        .animate(FRAMES[status], { delay: distances[index] * pace, duration: CELL_MS, fill: 'backwards' }),
    );
  }

  const unsubscribe = model.subscribe((change) => {
    for (const animation of running.splice(0)) animation.cancel();
    if (change.kind === 'start' || !model.hasEnded() || matchMedia('(prefers-reduced-motion)').matches) return;
    // Not in the move's own time, but before it is painted.
    requestAnimationFrame(() => animate(change));
  });
  signal.addEventListener('abort', unsubscribe);
}
