/** Everything on the Progress page, so that a view has only to word it. */

import { CAUSES, type Cause } from '../../coach/causes.ts';
import { csvText } from '../../formats/text.ts';
import { withRates } from '../../history/figures.ts';
import { groupByBoard, isUnaided, levelOf, type Result } from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import type { Level } from '../../model/settings.ts';
import { isoDate } from '../../session/parts/defaults.ts';
import type { DrillAnswer } from '../drills/stored.ts';
import type { Judge } from '../judging/Judge.ts';
import { type Skills, skillsOf } from './skills.ts';
import { type Trend, trendOf } from './trends.ts';

/** So many of the latest losses of each cause are listed. */
const LISTED = 8;

export interface Losses {
  /** Of the losses that have been judged, practice included. */
  readonly causes: Readonly<Record<Cause, number>>;
  /** All but those to luck. */
  readonly avoidable: number;
}

/** The trend leaves out the games that were practice, and `counted` is the number of the rest. */
export interface BoardProgress extends Board, Trend, Losses {
  readonly level: Level | null;
  readonly counted: number;
  /** Newest first. */
  readonly latestLosses: Readonly<Record<Cause, readonly { readonly id: string; readonly date: number }[]>>;
}

export interface Progress extends Losses, Skills {
  /** All that are summed up here. */
  readonly games: number;
  readonly boards: readonly BoardProgress[];
  readonly drills: { readonly answered: number; readonly right: number };
}

export function progressOf(
  results: readonly Result[],
  judge: Judge,
  answers: readonly DrillAnswer[],
  today: number,
): Progress {
  const { causes: causeOf } = judge.judgements;
  function perCause<Value>(games: readonly Result[], sum: (lost: Result[]) => Value): Record<Cause, Value> {
    const lost = new Map(CAUSES.map((cause) => [cause, [] as Result[]]));
    for (const game of games) if (!game.won) lost.get(causeOf[game.id])?.push(game);
    return Object.fromEntries([...lost].map(([cause, some]) => [cause, sum(some)])) as Record<Cause, Value>;
  }
  function lossesOf(games: readonly Result[]): Losses {
    const causes = perCause(games, ({ length }) => length);
    return { causes, avoidable: Object.values(causes).reduce((sum, count) => sum + count, -causes.luck) };
  }

  const boards = groupByBoard(results).map((games): BoardProgress => {
    const [{ rowCount, columnCount, mineCount, kind }] = games;
    const counted = games.filter(isUnaided);
    const latestLosses = perCause(games, (lost) =>
      lost
        .slice(-LISTED)
        .reverse()
        .map(({ id, date }) => ({ id, date })),
    );
    const board = { level: levelOf(games[0]) ?? null, rowCount, columnCount, mineCount, kind };
    return { ...board, counted: counted.length, ...trendOf(counted, today), ...lossesOf(games), latestLosses };
  });
  const drills = { answered: answers.length, right: answers.filter(({ right }) => right).length };
  return { games: results.length, ...lossesOf(results), ...skillsOf(judge.assessed(results)), drills, boards };
}

/** A line for each game, for a spreadsheet. */
export function resultsCsv(results: readonly Result[], { judgements }: Judge): string {
  const lines = results
    .map(withRates)
    .map((game) => [
      isoDate(game.date),
      levelOf(game) ?? 'custom',
      game.rowCount,
      game.columnCount,
      game.mineCount,
      game.kind,
      game.won ? 'won' : 'lost',
      game.ranked,
      game.seconds,
      game.bbbv,
      game.solvedBbbv,
      game.clicks,
      game.speed?.toFixed(3),
      game.efficiency?.toFixed(3),
      judgements.causes[game.id],
      ...[game.imported?.player, game.imported?.source].map((text) => text && csvText(text)),
    ]);
  const head =
    'date,level,rows,columns,mines,kind,outcome,ranked,seconds,3bv,solved_3bv,clicks,3bv_per_s,efficiency,cause,player,source';
  return [head, ...lines, ''].join('\r\n');
}
