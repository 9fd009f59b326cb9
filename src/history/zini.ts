/**
 * ZiNi: a greedy estimate of the fewest clicks that clear a known board with flags and chords. It always takes the
 * chord that gains most, and when every chord would lose, clicks the first cell that must be clicked.
 */
import type { MineLayout } from '../model/layout.ts';
import type { MinesweeperCell } from '../model/MinesweeperCell.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { groupsOf, unitsOf } from './figures.ts';

/** `islands` are the groups of the numbers that touch no zero. */
export function measureEffort(layout: MineLayout): { zini: number; islands: number } {
  const model = new MinesweeperModel();
  model.loadLayout(layout);
  const { openings, loneNumbers } = unitsOf(model);
  const unitOf = new Map(
    [...openings, ...loneNumbers.map((cell) => [cell])].flatMap((unit) => unit.map((cell) => [cell, unit] as const)),
  );
  const around = ({ row, column }: MinesweeperCell): MinesweeperCell[] => model.getCellNeighbours(row, column);
  // Ties go column by column, as in the programs whose figure this is.
  const safe = model
    .getRows()
    .flat()
    .filter(({ mined }) => !mined)
    .sort((a, b) => a.column - b.column);
  const order = new Map(safe.map((cell, index) => [cell, index]));

  function gainOf(cell: MinesweeperCell): number {
    const closed = [cell, ...around(cell)].filter(({ state }) => state === 'closed');
    const cleared = new Set(closed.flatMap((other) => (unitOf.has(other) ? [unitOf.get(other)] : [])));
    return cleared.size - closed.filter(({ mined }) => mined).length - 1 - Number(cell.state === 'closed');
  }
  const gains = Int8Array.from(safe, gainOf);
  let zini = 0;
  model.subscribe((change) => {
    if (change.kind === 'start') return;
    zini++;
    const changed = change.cells as readonly MinesweeperCell[];
    for (const cell of new Set([...changed, ...changed.flatMap(around)]))
      if (!cell.mined) gains[order.get(cell) as number] = gainOf(cell);
  });

  for (let next = 0; !model.hasEnded(); ) {
    let best = 0;
    for (let index = 1; index < gains.length; index++) if (gains[index] > gains[best]) best = index;
    if (gains[best] >= 0) {
      const cell = safe[best];
      model.openCell(cell.row, cell.column);
      for (const { row, column, mined, state } of around(cell))
        if (mined && state === 'closed') model.nextCellMark(row, column);
      model.chord(cell.row, cell.column);
    } else {
      while (safe[next].state !== 'closed' || !unitOf.has(safe[next])) next++;
      model.openCell(safe[next].row, safe[next].column);
    }
  }
  return { zini, islands: groupsOf(new Set(loneNumbers), model).length };
}
