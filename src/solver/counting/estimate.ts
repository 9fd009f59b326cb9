/**
 * Estimates probabilities when the board is too complex to count. Each small tile is counted exactly from the clues
 * near it alone, as if mines were scattered at the board's density. Leaving out clues and the mine total only
 * admits more layouts, so a cell that is certain here is certain on the real board.
 */
import type { Coordinate } from '../../model/layout.ts';
import { type Field, MINE, UNKNOWN } from '../Field.ts';
import { CLOSED, ImpossiblePositionError } from '../position.ts';
import { ComponentSearch } from './components.ts';
import { addDotProduct, setCount } from './counts.ts';
import { Sweep } from './Sweep.ts';
import { newCounts, withBudget } from './workspace.ts';

const TILE_SIDE = 4;
/** How far around a tile its clues are taken from. If one margin is too much work, the next is tried. */
const MARGINS = [3, 1];
/** For all the tiles together, at each margin. */
const WORK_BUDGET = 5e7;

export function estimate(field: Field): Float64Array {
  const { states, digits } = field;
  const density = Math.min(Math.max(field.minesLeft / field.unknownCount, 0.05), 0.95);
  const probabilities = Float64Array.from(states, (state) => (state === UNKNOWN ? density : Number(state === MINE)));
  const corners = [...field.cells]
    .map((cell) => field.coordinateOf(cell))
    .filter(({ row, column }) => row % TILE_SIDE === 0 && column % TILE_SIDE === 0);
  // Hides every clue. Each tile then shows only those near it.
  const allDigits = digits.slice();
  digits.fill(CLOSED);

  for (const corner of corners) {
    const tile = cellsAround(field, corner, 0);
    if (!tile.some((cell) => states[cell] === UNKNOWN)) continue;
    for (const margin of MARGINS) {
      const near = cellsAround(field, corner, margin);
      for (const cell of near) digits[cell] = allDigits[cell];
      const sweeps = withBudget(WORK_BUDGET / corners.length, () => countLocally(field, near, density));
      for (const cell of near) digits[cell] = CLOSED;
      if (!sweeps) continue;
      for (const { cells, probability } of sweeps.flatMap((sweep) => sweep.boxes)) {
        for (const cell of cells) if (tile.includes(cell)) probabilities[cell] = probability;
      }
      break;
    }
  }
  digits.set(allDigits);
  return probabilities;
}

function cellsAround(field: Field, corner: Coordinate, margin: number): number[] {
  const last = field.coordinateOf(field.cells[field.cells.length - 1]);
  const cells: number[] = [];
  for (let row = Math.max(corner.row - margin, 0); row < corner.row + TILE_SIDE + margin && row <= last.row; row++) {
    const end = Math.min(corner.column + TILE_SIDE + margin, last.column + 1);
    for (let column = Math.max(corner.column - margin, 0); column < end; column++) {
      cells.push(field.cellAt({ row, column }));
    }
  }
  return cells;
}

function countLocally(field: Field, cells: readonly number[], density: number): Sweep[] {
  const search = new ComponentSearch(field);
  const odds = density / (1 - density);
  return cells.flatMap((cell) => {
    const component = search.from(cell);
    if (!component) return [];
    const sweep = new Sweep(component, field.stride);
    const { length, counts } = sweep;
    if (length === 0) throw new ImpossiblePositionError();
    // Each further mine multiplies the weight by the odds. The smallest weight is 1, as counts.ts requires.
    const weights = newCounts(length);
    let weight = 1;
    for (let i = 0; i < length; i++) {
      setCount(weights + (odds < 1 ? length - 1 - i : i), weight);
      weight *= Math.max(odds, 1 / odds);
    }
    const total = newCounts(1);
    addDotProduct(total, counts, weights, length);
    sweep.computeProbabilities(weights, total);
    return [sweep];
  });
}
