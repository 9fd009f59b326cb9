import type { BoardView } from '../../browser/board/BoardView.ts';
import type { Coordinate } from '../../model/layout.ts';

/** However large the board, the ripple has crossed it in this time. */
const SPREAD_MS = 600;
const PART_MS = 320;
/** Past this many moving parts, a phone would drop frames. */
const MAX_PARTS = 250;
const WAVE = [{}, { translate: '0 -18%', opacity: 0.55 }, {}];
const REVEAL = [{ background: 'var(--raised)', color: 'transparent', offset: 0 }];

/** A wave from a winning move, and mines that appear outward from the one that was hit. The buttons work throughout. */
export function animateEndings(board: BoardView): void {
  const { model, grid } = board;
  let running: Animation[] = [];

  function ripple(parts: { part: Element; distance: number }[], frames: Keyframe[]): void {
    if (parts.length > MAX_PARTS) return;
    const pace = SPREAD_MS / Math.max(...parts.map(({ distance }) => distance), 8);
    running = parts.map(({ part, distance }) =>
      part.animate(frames, { delay: distance * pace, duration: PART_MS, fill: 'backwards' }),
    );
  }

  /** Row by row: a layer for each cell would hold up the next click. */
  function wave(from: Coordinate): void {
    const rows = [...grid.element.querySelectorAll('[role=row]')];
    const parts = rows.map((part, row) => ({ part, distance: Math.abs(row - grid.asSeen(from).row) }));
    ripple(parts, WAVE);
  }

  function reveal(from: Coordinate): void {
    const cells = model.getRows().flat();
    const mines = cells.filter(({ row, column }) => model.getCellLook(row, column) === 'mine');
    const distanceTo = ({ row, column }: Coordinate): number => Math.hypot(row - from.row, column - from.column);
    const parts = mines.map((mine) => ({ part: grid.buttonAt(mine), distance: distanceTo(mine) }));
    ripple(parts, REVEAL);
  }

  board.onChange((change) => {
    for (const animation of running.splice(0)) animation.cancel();
    if (change.kind === 'start' || !model.hasEnded() || matchMedia('(prefers-reduced-motion)').matches) return;
    // Deferred to keep the click's handler quick. It still runs before the move is painted.
    requestAnimationFrame(() => {
      if (model.loss) reveal(model.loss.mine);
      else if (model.isWin()) wave(change);
    });
  });
}
