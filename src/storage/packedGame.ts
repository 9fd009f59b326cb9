/**
 * A game as it is kept: a saved game whose mines and moves are each one text. The text is a row of whole numbers in
 * base 45, lowest digit first. A number's last digit is a sign from the first half of DIGITS, any other from the second.
 */
import * as v from 'valibot';
import type { SavedGame, TimedMove } from '../history/savedGame.ts';
import type { Coordinate } from '../model/layout.ts';
import { gameChecks, gameEntries } from './schemas.ts';
import { type Format, hashOf } from './versioned.ts';

/** Printable ASCII that JSON need not escape. Any cell of Expert with its kind of move is two digits. */
const DIGITS = Array.from({ length: 91 }, (_, index) => String.fromCharCode(35 + index))
  .join('')
  .replace('\\', '');
const BASE = DIGITS.length / 2;
/** The last is no move: it sets the question-mark option for the move that follows. */
const KINDS = ['open', 'mark', 'chord', 'option'] as const;

export type PackedGame = Omit<SavedGame, 'version' | 'mines' | 'moves'> & { version: 2; mines?: string; moves: string };

export function pack(game: SavedGame): PackedGame {
  const cellOf = ({ row, column }: Coordinate): number => row * game.columnCount + column;
  let [moves, before] = ['', 0];
  for (const move of game.moves) {
    if (move.questionMarks !== undefined) moves += digitsOf(Number(move.questionMarks) * 4 + KINDS.indexOf('option'));
    moves += digitsOf(cellOf(move) * 4 + KINDS.indexOf(move.kind)) + digitsOf(move.time - before);
    before = move.time;
  }
  return {
    ...game,
    version: 2,
    trace: undefined,
    mines: game.mines?.map((mine) => digitsOf(cellOf(mine))).join(''),
    moves,
  };
}

/** The same for two copies of a game if they have the same moves, whenever those were made. */
export function hashOfMoves({ moves }: SavedGame): string {
  return hashOf(moves.map(({ kind, row, column }) => [kind, row, column]).join());
}

function unpack(packed: PackedGame): SavedGame {
  const placeOf = (cell: number): Coordinate => ({
    row: Math.floor(cell / packed.columnCount),
    column: cell % packed.columnCount,
  });
  const numbers = numbersIn(packed.moves);
  const moves: TimedMove[] = [];
  let [time, questionMarks]: [number, boolean?] = [0];
  for (let index = 0; index < numbers.length; index++) {
    const [kind, value] = [KINDS[numbers[index] % 4], Math.floor(numbers[index] / 4)];
    if (kind === 'option') questionMarks = value > 0;
    else {
      const { row, column } = placeOf(value);
      time += numbers[++index];
      moves.push(
        questionMarks === undefined ? { kind, row, column, time } : { kind, row, column, time, questionMarks },
      );
      questionMarks = undefined;
    }
  }
  return {
    ...packed,
    version: 1,
    mines: packed.mines === undefined ? undefined : numbersIn(packed.mines).map(placeOf),
    moves,
  };
}

export function digitsOf(number: number): string {
  return number < BASE ? DIGITS[number] : DIGITS[BASE + (number % BASE)] + digitsOf(Math.floor(number / BASE));
}

/** A stray sign or a number that breaks off gives NaN, which the game's checks refuse. */
export function numbersIn(text: string): number[] {
  const numbers: number[] = [];
  let [number, weight] = [0, 1];
  for (const sign of text) {
    const digit = DIGITS.indexOf(sign);
    number += digit < 0 ? Number.NaN : (digit % BASE) * weight;
    weight *= BASE;
    if (digit >= BASE) continue;
    numbers.push(number);
    number = 0;
    weight = 1;
  }
  return weight > 1 ? [...numbers, Number.NaN] : numbers;
}

export const packedGameFormat: Format<SavedGame> = {
  version: 2,
  schema: v.pipe(
    v.object({ version: v.literal(2), ...gameEntries, mines: v.optional(v.string()), moves: v.string() }),
    v.transform(unpack),
    ...gameChecks,
  ),
};
