import type { GameWindow } from '../../browser/widgets/GameWindow.ts';
import type { Coordinate } from '../../model/layout.ts';

/** However large the board, the ripple has crossed it in this time. */
const SPREAD_MS = 600;
const PART_MS = 320;
/** Past this many moving parts, a phone would drop frames. */
const MOST_PARTS = 250;
const WAVE = [{}, { translate: '0 -18%', opacity: 0.55 }, {}];
const REVEAL = [{ background: 'var(--raised)', color: 'transparent', offset: 0 }];

/** A wave from a winning move, and mines that come to light outward from the one that was hit. The buttons work throughout. */
export function animateEndings({ session: { model }, grid, signal }: GameWindow): void {
  let running: Animation[] = [];

  function ripple(parts: { part: Element; distance: number }[], frames: Keyframe[]): void {
    if (parts.length > MOST_PARTS) return;
    const pace = SPREAD_MS / Math.max(...parts.map(({ distance }) => distance), 8);
    running = parts.map(({ part, distance }) =>
      part.animate(frames, { delay: distance * pace, duration: PART_MS, fill: 'backwards' }),
    );
  }

  /** Row by row: a layer for each cell would hold up the next click. */
  function wave(from: Coordinate): void {
    const rows = [...grid.element.querySelectorAll('[role=row]')];
    ripple(
      rows.map((part, row) => ({ part, distance: Math.abs(row - grid.asSeen(from).row) })),
      WAVE,
    );
  }

  function reveal(from: Coordinate): void {
    const mines = model
      .getRows()
      .flat()
      .filter(({ row, column }) => model.getCellLook(row, column) === 'mine');
    ripple(
      mines.map((mine) => ({
        part: grid.buttonAt(mine),
        distance: Math.hypot(mine.row - from.row, mine.column - from.column),
      })),
      REVEAL,
    );
  }

  const unsubscribe = model.subscribe((change) => {
    for (const animation of running.splice(0)) animation.cancel();
    if (change.kind === 'start' || !model.hasEnded() || matchMedia('(prefers-reduced-motion)').matches) return;
    // Not in the move's own time, but before it is painted.
    requestAnimationFrame(() => (model.loss ? reveal(model.loss.mine) : model.isWin() && wave(change)));
  });
  signal.addEventListener('abort', unsubscribe);
}
