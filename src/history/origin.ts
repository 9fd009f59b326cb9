/** Where a game came from. That alone decides whether it is ranked and whether it counts as no-guess. */
import type { Coordinate } from '../model/layout.ts';
import type { Move } from '../model/ReadonlyModel.ts';

/** `dealt`: random mines. `seed`: mines that a seed or a range of 3BV chose. `given`: from a link, a file or a program. `replay`: continued from another game. */
export const ORIGINS = ['dealt', 'seed', 'daily', 'challenge', 'retry', 'given', 'replay'] as const;

export interface Origin {
  readonly kind: (typeof ORIGINS)[number];
  /** The cell from which the board needs no guess, if it has one. */
  readonly safeStart?: Coordinate;
  /** The start is safe, but the rest of the board is an ordinary one. */
  readonly mayNeedGuess?: boolean;
  /** That of a no-guess board, if one was asked for. */
  readonly grade?: 'easy' | 'medium' | 'hard';
  /** How many of the first moves were made for the player, to set a position up. */
  readonly setUp?: number;
  /** A daily board's date, such as `2027-01-31`. */
  readonly day?: string;
  /** The result to beat, if the board is a challenge. */
  readonly rival?: Rival;
  /** The moves of an earlier game on this board, to race against, packed as they are stored. */
  readonly ghost?: string;
  /** Set on the one attempt at a daily board or a challenge that counts. It becomes the game's id in every window. */
  readonly attempt?: string;
}

export interface Rival {
  /** In milliseconds. */
  readonly time: number;
  readonly clicks: number;
  /** When each further twentieth of the safe cells was open, in 255ths of the time. */
  readonly pace: number[];
  /** Whether the game was practice. */
  readonly aided: boolean;
  /** Present in an answer: the time of the challenge that it answers. */
  readonly answers?: number;
  /** The rest of that challenge. An answer from an earlier release lacks it. */
  readonly challenger?: { readonly clicks: number; readonly aided: boolean };
  /** Present in an answer that hit a mine: the per cent of the safe cells that were open. */
  readonly lostAt?: number;
}

export type BoardKind = 'ordinary' | 'no-guess';

/** Only a game on a board that is new to its player counts. */
export function isRanked({ kind, attempt }: Origin): boolean {
  return kind === 'dealt' || attempt !== undefined;
}

/** A board needs no guess only from its safe start. */
export function boardKindOf({ safeStart, mayNeedGuess }: Origin, moves: readonly Move[]): BoardKind {
  if (!safeStart || mayNeedGuess) return 'ordinary';
  const first = firstOpenOf(moves) ?? safeStart;
  return first.row === safeStart.row && first.column === safeStart.column ? 'no-guess' : 'ordinary';
}

/** A game from a file has no origin, so one is worked out from its other fields. */
export function originOf(game: { origin?: Origin; ranked: boolean; kind: BoardKind; moves: readonly Move[] }): Origin {
  const safeStart = game.kind === 'no-guess' ? firstOpenOf(game.moves) : undefined;
  return game.origin ?? { kind: game.ranked ? 'dealt' : 'given', safeStart };
}

export function firstOpenOf(moves: readonly Move[]): Coordinate | undefined {
  const first = moves.find(({ kind }) => kind === 'open');
  return first && { row: first.row, column: first.column };
}

/** The result that the player is trying to beat. There is none on the board of an answer, whose contest is over. */
export function challengeOf({ rival }: Partial<Origin> = {}): Rival | undefined {
  return rival?.answers === undefined ? rival : undefined;
}

/** The fields that mark a game in a list as a daily board or a challenge. */
export function contestOf({ day, rival }: Partial<Origin> = {}): { day?: string; challenge?: boolean } {
  if (day) return { day };
  return rival ? { challenge: true } : {};
}
