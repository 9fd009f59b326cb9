/** Results with every figure worked out, so that a view has only to word them. */

import { type Rates, withRates } from '../../history/figures.ts';
import {
  bestTimes,
  boardKey,
  groupByBoard,
  isTimedWin,
  levelOf,
  type Result,
  type Statistics,
  statisticsOf,
} from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import type { Level } from '../../model/settings.ts';
import { isoDate } from '../../session/parts/defaults.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { lastExport } from '../backup/backup.ts';
import { readRestarts } from '../unfinished/restarts.ts';

/** So many of the latest games, and of each board's latest wins, are given. */
const LATEST = 50;

export type PastGame = Result & Rates;

interface BoardStatistics extends Board, Statistics {
  readonly restarts: number;
}

export interface BoardHistory extends BoardStatistics {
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
  /** The games played here since then, and the date of the first. */
  readonly unexported: { readonly count: number; readonly since: number | undefined };
  /** False if the system may clear the store unasked, as a browser may. */
  readonly isPersistent: boolean;
}

export interface BoardRecords extends BoardStatistics {
  readonly level: Level | null;
  readonly bestTimes: { rank: number; seconds: number; bbbv: number; clicks: number; date: string }[];
}

export async function readHistory({ store, archive, openGames }: KeptGames): Promise<History> {
  // This moves to the archive any game that ended just as its window was closed.
  await openGames.list();
  const persistence = store.raw.isPersistent?.().catch(() => false);
  const [results, sessions, exported, isPersistent = true] = await Promise.all([
    archive.results(),
    readRestarts(store),
    lastExport(store),
    persistence,
  ]);
  const boards = groupByBoard(results).map((group) => {
    const [{ rowCount, columnCount, mineCount, kind }] = group;
    const wins = group.filter(isTimedWin);
    const restarts = sessions.reduce((sum, { counts }) => sum + (counts[boardKey(group[0])] ?? 0), 0);
    const times = { bestTimes: bestTimes(wins).map(withRates), latestWins: wins.slice(-LATEST).map(withRates) };
    return { rowCount, columnCount, mineCount, kind, ...statisticsOf(group), restarts, ...times };
  });
  const playedHere = results.filter(({ imported }) => !imported);
  const unexported = playedHere.filter(({ date }) => date > (exported ?? -1));
  return {
    boards,
    recent: playedHere.slice(-LATEST).reverse().map(withRates),
    lastExport: exported,
    unexported: { count: unexported.length, since: unexported[0]?.date },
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
