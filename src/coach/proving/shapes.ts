/** The 1-2-1 and the 1-2-2-1. Pairs of numbers prove the same cells, but players recognise these as one pattern. */
import type { Coordinate } from '../../model/layout.ts';
import { indexOf } from '../../solver/position.ts';
import { cluesOf, keyOf, type ShapeStep } from '../advice.ts';
import type { Constraint, Deduction, Knowledge } from './Knowledge.ts';

/** `mines` are indexes into `needs`: each mine lies opposite that number. */
const SHAPES: readonly { shape: ShapeStep['shape']; needs: number[]; mines: number[] }[] = [
  { shape: '1-2-1', needs: [1, 2, 1], mines: [0, 2] },
  { shape: '1-2-2-1', needs: [1, 2, 2, 1], mines: [1, 2] },
];
/** With the step that follows it, a shape is a little more effort than a pair. */
const SHAPE_EFFORT = 1.8;

/** Puts each shape in place of the pairs that decide its cells. */
export function withShapes(knowledge: Knowledge, constraints: readonly Constraint[], pairs: Deduction[]): Deduction[] {
  const { position } = knowledge;
  const byPlace = new Map(constraints.map((each) => [keyOf(each.clue), each]));
  let found = pairs;
  for (const { clue, cells } of constraints) {
    if (clue.needs !== 2 || cells.length !== 3) continue;
    // A shape starts from a 2 whose three cells lie in a straight line along one of its sides.
    const [first, middle, last] = knowledge.coordinatesOf(cells);
    const along = { row: middle.row - first.row, column: middle.column - first.column };
    const move = ({ row, column }: Coordinate, by: number) => ({
      row: row + by * along.row,
      column: column + by * along.column,
    });
    const isStraight = move(first, 2).row === last.row && move(first, 2).column === last.column;
    if (!isStraight || Math.abs(along.row) + Math.abs(along.column) !== 1) continue;

    for (const { shape, needs, mines } of SHAPES) {
      const line = needs.flatMap((needed, index) => {
        const number = byPlace.get(keyOf(move(clue, index - 1)));
        const cellsAlongside = [-1, 0, 1].map((by) => indexOf(position, move(first, index + by)));
        return number?.clue.needs === needed && (needed === 1 || `${number.cells}` === `${cellsAlongside}`)
          ? [number]
          : [];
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
        cells: places.map((place) => indexOf(position, place)),
        premises: line.flatMap((number) => number.premises),
        effort: SHAPE_EFFORT,
      });
    }
  }
  return found;
}
