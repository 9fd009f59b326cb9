/**
 * ZiNi: a greedy estimate of the fewest clicks that clear a known board with flags and chords. It always takes the
 * chord that saves most clicks. When every chord would waste clicks, it opens the first cell that 3BV counts.
 */
import type { Coordinate, MineLayout } from '../model/layout.ts';
import type { MinesweeperCell } from '../model/MinesweeperCell.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { bbbvUnitsOf, connectedGroups } from './figures.ts';

/** Nine cells cleared by two clicks. */
const MAX_GAIN = 7;

/** `islands` are the groups of the numbers that touch no zero. */
export function measureZini(layout: MineLayout): { zini: number; islands: number } {
  const model = new MinesweeperModel();
  model.loadLayout(layout);
  const { openings, loneNumbers } = bbbvUnitsOf(model);
  // A unit is what 3BV counts as one click: an opening, or a lone number.
  const unitOf = new Map(
    [...openings, ...loneNumbers.map((cell) => [cell])].flatMap((unit) => unit.map((cell) => [cell, unit] as const)),
  );
  // A block is a cell with its neighbours. They are cached because each is needed about a dozen times.
  const blocks = model
    .getRows()
    .map((row) => row.map((cell) => [cell, ...model.getCellNeighbours(cell.row, cell.column)]));
  const blockOf = ({ row, column }: Coordinate): MinesweeperCell[] => blocks[row][column];
  // Ties are broken column by column, as in the other programs that report ZiNi.
  const safe = model
    .getRows()
    .flat()
    .filter(({ mined }) => !mined)
    .sort((a, b) => a.column - b.column);
  const order = new Map(safe.map((cell, index) => [cell, index]));

  /** The units that a chord on this cell would clear, less the clicks for opening it, flagging and chording. */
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

  let next = 0;
  while (!model.hasEnded()) {
    for (const cell of stale) gains[order.get(cell) as number] = gainOf(cell);
    stale.clear();
    let best = -1;
    for (let gain = MAX_GAIN; gain >= 0 && best < 0; gain--) best = gains.indexOf(gain);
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
  return { zini, islands: connectedGroups(new Set(loneNumbers), model).length };
}
