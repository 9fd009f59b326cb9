/** Positions to drill: cut from a player's game, or found by playing small boards until the topic comes up. */

import { Adviser } from '../../coach/Adviser.ts';
import { isPoor } from '../../coach/causes.ts';
import { type Diagram, diagramOf, loadDiagram, withSign } from '../../coach/diagram.ts';
import { distanceBetween } from '../../coach/distance.ts';
import { isEasy, PATTERNS, type Topic } from '../../coach/patterns.ts';
import { cheaperRoutes } from '../../coach/routes.ts';
import { playGame, type SavedGame } from '../../history/savedGame.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { MinesweeperCell } from '../../model/MinesweeperCell.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { Random } from '../../model/options.ts';
import { Field, MINE, SAFE } from '../../solver/Field.ts';
import { positionOf } from '../../solver/position.ts';
import { canBePassedBlind, cellsBesideShape, type Exercise, fits, isShape, solve } from './solution.ts';

const BOARD = { side: 10, mineCount: 22 };
/** The mine total decides far more often on a small, crowded board. */
const COUNTING_BOARD = { side: 7, mineCount: 16 };
/** With fewer closed cells left, or more safe ones or good guesses, a position is too easily passed by luck. */
const LEAST_CLOSED = 35;
const MOST_SAFE = 3;
const MOST_GOOD_GUESSES = 5;
/** The mine total seldom decides anything while more cells than this are in doubt. */
const ENDGAME_CELLS = 25;
/** How many cells a patch to be cleared has, and how far they lie from its middle. */
const PATCH = { least: 5, reach: 2 };

/** Whether its exercises leave no move that a single number shows. */
const isBeyondEasy = (topic: Topic): boolean =>
  topic === 'reduced' || topic === 'guessing' || PATTERNS.some((pattern) => pattern === topic && !isEasy({ pattern }));

/** A moment of one of the player's games. Without a move, it is the game's first chance to save clicks with a chord. */
export interface OwnMoment {
  readonly game: SavedGame;
  readonly move?: number;
  readonly topic: Topic;
}

/** Exercises from that moment, the best first: the part of the board round the move, and then the whole board. */
export function exercisesAt({ game, topic, ...moment }: OwnMoment, random: Random): Exercise[] {
  const move = moment.move ?? cheaperRoutes(game).chords[0]?.move;
  if (move === undefined) return [];
  const model = new MinesweeperModel();
  playGame(model, game, move);
  // Only a drill about flags keeps the player's own.
  if (topic === 'flags') return [{ topic, rows: diagramOf(model) }];
  const whole = diagramOf(model).map((line) => line.replaceAll('F', '*').replaceAll('X', '#'));
  const place = game.moves[topic === 'travel' ? move - 1 : move];
  // The place is not always in the middle of the cut, or that would give it away.
  const startOf = (at: number, length: number): number =>
    Math.max(Math.min(at - 2 - Math.floor(random() * (BOARD.side - 4)), length - BOARD.side), 0);
  const top = startOf(place.row, game.rowCount);
  const left = startOf(place.column, game.columnCount);
  const cut = whole.slice(top, top + BOARD.side).map((line) => line.slice(left, left + BOARD.side));

  function exerciseOn(rows: Diagram, around: Coordinate, clearsEasyMoves: boolean): Exercise[] {
    if (!/\*/.test(`${rows}`) || !/#/.test(`${rows}`)) return [];
    loadDiagram(model, rows);
    for (let safe = easyCells(model, SAFE); clearsEasyMoves && safe.length > 0; safe = easyCells(model, SAFE))
      for (const { row, column } of safe) model.openCell(row, column);
    return model.status === 'playing' ? exercisesOn(model, topic, around) : [];
  }
  // The chances of a guess, and what the total proves, hold only on the whole board.
  if (topic === 'guessing' || topic === 'count') return exerciseOn(whole, place, false);
  const inCut = { row: place.row - top, column: place.column - left };
  return [...exerciseOn(cut, inCut, isBeyondEasy(topic)), ...exerciseOn(cut, inCut, false)];
}

/** One that cannot be passed blind. The rarest topics take some hundreds of boards. */
export function generateExercise(topic: Topic, random: Random): Exercise {
  const model = new MinesweeperModel({ random, safeNeighbours: true });
  const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const around = ({ row, column }: Coordinate) => model.getCellNeighbours(row, column);
  const isGood = (exercise: Exercise): boolean => {
    const solution = solve(exercise);
    return solution !== undefined && !canBePassedBlind(exercise, solution);
  };
  const { side, mineCount } = topic === 'count' ? COUNTING_BOARD : BOARD;
  for (;;) {
    model.startGame(side, side, mineCount);
    const cells = model.getRows().flat();
    const start = anyOf(cells);
    model.openCell(start.row, start.column);
    // A shape needs a straight wall of numbers, and decides many cells, so every opening is opened to give long walls.
    const isEmpty = (cell: MinesweeperCell): boolean => ![cell, ...around(cell)].some(({ mined }) => mined);
    let next: readonly Coordinate[] = isShape(topic) ? cells.filter(isEmpty) : [start];
    while (true) {
      for (const { row, column } of next) model.openCell(row, column);
      const closed = cells.filter(({ state }) => state === 'closed');
      if (model.hasEnded() || (closed.length < LEAST_CLOSED && topic !== 'count')) break;
      const last = anyOf(next);
      next = easyCells(model, SAFE);
      const adviser = next.length === 0 ? new Adviser(positionOf(model)) : undefined;
      const isCandidate = isBeyondEasy(topic) ? adviser && mayHave(topic, adviser) : !adviser;
      const found = isCandidate && exercisesOn(model, topic, topic === 'travel' ? last : anyOf(next)).find(isGood);
      if (found) return found;
      // Clearing all that is proven soon leaves only hard proofs, which opening cells at random hardly ever does.
      if (adviser) next = adviser.safeCells.map((index) => cells[index]);
      if (next.length === 0) next = [anyOf(closed.filter(({ mined }) => !mined))];
    }
  }
}

/** Whether the topic is the simplest next move. The rare ones get a quicker test first, which most positions fail. */
function mayHave(topic: Topic, adviser: Adviser): boolean {
  const field = Field.of(adviser.position);
  if (topic === 'count' && field.unknownCount > ENDGAME_CELLS) return false;
  if (isShape(topic)) return cellsBesideShape(topic, field).length > 0;
  if (topic === 'guessing') {
    const lowestRisk = adviser.lowestRisk();
    const good = field.unknownCells().filter((cell) => !isPoor(adviser.riskAt(field.coordinateOf(cell)), lowestRisk));
    return good.length <= MOST_GOOD_GUESSES && !adviser.hasSafeMove();
  }
  const proof = adviser.safeCells.length <= MOST_SAFE ? adviser.safeMove() : undefined;
  return proof !== undefined && fits(proof, topic);
}

/**
 * The model's position as an exercise, if it makes one. The mines that single numbers show are flagged, so that no drill is
 * won with those. `place` is the last move, the middle of the patch, or where the wrong flag or the missing one goes.
 */
function exercisesOn(model: MinesweeperModel, topic: Topic, place: Coordinate): Exercise[] {
  const bare = diagramOf(model);
  const mines = topic === 'guessing' ? provenMines(model) : easyCells(model, MINE);
  const flagged = withSign('F', mines, bare);
  if (topic === 'flags') return [{ topic, rows: withSign('X', [place], flagged) }];
  if (topic === 'travel')
    return bare[place.row][place.column] === '.' ? [{ topic, rows: withSign('@', [place], flagged) }] : [];
  if (topic === 'all-mines') {
    const near = mines.filter((mine) => distanceBetween(mine, place) <= 1);
    return [{ topic, rows: withSign('*', near, flagged) }];
  }
  if (topic !== 'efficiency') return [{ topic, rows: flagged }];
  const patch = easyCells(model, SAFE).filter((cell) => distanceBetween(cell, place) <= PATCH.reach);
  // An empty cell would open others, and make the fewest clicks a matter of luck.
  const isNumber = ({ row, column }: Coordinate): boolean =>
    model.getCellNeighbours(row, column).some(({ mined }) => mined);
  return patch.length >= PATCH.least && patch.every(isNumber) ? [{ topic, rows: withSign('o', patch, bare) }] : [];
}

/** The closed cells that single numbers show to be safe, or mines. */
function easyCells(model: MinesweeperModel, state: typeof SAFE | typeof MINE): Coordinate[] {
  if (model.hasEnded()) return [];
  const field = Field.of(positionOf(model));
  return field.trail.filter((cell) => field.states[cell] === state).map((cell) => field.coordinateOf(cell));
}

function provenMines(model: MinesweeperModel): Coordinate[] {
  const adviser = new Adviser(positionOf(model));
  return model
    .getRows()
    .flat()
    .filter((cell) => cell.state !== 'opened' && adviser.riskAt(cell) === 1);
}
