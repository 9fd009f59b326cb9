/** Everything that Train shows, so that a view has only to word it. */

import { CAUSES, type Cause, isOpeningClick } from '../../coach/causes.ts';
import { boardKey, canBeJudged, groupByBoard, isUnaided, levelOf, type Result } from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import { groupsOf, highest, sum } from '../../history/statistics.ts';
import type { Level } from '../../model/settings.ts';
import { dueExercises } from '../drills/schedule.ts';
import type { DrillAnswer } from '../drills/stored.ts';
import type { Judge } from '../judging/Judge.ts';
import { latestWins, monthsOf, type SecondsSpent, secondsSpent } from './budget.ts';
import { type DrillEffect, drillEffects, gamesAroundDrills } from './drillEffects.ts';
import { type GamesLost, gamesLost } from './gamesLost.ts';
import { type Skills, skillsOf } from './skills.ts';
import { type Trend, trendOf } from './trends.ts';
import { type Diagnosis, diagnose } from './weakness.ts';

/** Mistakes and patterns are read from so many of the latest games, so that a weakness that has gone is soon forgotten. */
const LATEST_GAMES = 100;
/** So many of the latest losses of each cause are listed. */
const LISTED = 8;

export interface Losses {
  /** Of the losses that have been judged, practice included, and those to opening clicks left out. */
  readonly causes: Readonly<Record<Cause, number>>;
  /** All but those to luck. */
  readonly avoidable: number;
}

/** The trend leaves out the games that were practice, and `counted` is the number of the rest. */
export interface BoardProgress extends Board, Trend, Losses, SecondsSpent {
  readonly level: Level | null;
  readonly counted: number;
  /** Newest first. */
  readonly latestLosses: Readonly<Record<Cause, readonly { readonly id: string; readonly date: number }[]>>;
}

export interface Progress extends Losses, Skills {
  /** All that are summed up here. */
  readonly games: number;
  readonly boards: readonly BoardProgress[];
  /** The index of the board on which the latest games spent most time. */
  readonly mainBoard: number;
  readonly lost: GamesLost;
  /** Null if nothing stands out, or the evidence is thin. */
  readonly weakness: Diagnosis['topic'];
  readonly diagnosis: Diagnosis;
  readonly drills: { readonly answered: number; readonly right: number };
  readonly dueDrills: number;
  readonly drillEffects: readonly DrillEffect[];
}

const latestGames = (results: readonly Result[]): Result[] => results.filter(canBeJudged).slice(-LATEST_GAMES);

/** All that `progressOf` reads move by move. */
export function gamesToJudge(results: readonly Result[], answers: readonly DrillAnswer[]): Result[] {
  const onBoards = groupByBoard(results).flatMap((games) => [...latestWins(games), ...monthsOf(games).flat()]);
  return [...latestGames(results), ...onBoards, ...gamesAroundDrills(results, answers)];
}

export function progressOf(
  results: readonly Result[],
  judge: Judge,
  answers: readonly DrillAnswer[],
  today: number,
): Progress {
  function perCause<Value>(games: readonly Result[], add: (lost: Result[]) => Value): Record<Cause, Value> {
    const lost = new Map(CAUSES.map((cause) => [cause, [] as Result[]]));
    for (const game of games) {
      if (game.won) continue;
      const cause = judge.causes[game.id];
      if (!isOpeningClick(cause, game.time)) lost.get(cause)?.push(game);
    }
    return Object.fromEntries([...lost].map(([cause, some]) => [cause, add(some)])) as Record<Cause, Value>;
  }
  function lossesOf(games: readonly Result[]): Losses {
    const causes = perCause(games, ({ length }) => length);
    return { causes, avoidable: Object.values(causes).reduce((total, count) => total + count, -causes.luck) };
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
    const trend = { counted: counted.length, ...trendOf(counted, today) };
    return { ...board, ...trend, ...lossesOf(games), latestLosses, ...secondsSpent(games, judge) };
  });
  const latest = latestGames(results);
  const [[main] = []] = highest(groupsOf(latest, boardKey), 1, (games) => sum(games, ({ time }) => time));
  const mainBoard = Math.max(
    boards.findIndex((board) => main && boardKey(board) === boardKey(main)),
    0,
  );
  const judged = judge.judged(latest);
  const lost = gamesLost(judged);
  const skills = skillsOf(judged);
  const diagnosis = diagnose(judged, lost, boards[mainBoard]);
  return {
    games: results.length,
    ...lossesOf(results),
    ...skills,
    lost,
    weakness: diagnosis.topic,
    diagnosis,
    drills: { answered: answers.length, right: answers.filter(({ right }) => right).length },
    dueDrills: dueExercises(answers, today).length,
    drillEffects: drillEffects(results, judge, answers),
    mainBoard,
    boards,
  };
}
