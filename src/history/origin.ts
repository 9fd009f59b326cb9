/** Where a game came from. Whether it is ranked, and whether it is called no-guess, follow from that here alone. */
import type { Coordinate } from '../model/layout.ts';
import type { Move } from '../model/ReadonlyModel.ts';

/** `given`: a link, a file or a program's layout. `replay`: taken up from a move of another game. */
export const ORIGINS = ['dealt', 'seed', 'daily', 'retry', 'given', 'replay'] as const;

export interface Origin {
  readonly kind: (typeof ORIGINS)[number];
  /** The cell from which the board needs no guess, if it has one. */
  readonly safeStart?: Coordinate;
  /** A moment of a daily board's day, in milliseconds since 1970. */
  readonly date?: number;
}

export type BoardKind = 'ordinary' | 'no-guess';

/** Only a board that nobody could have known can set a record. */
export function isRanked({ kind }: Origin): boolean {
  return kind === 'dealt';
}

/** A board needs no guess only from its safe start. */
export function boardKindOf({ safeStart }: Origin, moves: readonly Move[]): BoardKind {
  const first = firstOpenOf(moves) ?? safeStart;
  return safeStart && first?.row === safeStart.row && first.column === safeStart.column ? 'no-guess' : 'ordinary';
}

/** A file does not say where its game came from, so that is worked out from what it does say. */
export function originOf(game: { origin?: Origin; ranked: boolean; kind: BoardKind; moves: readonly Move[] }): Origin {
  const safeStart = game.kind === 'no-guess' ? firstOpenOf(game.moves) : undefined;
  return game.origin ?? { kind: game.ranked ? 'dealt' : 'given', safeStart };
}

export function firstOpenOf(moves: readonly Move[]): Coordinate | undefined {
  const first = moves.find(({ kind }) => kind === 'open');
  return first && { row: first.row, column: first.column };
}
