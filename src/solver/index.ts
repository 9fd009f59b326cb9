export type { Coordinate, MineLayout } from '../model/layout.ts';
export { type Analysis, analyse } from './analyse.ts';
export { generateNoGuess, type NoGuessRequest } from './generating/generateNoGuess.ts';
export type { Grade } from './generating/grade.ts';
export { chooseMoves } from './guessing/chooseMoves.ts';
export type { Position } from './position.ts';
