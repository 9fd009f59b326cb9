/** Cheaper ways than the one that a game took: chords that would have saved clicks, and safe cells that were nearer. */
import { playGame, playMove, type SavedGame } from '../history/savedGame.ts';
import { highest } from '../history/statistics.ts';
import type { Coordinate } from '../model/layout.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { keyOf } from './advice.ts';
import { distanceBetween, nearestTo } from './distance.ts';
import { PlayerKnowledge } from './PlayerKnowledge.ts';

/** A chord is set against so many of the moves that came next. */
const NEXT_MOVES = 8;
/** A jump of at least `far` cells was needless if a safe cell lay within `near`. */
const JUMP = { far: 5, near: 2 };

export interface MissedChord {
  /** The index of the first move that it would have replaced. */
  readonly move: number;
  readonly number: Coordinate;
  /** The flags that it lacked, and the cells that were clicked one by one. */
  readonly flags: readonly Coordinate[];
  readonly cells: readonly Coordinate[];
  readonly savedClicks: number;
}

/** Both go only by what single numbers showed at the time. `nearer` is by the index of the move that went further. */
export function cheaperRoutes(game: SavedGame): { chords: MissedChord[]; nearer: Map<number, Coordinate> } {
  const { moves } = game;
  const model = new MinesweeperModel();
  playGame(model, game, 0);
  const known = new PlayerKnowledge(model);
  const chords: MissedChord[] = [];
  const nearer = new Map<number, Coordinate>();
  const replaced = new Set<string>();
  const placeOf = ({ row, column }: Coordinate): Coordinate => ({ row, column });

  function chordsAt(move: number): MissedChord[] {
    const opens = moves.slice(move, move + NEXT_MOVES).filter(({ kind }) => kind === 'open');
    const clicked = new Set(opens.map(keyOf).filter((key) => !replaced.has(key)));
    return model.getCellNeighbours(moves[move].row, moves[move].column).flatMap((number) => {
      const closed = model.getCellNeighbours(number.row, number.column).filter(({ state }) => state !== 'opened');
      if (number.state !== 'opened' || !closed.every((cell) => known.isEasy(cell))) return [];
      const flags = closed.filter(({ mined, state }) => mined && state !== 'flagged').map(placeOf);
      const cells = closed.filter((cell) => !cell.mined && clicked.has(keyOf(cell))).map(placeOf);
      return { move, number: placeOf(number), flags, cells, savedClicks: cells.length - flags.length - 1 };
    });
  }

  for (const [index, move] of moves.entries()) {
    const [chord] = move.kind === 'open' ? highest(chordsAt(index), 1, ({ savedClicks }) => savedClicks) : [];
    if (chord?.savedClicks > 0) {
      chords.push(chord);
      for (const cell of chord.cells) replaced.add(keyOf(cell));
    }
    const last = moves[index - 1];
    const [nearest] = last && distanceBetween(last, move) >= JUMP.far ? nearestTo(last, known.easySafeCells()) : [];
    if (nearest && distanceBetween(last, nearest) <= JUMP.near) nearer.set(index, nearest);
    playMove(model, move);
  }
  return { chords, nearer };
}
