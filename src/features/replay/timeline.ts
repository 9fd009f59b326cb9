/** How a game went, move by move: its running figures, and where its clicks went. */

import { bbbvUnitsOf } from '../../history/figures.ts';
import { playGame, playMove, type SavedGame } from '../../history/savedGame.ts';
import { pathLength } from '../../history/trace.ts';
import { measureZini } from '../../history/zini.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { MinesweeperCell } from '../../model/MinesweeperCell.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';

export interface Timeline {
  readonly bbbv: number;
  readonly zini: number;
  /** After each number of moves, from none to all. The clicks include the wasted ones whose time is known. */
  readonly running: readonly { readonly solvedBbbv: number; readonly clicks: number }[];
  readonly clicks: number;
  readonly wastedClicks: number;
  /** Flags that the player placed, that stood at the end, and that no chord made use of. */
  readonly unusedFlags: readonly Coordinate[];
  /** Absent if the pointer was not recorded. */
  readonly path?: number;
}

export function timelineOf(game: SavedGame): Timeline {
  const { moves, mines, trace } = game;
  const model = new MinesweeperModel();
  playGame(model, game, 0);
  const { openings, loneNumbers } = mines ? bbbvUnitsOf(model) : { openings: [], loneNumbers: [] };
  const units = [...openings, ...loneNumbers.map((cell) => [cell])].map((cells) => ({ cells, closed: cells.length }));
  const unitOf = new Map(units.flatMap((unit) => unit.cells.map((cell) => [cell, unit] as const)));
  const unused = new Set<MinesweeperCell>();
  let solvedBbbv = 0;
  model.subscribe((change) => {
    if (change.kind === 'start') return;
    const cell = model.getCell(change.row, change.column) as MinesweeperCell;
    if (change.kind === 'mark' && cell.state === 'flagged') unused.add(cell);
    else if (change.kind === 'mark') unused.delete(cell);
    if (change.kind === 'chord') for (const flag of model.getCellNeighbours(cell.row, cell.column)) unused.delete(flag);
    for (const changed of change.cells as readonly MinesweeperCell[]) {
      const unit = changed.state === 'opened' && unitOf.get(changed);
      if (!unit) continue;
      unit.closed--;
      if (unit.closed === 0) solvedBbbv++;
    }
  });

  const wasted = trace?.wasted ?? [];
  let wastedSoFar = 0;
  const running = moves.map((move, index) => {
    playMove(model, move);
    while (wasted[wastedSoFar]?.after <= index) wastedSoFar++;
    return { solvedBbbv, clicks: index + 1 + wastedSoFar };
  });
  const clicks = game.clicks.left + game.clicks.right + game.clicks.chord;
  return {
    bbbv: units.length,
    zini: mines ? measureZini({ ...game, mines }).zini : 0,
    running: [{ solvedBbbv: 0, clicks: 0 }, ...running],
    clicks,
    wastedClicks: Math.max(clicks - moves.length, 0),
    unusedFlags: [...unused].map(({ row, column }) => ({ row, column })),
    path: pathLength(trace),
  };
}
