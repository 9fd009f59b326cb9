/**
 * ZiNi: a greedy estimate of the fewest clicks that clear a known board with flags and chords. It always takes the
 * chord that gains most, and when every chord would lose, clicks the first cell that must be clicked.
 */
import type { Coordinate, MineLayout } from '../model/layout.ts';
import type { MinesweeperCell } from '../model/MinesweeperCell.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { groupsOf, unitsOf } from './figures.ts';

/** Nine cells cleared by two clicks. */
const MOST_GAIN = 7;

/** `islands` are the groups of the numbers that touch no zero. */
export function measureEffort(layout: MineLayout): { zini: number; islands: number } {
  const model = new MinesweeperModel();
  model.loadLayout(layout);
  const { openings, loneNumbers } = unitsOf(model);
  const unitOf = new Map(
    [...openings, ...loneNumbers.map((cell) => [cell])].flatMap((unit) => unit.map((cell) => [cell, unit] as const)),
  );
  // A cell with its neighbours. Each block is asked for a dozen times.
  const blocks = model
    .getRows()
    .map((row) => row.map((cell) => [cell, ...model.getCellNeighbours(cell.row, cell.column)]));
  const blockOf = ({ row, column }: Coordinate): MinesweeperCell[] => blocks[row][column];
  // Ties go column by column, as in the programs whose figure this is.
  const safe = model
    .getRows()
    .flat()
    .filter(({ mined }) => !mined)
    .sort((a, b) => a.column - b.column);
  const order = new Map(safe.map((cell, index) => [cell, index]));

  function gainOf(cell: MinesweeperCell): number {
    const cleared = new Set<MinesweeperCell[]>();
    let clicks = cell.state === 'closed' ? 2 : 1;
    for (const other of blockOf(cell)) {
      if (other.state !== 'closed') continue;
      const unit = unitOf.get(other);
      if (unit) cleared.add(unit);
      else if (other.mined) clicks++;
    }
    return cleared.size - clicks;
  }
  const gains = Int8Array.from(safe, gainOf);
  let zini = 0;
  const stale = new Set<MinesweeperCell>();
  model.subscribe((change) => {
    if (change.kind === 'start') return;
    zini++;
    for (const cell of change.cells) for (const other of blockOf(cell)) if (!other.mined) stale.add(other);
  });

  for (let next = 0; !model.hasEnded(); ) {
    for (const cell of stale) gains[order.get(cell) as number] = gainOf(cell);
    stale.clear();
    let best = -1;
    for (let gain = MOST_GAIN; gain >= 0 && best < 0; gain--) best = gains.indexOf(gain);
    if (best >= 0) {
      const cell = safe[best];
      model.openCell(cell.row, cell.column);
      for (const { row, column, mined, state } of blockOf(cell))
        if (mined && state === 'closed') model.nextCellMark(row, column);
      model.chord(cell.row, cell.column);
    } else {
      while (safe[next].state !== 'closed' || !unitOf.has(safe[next])) next++;
      model.openCell(safe[next].row, safe[next].column);
    }
  }
  return { zini, islands: groupsOf(new Set(loneNumbers), model).length };
}
