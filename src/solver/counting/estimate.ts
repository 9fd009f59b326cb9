/**
 * Estimates probabilities when the board is too tangled to count. Each small tile is counted exactly from the clues
 * near it alone, as if mines were scattered at the board's density. Leaving out clues and the mine total only
 * admits more layouts, so a cell that is certain here is certain on the real board.
 */
import { type Field, MINE, UNKNOWN } from '../Field.ts';
import { CLOSED, ImpossiblePositionError } from '../position.ts';
import { ComponentSearch } from './components.ts';
import { addDotProduct, setCount } from './counts.ts';
import { Sweep } from './Sweep.ts';
import { newCounts, withBudget } from './workspace.ts';

const TILE = 4;
/** How far around a tile its clues are taken from. If one margin is too much work, the next is tried. */
const MARGINS = [4, 2, 1];
/** For all the tiles together, at each margin. */
const WORK = 1e8;

export function estimate(field: Field): Float64Array {
  const { stride, states } = field;
  const density = Math.min(Math.max(field.minesLeft / field.unknownCount, 0.05), 0.95);
  const probabilities = Float64Array.from(states, (state) => (state === UNKNOWN ? density : Number(state === MINE)));
  const isInTile = (cell: number, corner: number, margin: number): boolean => {
    const down = Math.floor(cell / stride) - Math.floor(corner / stride);
    const across = (cell % stride) - (corner % stride);
    return Math.min(down, across) >= -margin && Math.max(down, across) < TILE + margin;
  };
  const corners = field.cells.filter((cell) => Math.floor(cell / stride) % TILE === 1 && (cell % stride) % TILE === 1);
  const allDigits = field.digits.slice();
  const clues = field.clues();

  for (const corner of corners) {
    MARGINS.some((margin) => {
      const nearClues = clues.filter((clue) => isInTile(clue, corner, margin));
      field.digits.fill(CLOSED);
      for (const clue of nearClues) field.digits[clue] = allDigits[clue];
      const sweeps = withBudget(WORK / corners.length, () => weighAlone(field, nearClues, density));
      for (const { cells, probability } of sweeps?.flatMap((sweep) => sweep.boxes) ?? []) {
        for (const cell of cells) if (isInTile(cell, corner, 0)) probabilities[cell] = probability;
      }
      return sweeps !== undefined;
    });
  }
  field.digits.set(allDigits);
  return probabilities;
}

function weighAlone(field: Field, clues: readonly number[], density: number): Sweep[] {
  const search = new ComponentSearch(field);
  const odds = density / (1 - density);
  return clues.flatMap((clue) => {
    const component = search.from(clue);
    if (!component) return [];
    const sweep = new Sweep(component, field.stride);
    const { length, counts } = sweep;
    if (length === 0) throw new ImpossiblePositionError();
    // Each further mine multiplies the weight by the odds. Starting from the light end keeps every count above 1.
    const weights = newCounts(length);
    for (let i = 0, weight = 1; i < length; i++, weight *= Math.max(odds, 1 / odds)) {
      setCount(weights + (odds < 1 ? length - 1 - i : i), weight);
    }
    const total = newCounts(1);
    addDotProduct(total, counts, weights, length);
    sweep.weigh(weights, total);
    return [sweep];
  });
}
