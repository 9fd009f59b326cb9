import { LEVELS, type Level } from '../model/settings.ts';
import { toSeconds } from './Stopwatch.ts';
import type { Board } from './savedGame.ts';

const TABLE_LENGTH = 10;

/** What is kept of every finished game, for ever. Records and statistics are worked out from these. */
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
}

export interface RankedResult extends Result {
  readonly rank: number;
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  /** Practice games, which count towards nothing else here. */
  readonly practice: number;
}

export function boardKey({ rowCount, columnCount, mineCount, kind }: Board): string {
  return `${rowCount}x${columnCount}/${mineCount}/${kind}`;
}

export function levelOf({ rowCount, columnCount, mineCount }: Omit<Board, 'kind'>): Level | undefined {
  return (Object.keys(LEVELS) as Level[]).find((name) => {
    const level = LEVELS[name];
    return level.rowCount === rowCount && level.columnCount === columnCount && level.mineCount === mineCount;
  });
}

/** The results of each board, in their own order. The levels come first, then the custom boards by size. */
export function groupByBoard(results: readonly Result[]): Result[][] {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    const key = boardKey(result);
    const group = groups.get(key) ?? [];
    group.push(result);
    groups.set(key, group);
  }
  const isCustom = (board: Board): number => Number(!levelOf(board));
  return [...groups.values()].sort(
    ([a], [b]) =>
      isCustom(a) - isCustom(b) ||
      a.rowCount * a.columnCount - b.rowCount * b.columnCount ||
      a.mineCount - b.mineCount ||
      b.kind.localeCompare(a.kind),
  );
}

/** The best times among one board's results. Equal times share a rank, and at the cut the earlier one stays. */
export function bestTimes(results: readonly Result[]): RankedResult[] {
  const best = results
    .filter((result) => result.won && result.ranked)
    .sort((a, b) => toSeconds(a.time) - toSeconds(b.time) || a.date - b.date)
    .slice(0, TABLE_LENGTH);
  const rankOf = (time: number): number => best.findIndex((other) => toSeconds(other.time) === toSeconds(time)) + 1;
  return best.map((result) => ({ ...result, rank: rankOf(result.time) }));
}

/** Takes one board's results, oldest first. */
export function statisticsOf(results: readonly Result[]): Statistics {
  const ranked = results.filter((result) => result.ranked);
  let currentStreak = 0;
  let bestStreak = 0;
  for (const { won } of ranked) {
    currentStreak = won ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
  }
  const won = ranked.filter((result) => result.won).length;
  return { played: ranked.length, won, currentStreak, bestStreak, practice: results.length - ranked.length };
}
