import { LEVELS, type Level } from '../model/settings.ts';
import type { GameFigures, Rates } from './figures.ts';
import { toSeconds } from './Stopwatch.ts';
import { type Board, isFlagless, type SavedGame } from './savedGame.ts';
import { groupsOf } from './statistics.ts';

const BEST_TIMES_COUNT = 10;

/** The summary that is stored for every finished game. Records and statistics are worked out from these. */
export interface Result extends Board {
  readonly version: 1;
  readonly id: string;
  /** When the game ended, in milliseconds since 1970. */
  readonly date: number;
  readonly won: boolean;
  readonly ranked: boolean;
  readonly time: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly clicks: number;
  /** A daily board's date, and how many minutes the player's clock was behind UTC. */
  readonly day?: string;
  readonly zone?: number;
  readonly challenge?: boolean;
  /** The player gave the game up, which counts as a loss. */
  readonly gaveUp?: boolean;
  /** Absent from the results of earlier releases, until it has been worked out from their moves. */
  readonly flagless?: boolean;
  readonly stopped?: boolean;
  /** Stands in for the date in the order of play, if the clock had been put back since an earlier game. */
  readonly order?: number;
  readonly imported?: ImportDetails;
}

export type PastGame = Result & Rates;

/** What is known of a game from a file. */
export interface ImportDetails extends Pick<SavedGame, 'player' | 'wallTime' | 'mode'> {
  /** The id of its import, and the name of what was imported. */
  readonly batch: string;
  readonly source: string;
  /** Whether it is someone else's game. */
  readonly theirs?: boolean;
  /** The code page that the player picked for the name, if any. */
  readonly encoding?: string;
}

export function resultOf(game: SavedGame, figures: GameFigures, date: number): Result {
  const { rowCount, columnCount, mineCount, kind, ranked } = game;
  const { outcome, time, bbbv, solvedBbbv, clicks } = figures;
  const won = outcome === 'won';
  const id = `${game.id}-${won ? 'won' : 'lost'}`;
  const board = { rowCount, columnCount, mineCount, kind };
  const ending = { won, ...(outcome === 'unfinished' && { gaveUp: true }) };
  const style = { flagless: isFlagless(game), ...(game.stopped && { stopped: true }) };
  return { version: 1, id, date, ...board, ...ending, ranked, time, bbbv, solvedBbbv, clicks, ...style };
}

/** Whether the coach can judge it: no move ended a game that was given up, and no odds hold where the mines moved. */
export function canBeJudged({ gaveUp, imported }: Result): boolean {
  return !gaveUp && imported?.mode !== 'lucky';
}

/** Whether it was played fairly on a new board, here or, by what its file says, in another program. */
export function isUnaided({ ranked, imported }: Result): boolean {
  return imported ? !imported.mode : ranked;
}

/** A win by the first click alone says nothing of speed, and its 0.00 s could never be beaten. */
export function isTimedWin(result: Result): boolean {
  return result.won && setsRecords(result) && !isWonByFirstClick(result);
}

/** Personal bests count the player's own imports too. */
export function countsForBests(result: Result): boolean {
  const { won, imported } = result;
  return imported ? won && !imported.theirs && !imported.mode && !isWonByFirstClick(result) : isTimedWin(result);
}

const isWonByFirstClick = ({ time, bbbv }: Result): boolean => time === 0 && bbbv === 1;

/** A daily board or a challenge may be known from other players, so even a first attempt at it sets no record. */
function setsRecords({ ranked, day, challenge }: Result): boolean {
  return ranked && !day && !challenge;
}

export interface RankedResult extends Result {
  readonly rank: number;
}

export function boardKey({ rowCount, columnCount, mineCount, kind }: Board): string {
  return `${rowCount}x${columnCount}/${mineCount}/${kind}`;
}

/** The Beginner board of the community's rankings. */
export const SMALL_BEGINNER = { rowCount: 8, columnCount: 8, mineCount: 10 } as const;

const isSameSize = (a: Omit<Board, 'kind'>, b: Omit<Board, 'kind'>): boolean =>
  a.rowCount === b.rowCount && a.columnCount === b.columnCount && a.mineCount === b.mineCount;

export const isSmallBeginner = (board: Omit<Board, 'kind'>): boolean => isSameSize(board, SMALL_BEGINNER);

export function levelOf(board: Omit<Board, 'kind'>): Level | undefined {
  return isSmallBeginner(board)
    ? 'beginner'
    : (Object.keys(LEVELS) as Level[]).find((name) => isSameSize(board, LEVELS[name]));
}

/** The best times among one board's results. Equal times share a rank, and the earlier game is listed first. */
export function bestTimes(results: readonly Result[]): RankedResult[] {
  const best = results
    .filter(isTimedWin)
    .sort((a, b) => toSeconds(a.time) - toSeconds(b.time) || a.date - b.date)
    .slice(0, BEST_TIMES_COUNT);
  const rankOf = (time: number): number => best.findIndex((other) => toSeconds(other.time) === toSeconds(time)) + 1;
  return best.map((result) => ({ ...result, rank: rankOf(result.time) }));
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  /** The rest count towards nothing else here. `daily` and `challenges` are the first, unaided attempts. */
  readonly practice: number;
  readonly daily: number;
  readonly challenges: number;
  readonly imported: number;
}

/** Groups results by board, keeping their order. The standard levels come first, then the custom boards by size. */
export function groupByBoard(results: readonly Result[]): Result[][] {
  const isCustom = (board: Board): number => Number(!levelOf(board));
  // As `boardKey`, but a number is much quicker to make and to look up than a text.
  const keyOf = ({ rowCount, columnCount, mineCount, kind }: Board): number =>
    ((mineCount * 256 + rowCount) * 256 + columnCount) * (kind === 'ordinary' ? 1 : -1);
  return groupsOf(results, keyOf).sort(
    ([a], [b]) =>
      isCustom(a) - isCustom(b) ||
      a.rowCount * a.columnCount - b.rowCount * b.columnCount ||
      a.mineCount - b.mineCount ||
      b.kind.localeCompare(a.kind),
  );
}

/** Takes one board's results, oldest first. */
export function statisticsOf(results: readonly Result[]): Statistics {
  const ranked = results.filter(setsRecords);
  let currentStreak = 0;
  let bestStreak = 0;
  for (const { won } of ranked) {
    currentStreak = won ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
  }
  const count = (isCounted: (result: Result) => unknown): number => results.filter(isCounted).length;
  return {
    played: ranked.length,
    won: count((result) => result.won && setsRecords(result)),
    currentStreak,
    bestStreak,
    practice: count((result) => !result.ranked && !result.imported),
    daily: count((result) => result.ranked && result.day),
    challenges: count((result) => result.ranked && result.challenge),
    imported: count((result) => result.imported),
  };
}
