/** The 1-2-1 and the 1-2-2-1. Pairs of numbers prove as much, but a player sees these whole. */
import type { Coordinate } from '../../model/layout.ts';
import type { ShapeStep } from '../advice.ts';
import { cluesOf } from '../naming.ts';
import { type Constraint, cellAt, type Deduction, type Knowledge } from './Knowledge.ts';

/** `mines` counts along the numbers: each mine lies opposite one of them. */
const SHAPES: readonly { shape: ShapeStep['shape']; needs: number[]; mines: number[] }[] = [
  { shape: '1-2-1', needs: [1, 2, 1], mines: [0, 2] },
  { shape: '1-2-2-1', needs: [1, 2, 2, 1], mines: [1, 2] },
];
/** With the step that follows it, a shape is a little more effort than a pair. */
const SHAPE_EFFORT = 1.8;

/** Puts each shape in place of the pairs that decide its cells. */
export function withShapes(knowledge: Knowledge, constraints: readonly Constraint[], pairs: Deduction[]): Deduction[] {
  const { position } = knowledge;
  const byPlace = new Map(constraints.map((each) => [`${each.clue.row},${each.clue.column}`, each]));
  let found = pairs;
  for (const { clue, cells } of constraints) {
    if (clue.needs !== 2 || cells.length !== 3) continue;
    // The three cells of a 2 are a wall if they fill one of its sides.
    const [first, middle, last] = knowledge.places(cells);
    const along = { row: middle.row - first.row, column: middle.column - first.column };
    const move = ({ row, column }: Coordinate, by: number) => ({
      row: row + by * along.row,
      column: column + by * along.column,
    });
    const isStraight = move(first, 2).row === last.row && move(first, 2).column === last.column;
    if (!isStraight || Math.abs(along.row) + Math.abs(along.column) !== 1) continue;

    for (const { shape, needs, mines } of SHAPES) {
      const line = needs.flatMap((needed, index) => {
        const { row, column } = move(clue, index - 1);
        const number = byPlace.get(`${row},${column}`);
        const wall = [-1, 0, 1].map((by) => cellAt(position, move(first, index + by)));
        return number?.clue.needs === needed && (needed === 1 || `${number.cells}` === `${wall}`) ? [number] : [];
      });
      if (line.length < needs.length) continue;
      const places = mines.map((index) => move(first, index));
      const clues = line.map((number) => number.clue);
      const covers = ({ step, cells: decided }: Deduction): boolean =>
        step.rule === 'chain' &&
        cluesOf(step).some((cited) => clues.includes(cited)) &&
        decided.some((cell) => line.some((number) => number.cells.includes(cell)));
      found = found.filter((pair) => !covers(pair));
      found.push({
        step: { rule: 'shape', shape, clues, finding: 'mine', cells: places },
        cells: places.map((place) => cellAt(position, place)),
        premises: line.flatMap((number) => number.premises),
        effort: SHAPE_EFFORT,
      });
    }
  }
  return found;
}
