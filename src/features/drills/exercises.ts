/** Positions to drill: taken from a player's game, or found by playing small boards until the topic comes up. */

import { Adviser } from '../../coach/Adviser.ts';
import type { Guess, Proof } from '../../coach/advice.ts';
import { type Diagram, diagramOf, loadDiagram } from '../../coach/diagram.ts';
import { isMedium, type Topic } from '../../coach/patterns.ts';
import { playGame, type SavedGame } from '../../history/savedGame.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { Random } from '../../model/options.ts';
import { Field, MINE, SAFE } from '../../solver/Field.ts';
import { CLOSED, positionOf } from '../../solver/position.ts';

const BOARD = { side: 8, mineCount: 15 };
/** A drill in guessing needs a cell that is so much worse than the best. */
const TRAP = 0.25;

export interface Exercise {
  readonly topic: Topic;
  readonly rows: Diagram;
}

/** All that is needed to judge a move in an exercise, and to explain it. */
export interface Solution {
  /** Each cell's chance of a mine, row by row. */
  readonly risks: readonly number[];
  readonly hint: Proof | Guess;
}

/** Undefined if the position has nothing of the kind to find. */
export function solve({ topic, rows }: Exercise): Solution | undefined {
  const model = new MinesweeperModel();
  loadDiagram(model, rows);
  const adviser = new Adviser(positionOf(model));
  const cells = model.getRows().flat();
  const marked = (state: string) => cells.filter((cell) => cell.state === state);
  let hint: Solution['hint'] | undefined;
  if (topic === 'flags') hint = adviser.wrongFlag(marked('flagged'));
  else if (topic === 'all-mines') hint = adviser.mine(marked('closed'));
  else hint = topic === 'guessing' ? adviser.guess() : adviser.safeMove();
  return hint && adviser.exact ? { hint, risks: cells.map((cell) => adviser.riskAt(cell)) } : undefined;
}

/** The position before one of a game's moves. Only a drill about flags keeps the player's own. */
export function exerciseAt(game: SavedGame, moveIndex: number, topic: Topic): Exercise {
  const model = new MinesweeperModel();
  playGame(model, game, moveIndex);
  if (topic === 'flags') return { topic, rows: diagramOf(model) };
  const rows = diagramOf(model).map((line) => line.replaceAll('F', '*').replaceAll('X', '#'));
  loadDiagram(model, rows);
  if (topic === 'guessing') return guessingIn(model, new Adviser(positionOf(model)));
  if (topic !== 'all-mines') flagEasyMines(model);
  return { topic, rows: diagramOf(model) };
}

/** A position in which the topic is the simplest way on. The rarest takes some hundreds of boards. */
export function generateExercise(topic: Topic, random: Random): Exercise {
  const model = new MinesweeperModel({ random, safeNeighbours: true });
  const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  for (;;) {
    model.startGame(BOARD.side, BOARD.side, BOARD.mineCount);
    const start = anyOf(model.getRows().flat());
    model.openCell(start.row, start.column);
    while (!model.hasEnded()) {
      const unflagged = diagramOf(model);
      const easy = flagEasyMines(model);
      const rows = diagramOf(model);
      if (topic === 'all-mines' && `${rows}` !== `${unflagged}`) return { topic, rows: unflagged };
      if (topic === 'all-safe' && easy.length > 0) return { topic, rows };
      if (easy.length > 0 && topic !== 'flags') {
        for (const { row, column } of easy) model.openCell(row, column);
        continue;
      }
      const adviser = new Adviser(positionOf(model));
      const proof = adviser.safeMove();
      if (proof && topic === 'flags' && model.moveCount > 2) {
        const { row, column } = anyOf(proof.targets);
        model.nextCellMark(row, column);
        return { topic, rows: diagramOf(model) };
      }
      if (proof && fits(proof, topic)) return { topic, rows };
      if (!proof && topic === 'guessing' && hasTrap(adviser)) return guessingIn(model, adviser);
      const safe = model
        .getRows()
        .flat()
        .filter(({ mined, state }) => !mined && state === 'closed');
      for (const { row, column } of proof?.targets ?? [anyOf(safe)]) model.openCell(row, column);
    }
  }
}

function fits(proof: Proof, topic: Topic): boolean {
  return topic === 'reduced' ? proof.reduced && isMedium(proof) : proof.pattern === topic;
}

/** With every proven mine flagged, so that nothing is left but to guess. */
function guessingIn(model: MinesweeperModel, adviser: Adviser): Exercise {
  for (const cell of model.getRows().flat()) {
    if (cell.state === 'closed' && adviser.riskAt(cell) === 1) model.nextCellMark(cell.row, cell.column);
  }
  return { topic: 'guessing', rows: diagramOf(model) };
}

function hasTrap(adviser: Adviser): boolean {
  const { cells, columnCount } = adviser.position;
  const risks = Array.from(cells).flatMap((digit, cell) =>
    digit === CLOSED ? adviser.riskAt({ row: Math.floor(cell / columnCount), column: cell % columnCount }) : [],
  );
  return Math.max(...risks.filter((risk) => risk < 1)) - Math.min(...risks) >= TRAP;
}

/** Flags the mines that single numbers show, so that no drill is won with those. Returns the safe cells that they show. */
function flagEasyMines(model: MinesweeperModel): { row: number; column: number }[] {
  const field = Field.of(positionOf(model));
  const found = (state: number) =>
    field.trail.filter((cell) => field.states[cell] === state).map((cell) => field.coordinateOf(cell));
  for (const { row, column } of found(MINE))
    if (model.getCell(row, column)?.state === 'closed') model.nextCellMark(row, column);
  return found(SAFE);
}
