/** Results with every figure worked out, so that a view has only to word them. */

import { dayAt, momentOf } from '../../history/days.ts';
import { withRates } from '../../history/figures.ts';
import {
  bestTimes,
  boardKey,
  groupByBoard,
  isTimedWin,
  levelOf,
  type PastGame,
  type Result,
  type Statistics,
  statisticsOf,
} from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import { sum } from '../../history/statistics.ts';
import type { Level } from '../../model/settings.ts';
import { isoDate } from '../../session/parts/defaults.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { coveredUntil, lastExport, unexportedOf } from '../backup/backup.ts';
import { readRestarts } from '../unfinished/restarts.ts';
import { type BestKind, bestsOf, type PersonalBests } from './bests.ts';

/** So many of the latest games, and of each board's latest wins, are given. */
const LATEST = 50;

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
  /** The games played here on today's date, oldest first. */
  readonly today: readonly PastGame[];
  /** The player's own, on all boards, newest first. */
  readonly recent: readonly PastGame[];
  /** When a backup was last made, in milliseconds since 1970. */
  readonly lastExport: number | undefined;
  /** The games played here since then, and the date of the first. */
  readonly unexported: { readonly count: number; readonly since: number | undefined };
  /** False if the system may clear the store unasked, as a browser may. */
  readonly isPersistent: boolean;
}

interface BestEntry extends Pick<PastGame, 'id' | 'seconds' | 'bbbv' | 'clicks' | 'speed' | 'efficiency' | 'flagless'> {
  readonly date: string;
  readonly imported: boolean;
  readonly stopped: boolean;
}

export interface BoardRecords extends BoardStatistics, Pick<PersonalBests, 'averages'> {
  readonly bests: Record<BestKind | 'byBbbv', BestEntry[]>;
  readonly level: Level | null;
  readonly bestTimes: { rank: number; seconds: number; bbbv: number; clicks: number; date: string }[];
}

export const readHistory = (kept: KeptGames, now: number): Promise<History> => readWith(() => ({}), kept, now);

/** The history, with what `more` adds to each board from its results. */
async function readWith<More>(
  more: (group: Result[]) => More,
  { store, archive, openGames }: KeptGames,
  now: number,
): Promise<History & { boards: (BoardHistory & More)[] }> {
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
    return { rowCount, columnCount, mineCount, kind, ...statisticsOf(group), restarts, ...times, ...more(group) };
  });
  const playedHere = results.filter(({ imported }) => !imported);
  const unexported = unexportedOf(playedHere, await coveredUntil(store));
  const midnight = momentOf(`${dayAt(now)}T00:00:00`);
  return {
    boards,
    today: playedHere.filter(({ date }) => date >= midnight && date <= now).map(withRates),
    recent: playedHere.slice(-LATEST).reverse().map(withRates),
    lastExport: exported,
    unexported: { count: unexported.length, since: unexported[0]?.date },
    isPersistent,
  };
}

/** The history with each board's bests, which take longer to work out. */
export interface Records extends History {
  readonly boards: readonly (BoardHistory & PersonalBests)[];
  /** The best times of the three levels, and their sum: once for each size of Beginner that has one. */
  readonly sums: readonly { readonly seconds: number; readonly games: readonly PastGame[] }[];
}

export async function readRecords(kept: KeptGames, now: number): Promise<Records> {
  const history = await readWith(bestsOf, kept, now);
  return { ...history, sums: sumsOf(history.boards) };
}

function sumsOf(boards: Records['boards']): Records['sums'] {
  const bestsAt = (level: Level): PastGame[] =>
    boards.flatMap((board) =>
      levelOf(board) === level && board.kind === 'ordinary' ? board.bests.time.slice(0, 1) : [],
    );
  const larger = [...bestsAt('intermediate'), ...bestsAt('expert')];
  return (larger.length === 2 ? bestsAt('beginner') : []).map((beginner) => {
    const games = [beginner, ...larger];
    return { seconds: sum(games, ({ seconds }) => Math.round(seconds * 100)) / 100, games };
  });
}

function entryOf({
  id,
  seconds,
  bbbv,
  clicks,
  speed,
  efficiency,
  flagless,
  date,
  imported,
  stopped = false,
}: PastGame): BestEntry {
  return {
    id,
    seconds,
    bbbv,
    clicks,
    speed,
    efficiency,
    flagless,
    date: isoDate(date),
    imported: imported !== undefined,
    stopped,
  };
}

export function recordsOf({ boards }: Records): BoardRecords[] {
  return boards.map(({ bestTimes: best, bests, latestWins: _, pastBests: __, ...board }) => ({
    level: levelOf(board) ?? null,
    ...board,
    bests: Object.fromEntries(
      Object.entries(bests).map(([kind, list]) => [kind, list.map(entryOf)]),
    ) as BoardRecords['bests'],
    bestTimes: best.map(({ rank, seconds, bbbv, clicks, date }) => ({
      rank,
      seconds,
      bbbv,
      clicks,
      date: isoDate(date),
    })),
  }));
}
