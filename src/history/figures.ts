import type { MineLayout } from '../model/layout.ts';
import type { MinesweeperCell } from '../model/MinesweeperCell.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { toSeconds } from './Stopwatch.ts';
import { playGame, type SavedGame } from './savedGame.ts';

interface BoardFigures {
  /** 3BV: the fewest left clicks that clear the board. */
  readonly bbbv: number;
  /** The part of it that has been cleared. */
  readonly solvedBbbv: number;
  readonly openings: number;
}

export interface GameFigures extends BoardFigures {
  readonly outcome: 'won' | 'lost' | 'unfinished';
  /** Milliseconds. */
  readonly time: number;
  readonly clicks: number;
}

export function measureLayout(layout: MineLayout): BoardFigures {
  const model = new MinesweeperModel();
  model.loadLayout(layout);
  return measureBoard(model);
}

/** Plays the game through on a model of its own, so that no figure in a file has to be trusted. */
export function measureGame(game: SavedGame): GameFigures {
  const model = new MinesweeperModel();
  playGame(model, game);
  const { status } = model;
  return {
    ...(game.mines ? measureBoard(model) : { bbbv: 0, solvedBbbv: 0, openings: 0 }),
    outcome: status === 'won' || status === 'lost' ? status : 'unfinished',
    time: game.elapsed,
    clicks: game.clicks.left + game.clicks.right + game.clicks.chord,
  };
}

/** 3BV/s. A game that one click ended has none. */
export function speedOf({ solvedBbbv, time }: Pick<GameFigures, 'solvedBbbv' | 'time'>): number | undefined {
  return time > 0 ? (solvedBbbv * 1000) / time : undefined;
}

/** The seconds that the whole board would have taken at the speed so far. Undefined while nothing is cleared. */
export function secondsOnCourse({
  bbbv,
  solvedBbbv,
  time,
}: Pick<GameFigures, 'bbbv' | 'solvedBbbv' | 'time'>): number | undefined {
  return solvedBbbv > 0 && time > 0 ? toSeconds((time * bbbv) / solvedBbbv) : undefined;
}

export function efficiencyOf({ solvedBbbv, clicks }: Pick<GameFigures, 'solvedBbbv' | 'clicks'>): number | undefined {
  return clicks > 0 ? solvedBbbv / clicks : undefined;
}

export function measureBoard(model: MinesweeperModel): BoardFigures {
  const { openings, loneNumbers } = bbbvUnitsOf(model);
  const isOpen = (cell: MinesweeperCell): boolean => cell.state === 'opened';
  return {
    bbbv: openings.length + loneNumbers.length,
    solvedBbbv: openings.filter((opening) => opening.every(isOpen)).length + loneNumbers.filter(isOpen).length,
    openings: openings.length,
  };
}

/** What 3BV counts: the zeros of each opening, and the numbers that touch no zero. */
export function bbbvUnitsOf(model: MinesweeperModel): {
  openings: MinesweeperCell[][];
  loneNumbers: MinesweeperCell[];
} {
  /** The cells that are neither among `centres` nor touch one of them. */
  function awayFrom(centres: readonly MinesweeperCell[], cells: readonly MinesweeperCell[]): MinesweeperCell[] {
    const isNear = new Uint8Array(model.rowCount * model.columnCount);
    const indexOf = ({ row, column }: MinesweeperCell): number => row * model.columnCount + column;
    for (const centre of centres) {
      isNear[indexOf(centre)] = 1;
      for (const cell of model.getCellNeighbours(centre.row, centre.column)) isNear[indexOf(cell)] = 1;
    }
    return cells.filter((cell) => !isNear[indexOf(cell)]);
  }
  const cells = model.getRows().flat();
  const zeros = awayFrom(
    cells.filter((cell) => cell.mined),
    cells,
  );
  const loneNumbers = awayFrom(zeros, cells).filter((cell) => !cell.mined);
  return { openings: connectedGroups(new Set(zeros), model), loneNumbers };
}

/** Splits the cells into groups that touch, diagonally too. It empties the set. */
export function connectedGroups(cells: Set<MinesweeperCell>, model: MinesweeperModel): MinesweeperCell[][] {
  // Each cell leaves the set as it joins a group, so the outer loop meets every group once.
  const groups: MinesweeperCell[][] = [];
  for (const first of cells) {
    const group = [first];
    cells.delete(first);
    for (const { row, column } of group) {
      for (const neighbour of model.getCellNeighbours(row, column)) {
        if (!cells.has(neighbour)) continue;
        cells.delete(neighbour);
        group.push(neighbour);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** `seconds` is cut to the hundredth. `speed` is 3BV/s, which a game that one click ended lacks. */
export type Rates = { readonly seconds: number; readonly speed?: number; readonly efficiency?: number };

export function withRates<Game extends Pick<GameFigures, 'time' | 'solvedBbbv' | 'clicks'>>(game: Game): Game & Rates {
  return { ...game, seconds: toSeconds(game.time), speed: speedOf(game), efficiency: efficiencyOf(game) };
}
