/**
 * A game as it is stored: its mines and its moves are each one string of whole numbers in base 45, lowest digit first.
 * A number's last digit comes from the first half of DIGITS and any other from the second, so no separator is needed.
 */
import * as v from 'valibot';
import type { SavedGame, TimedMove } from '../history/savedGame.ts';
import type { BoardSize, Coordinate } from '../model/layout.ts';
import { gameChecks, gameEntries } from './schemas.ts';
import { type Format, hashOf } from './versioned.ts';

/** Printable ASCII that JSON need not escape. On an Expert board, a move's cell and kind fit in two digits. */
const DIGITS = Array.from({ length: 91 }, (_, index) => String.fromCharCode(35 + index))
  .join('')
  .replace('\\', '');
const BASE = DIGITS.length / 2;
/** A move is two numbers: its cell × 4 + its kind, and the time since the last. `option` switches question marks. */
const KINDS = ['open', 'mark', 'chord', 'option'] as const;

export type PackedGame = Omit<SavedGame, 'version' | 'mines' | 'moves'> & { version: 2; mines?: string; moves: string };

export function pack(game: SavedGame): PackedGame {
  const cellOf = ({ row, column }: Coordinate): number => row * game.columnCount + column;
  let moves = '';
  let lastTime = 0;
  for (const move of game.moves) {
    if (move.questionMarks !== undefined)
      moves += encodeNumber(Number(move.questionMarks) * 4 + KINDS.indexOf('option'));
    moves += encodeNumber(cellOf(move) * 4 + KINDS.indexOf(move.kind)) + encodeNumber(move.time - lastTime);
    lastTime = move.time;
  }
  const mines = game.mines?.map((mine) => encodeNumber(cellOf(mine))).join('');
  return { ...game, version: 2, trace: undefined, mines, moves };
}

/** The same for two copies of a game if they have the same moves, whenever those were made. */
export function hashOfMoves({ moves }: SavedGame): string {
  return hashOf(moves.map(({ kind, row, column }) => [kind, row, column]).join());
}

/** The same for two games on one layout. */
export function hashOfMines({ rowCount, columnCount, mines = [] }: BoardSize & Pick<SavedGame, 'mines'>): string {
  const cells = mines.map(({ row, column }) => row * columnCount + column).sort((a, b) => a - b);
  return hashOf([rowCount, columnCount, cells].join());
}

const coordinateOf = (cell: number, { columnCount }: BoardSize): Coordinate => ({
  row: Math.floor(cell / columnCount),
  column: cell % columnCount,
});

function unpack(packed: PackedGame): SavedGame {
  const mines =
    packed.mines === undefined ? undefined : decodeNumbers(packed.mines).map((cell) => coordinateOf(cell, packed));
  return { ...packed, version: 1, mines, moves: unpackMoves(packed.moves, packed) };
}

export function unpackMoves(text: string, size: BoardSize): TimedMove[] {
  const numbers = decodeNumbers(text);
  const moves: TimedMove[] = [];
  let time = 0;
  let questionMarks: boolean | undefined;
  for (let index = 0; index < numbers.length; index++) {
    const kind = KINDS[numbers[index] % 4];
    const value = Math.floor(numbers[index] / 4);
    if (kind === 'option') {
      questionMarks = value > 0;
      continue;
    }
    const { row, column } = coordinateOf(value, size);
    index++;
    time += numbers[index];
    moves.push(questionMarks === undefined ? { kind, row, column, time } : { kind, row, column, time, questionMarks });
    questionMarks = undefined;
  }
  return moves;
}

export function encodeNumber(number: number): string {
  return number < BASE ? DIGITS[number] : DIGITS[BASE + (number % BASE)] + encodeNumber(Math.floor(number / BASE));
}

/** A bad character or an unfinished number gives NaN, which fails the game's checks. */
export function decodeNumbers(text: string): number[] {
  const numbers: number[] = [];
  let number = 0;
  let weight = 1;
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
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
