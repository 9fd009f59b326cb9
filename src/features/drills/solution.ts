/** What an exercise asks for, and whether it could be passed without reading the board. */

import { Adviser } from '../../coach/Adviser.ts';
import { type Guess, keyOf, type Proof } from '../../coach/advice.ts';
import { isPoor } from '../../coach/causes.ts';
import { cellsWith, type Diagram, loadDiagram } from '../../coach/diagram.ts';
import { distanceBetween, nearestTo } from '../../coach/distance.ts';
import { isEasy, isMedium, type Topic } from '../../coach/patterns.ts';
import { highest } from '../../history/statistics.ts';
import type { Coordinate } from '../../model/layout.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { Move } from '../../model/ReadonlyModel.ts';
import { Field } from '../../solver/Field.ts';
import { positionOf } from '../../solver/position.ts';

/** At most this share of the cells that one might try at random are right. */
const MOST_RIGHT = 1 / 7;
/** These decide many cells at once, or come when few are left, so few positions would be as strict. */
const MOST_RIGHT_IN: Partial<Record<Topic, number>> = { '1-2-2-1': 1 / 5, count: 1 / 5 };
/** The search for the fewest clicks tries every set of so many chords. */
const MAX_CHORDS = 10;

export interface Exercise {
  readonly topic: Topic;
  readonly rows: Diagram;
}

/** All that is needed to judge a move in an exercise, and to explain it. */
export interface Solution {
  /** Each cell's chance of a mine, row by row. */
  readonly risks: readonly number[];
  /** The cells that are asked for: any one of them, or all of them if there is a route. */
  readonly targets: readonly Coordinate[];
  readonly hint?: Proof | Guess;
  /** For efficiency: the fewest clicks that open the targets. */
  readonly route?: readonly Move[];
}

export function fits(proof: Proof, topic: Topic): boolean {
  // A run of easy steps is named for its hardest, though it may well end in a mine.
  if (topic === 'all-mines') return isEasy(proof) && proof.kind === 'mine';
  return topic === 'reduced' ? proof.reduced && isMedium(proof) : proof.pattern === topic;
}

export const isShape = (topic: Topic): boolean => topic === '1-2-1' || topic === '1-2-2-1';

/** The undecided cells beside each line of numbers that looks like the shape. It is far quicker than a proof. */
export function cellsBesideShape(shape: Topic, field: Field): Coordinate[] {
  const needs = shape.split('-').map(Number);
  const isPart = (cell: number, index: number): boolean =>
    field.isClue(cell) &&
    field.minesNeeded(cell) === needs[index] &&
    (needs[index] === 1 || field.unknownAround[cell] === 3);
  const lines = field
    .clues()
    .flatMap((first) => [1, field.stride].map((step) => needs.map((_, index) => first + index * step)));
  const numbers = lines.filter((line) => line.every(isPart)).flat();
  return [...new Set(numbers.flatMap((cell) => field.unknownNeighbours(cell)))].map((cell) => field.coordinateOf(cell));
}

/** Undefined if the position has nothing of the kind to find. */
export function solve({ topic, rows }: Exercise): Solution | undefined {
  const model = new MinesweeperModel();
  loadDiagram(model, rows);
  if (model.status !== 'playing') return undefined;
  const adviser = new Adviser(positionOf(model));
  const cells = model.getRows().flatMap((line) => line.map(({ row, column, state }) => ({ row, column, state })));
  const placesOf = (state: string): Coordinate[] =>
    cells.flatMap(({ row, column, ...cell }) => (cell.state === state ? { row, column } : []));
  const closed = placesOf('closed');
  const isSafe = (cell: Coordinate): boolean => adviser.riskAt(cell) === 0;

  function proven(
    among: readonly Coordinate[],
    isAsked: (proof: Proof) => boolean = () => true,
  ): Omit<Solution, 'risks'> {
    const found = among.flatMap((cell) => {
      const proof = adviser.proofOf(cell);
      return proof && isAsked(proof) ? { cell, proof } : [];
    });
    const [simplest] = highest(found, 1, ({ proof }) => Number(proof.kind === 'safe') / 2 - proof.steps.length);
    return { targets: found.map(({ cell }) => cell), hint: simplest?.proof };
  }

  function find(): Omit<Solution, 'risks'> {
    if (topic === 'flags')
      return { targets: placesOf('flagged').filter(isSafe), hint: adviser.wrongFlag(placesOf('flagged')) };
    if (topic === 'efficiency')
      return { targets: cellsWith('o', rows), route: fewestClicks(cellsWith('o', rows), model, adviser) };
    if (topic === 'travel') return proven(nearestTo(cellsWith('@', rows)[0], closed.filter(isSafe)));
    if (topic === 'pauses') {
      const targets = closed.filter((cell) => adviser.riskAt(cell) % 1 === 0);
      return { targets, hint: adviser.safeMove() ?? adviser.mine(targets) };
    }
    const beside = isShape(topic) ? cellsBesideShape(topic, Field.of(adviser.position)) : [];
    if (topic !== 'guessing') return proven(beside.length > 0 ? beside : closed, (proof) => fits(proof, topic));
    const hint = adviser.guess();
    return { targets: closed.filter((cell) => hint && !isPoor(adviser.riskAt(cell), hint.risk)), hint };
  }

  const found = adviser.exact ? find() : undefined;
  return found?.targets.length ? { ...found, risks: cells.map((cell) => adviser.riskAt(cell)) } : undefined;
}

/** Tries every set of chords, each with the flags that it lacks, and opens the other cells one by one. */
function fewestClicks(targets: readonly Coordinate[], model: MinesweeperModel, adviser: Adviser): Move[] {
  const wanted = new Set(targets.map(keyOf));
  const chords = model
    .getRows()
    .flat()
    .flatMap((number) => {
      const closed = model.getCellNeighbours(number.row, number.column).filter(({ state }) => state === 'closed');
      const opens = closed.filter((cell) => wanted.has(keyOf(cell)));
      const isProven = closed.every((cell) => adviser.riskAt(cell) % 1 === 0);
      const flags = closed.filter(({ mined }) => mined);
      return number.state === 'opened' && opens.length > 1 && isProven ? { number, opens, flags } : [];
    });
  const useful = highest(chords, MAX_CHORDS, ({ opens }) => opens.length);
  const routes = Array.from({ length: 2 ** useful.length }, (_, set) => {
    const chosen = useful.filter((_, index) => set & (1 << index));
    const opened = new Set(chosen.flatMap(({ opens }) => opens.map(keyOf)));
    const movesOf = (kind: Move['kind'], cells: Iterable<Coordinate>): Move[] =>
      Array.from(cells, ({ row, column }) => ({ kind, row, column }));
    return [
      ...movesOf('mark', new Set(chosen.flatMap(({ flags }) => flags))),
      ...movesOf(
        'chord',
        chosen.map(({ number }) => number),
      ),
      ...movesOf(
        'open',
        targets.filter((cell) => !opened.has(keyOf(cell))),
      ),
    ];
  });
  return highest(routes, 1, ({ length }) => -length)[0];
}

/** Whether it would often be passed by trying the centre, a corner, the nearest cell or any cell beside a number. */
export function canBePassedBlind({ topic, rows }: Exercise, { targets, route }: Solution): boolean {
  if (route) return route.length >= targets.length;
  const isTarget = (cell: Coordinate): boolean => targets.some((target) => distanceBetween(target, cell) === 0);
  const open = cellsWith('.@', rows);
  const tried = cellsWith(topic === 'flags' ? 'FX' : '#*', rows);
  // The total decides the cells away from the numbers as well.
  const besideNumbers = tried.filter(
    (cell) => topic === 'count' || open.some((other) => distanceBetween(cell, other) === 1),
  );
  const bottom = rows.length - 1;
  const right = rows[0].length - 1;
  const corners = [0, bottom].flatMap((row) => [0, right].map((column) => ({ row, column })));
  const closestTo = (place: Coordinate): Coordinate[] =>
    highest(tried, 1, ({ row, column }) => -Math.hypot(row - place.row, column - place.column));
  const obvious = [
    ...nearestTo({ row: bottom / 2, column: right / 2 }, tried),
    ...corners.flatMap(closestTo),
    ...cellsWith('@', rows).flatMap((last) => nearestTo(last, tried)),
  ];
  // A blind player either opens or flags, so the safe targets and the mines are counted apart.
  const mines = targets.filter(({ row, column }) => rows[row][column] === '*').length;
  const rightCount = topic === 'guessing' ? targets.length : Math.max(mines, targets.length - mines);
  return rightCount > (MOST_RIGHT_IN[topic] ?? MOST_RIGHT) * besideNumbers.length || obvious.some(isTarget);
}
