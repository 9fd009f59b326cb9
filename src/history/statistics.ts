import { boardKey, levelOf, type Result, setsRecords } from './results.ts';
import type { Board } from './savedGame.ts';

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  /** Practice games, daily boards and challenges, which count towards nothing else here. */
  readonly practice: number;
  /** Games from files, which count towards nothing here either. */
  readonly imported: number;
}

/** Groups results by board, keeping their order. The standard levels come first, then the custom boards by size. */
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

/** Takes one board's results, oldest first. */
export function statisticsOf(results: readonly Result[]): Statistics {
  const ranked = results.filter(setsRecords);
  let currentStreak = 0;
  let bestStreak = 0;
  for (const { won } of ranked) {
    currentStreak = won ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
  }
  const won = ranked.filter((result) => result.won).length;
  const imported = results.filter((result) => result.imported).length;
  return {
    played: ranked.length,
    won,
    currentStreak,
    bestStreak,
    practice: results.length - ranked.length - imported,
    imported,
  };
}
