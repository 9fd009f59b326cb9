/** A player: it opens what is proven safe, and guesses only when it must. */
import type { Coordinate } from '../model/layout.ts';
import { analyse } from './analyse.ts';
import { bestGuess } from './guessing/bestGuess.ts';
import { CLOSED, type Position } from './position.ts';

/** The cells that are proven safe, or else one guess. None if every closed cell is a mine: the game is won. */
export function chooseMoves(position: Position): Coordinate[] {
  const analysis = analyse(position);
  const { cells, columnCount } = position;
  const safe: Coordinate[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] !== CLOSED || analysis.probabilities[index] > 0) continue;
    safe.push({ row: Math.floor(index / columnCount), column: index % columnCount });
  }
  if (safe.length > 0) return safe;
  const guess = bestGuess(position, analysis);
  return guess ? [guess] : [];
}
