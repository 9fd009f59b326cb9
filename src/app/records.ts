/** Results with every figure worked out, so that a view has only to word them. */
import { efficiencyOf, type GameFigures, measureGame, speedOf } from '../history/figures.ts';
import { bestTimes, groupByBoard, levelOf, type Result, type Statistics, statisticsOf } from '../history/results.ts';
import { toSeconds } from '../history/Stopwatch.ts';
import type { Board, SavedGame } from '../history/savedGame.ts';
import type { Level } from '../model/settings.ts';
import { RECENT_REPLAYS } from '../storage/Archive.ts';
import { isoDate } from './defaults.ts';

const LATEST_WINS = 50;

/** `seconds` is cut to the hundredth. `speed` is 3BV/s, which a game that one click ended lacks. */
type Rates = { readonly seconds: number; readonly speed?: number; readonly efficiency?: number };

/** `place` is the one that the game has taken among the best times. */
export type GameResult = GameFigures & Rates & { readonly place?: number };
export type PastGame = Result & Rates;

export interface BoardHistory extends Board, Statistics {
  readonly bestTimes: readonly (PastGame & { readonly rank: number })[];
  /** Ranked ones, oldest first. */
  readonly latestWins: readonly PastGame[];
}

export interface History {
  readonly boards: readonly BoardHistory[];
  /** On all boards, newest first. */
  readonly recent: readonly PastGame[];
}

export interface BoardRecords extends Board, Statistics {
  readonly level: Level | null;
  readonly bestTimes: { rank: number; seconds: number; bbbv: number; clicks: number; date: string }[];
}

function withRates<Game extends Pick<Result, 'time' | 'solvedBbbv' | 'clicks'>>(game: Game): Game & Rates {
  return { ...game, seconds: toSeconds(game.time), speed: speedOf(game), efficiency: efficiencyOf(game) };
}

export function resultOf(game: SavedGame, place: number | undefined): GameResult {
  return { ...withRates(measureGame(game)), place };
}

/** Takes all the results, oldest first. */
export function historyOf(results: readonly Result[]): History {
  const boards = groupByBoard(results).map((group) => {
    const [{ rowCount, columnCount, mineCount, kind }] = group;
    const wins = group.filter(({ won, ranked }) => won && ranked);
    const times = { bestTimes: bestTimes(wins).map(withRates), latestWins: wins.slice(-LATEST_WINS).map(withRates) };
    return { rowCount, columnCount, mineCount, kind, ...statisticsOf(group), ...times };
  });
  return { boards, recent: results.slice(-RECENT_REPLAYS).reverse().map(withRates) };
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
