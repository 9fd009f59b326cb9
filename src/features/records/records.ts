/** Results with every figure worked out, so that a view has only to word them. */

import { type Rates, withRates } from '../../history/figures.ts';
import {
  bestTimes,
  groupByBoard,
  levelOf,
  type Result,
  type Statistics,
  setsRecords,
  statisticsOf,
} from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import type { Level } from '../../model/settings.ts';
import { isoDate } from '../../session/parts/defaults.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { lastExport } from '../backup/backup.ts';

/** So many of the latest games, and of each board's latest wins, are given. */
const LATEST = 50;

export type PastGame = Result & Rates;

export interface BoardHistory extends Board, Statistics {
  readonly bestTimes: readonly (PastGame & { readonly rank: number })[];
  /** Ranked ones, oldest first. */
  readonly latestWins: readonly PastGame[];
}

export interface History {
  readonly boards: readonly BoardHistory[];
  /** The player's own, on all boards, newest first. */
  readonly recent: readonly PastGame[];
  /** When a backup was last made, in milliseconds since 1970. */
  readonly lastExport: number | undefined;
  /** False if the system may clear the store unasked, as a browser may. */
  readonly isPersistent: boolean;
}

export interface BoardRecords extends Board, Statistics {
  readonly level: Level | null;
  readonly bestTimes: { rank: number; seconds: number; bbbv: number; clicks: number; date: string }[];
}

export async function readHistory({ store, archive, openGames }: KeptGames): Promise<History> {
  // This moves to the archive any game that ended just as its window was closed.
  await openGames.list();
  const persistence = store.raw.isPersistent?.().catch(() => false);
  const [results, exported, isPersistent = true] = await Promise.all([
    archive.results(),
    lastExport(store),
    persistence,
  ]);
  const boards = groupByBoard(results).map((group) => {
    const [{ rowCount, columnCount, mineCount, kind }] = group;
    const wins = group.filter((result) => result.won && setsRecords(result));
    const times = { bestTimes: bestTimes(wins).map(withRates), latestWins: wins.slice(-LATEST).map(withRates) };
    return { rowCount, columnCount, mineCount, kind, ...statisticsOf(group), ...times };
  });
  return {
    boards,
    recent: results
      .filter(({ imported }) => !imported)
      .slice(-LATEST)
      .reverse()
      .map(withRates),
    lastExport: exported,
    isPersistent,
  };
}

export function recordsOf({ boards }: History): BoardRecords[] {
  return boards.map(({ bestTimes: best, latestWins: _, ...board }) => ({
    level: levelOf(board) ?? null,
    ...board,
    bestTimes: best.map(({ rank, seconds, bbbv, clicks, date }) => ({
      rank,
      seconds,
      bbbv,
      clicks,
      date: isoDate(date),
    })),
  }));
}
