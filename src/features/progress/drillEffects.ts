/** Whether what a player has drilled then shrank in their real games. */

import type { Topic } from '../../coach/patterns.ts';
import { boardKey, canBeJudged, type Result } from '../../history/results.ts';
import { groupsOf, highest, sum } from '../../history/statistics.ts';
import type { DrillAnswer } from '../drills/stored.ts';
import type { Judge, JudgedGame } from '../judging/Judge.ts';
import { budgetOf, readingsIn } from './budget.ts';
import { gamesLost } from './gamesLost.ts';
import { ENOUGH_GAMES } from './trends.ts';
import { partOf } from './weakness.ts';

/** A topic counts as drilled after so many answers. Only the latest few are followed, each over so many games a side. */
const DRILLED = { answers: 5, topics: 3, games: 40 };
/** Under so many games of a hundred, a pattern is measured by its time. */
const LEAST_PRICE = 5;

export interface DrillEffect {
  readonly topic: Topic;
  /** When it was first drilled. */
  readonly date: number;
  /** How many more games it takes to tell. Until then the figures mean nothing. */
  readonly gamesMissing: number;
  /** Games lost in a hundred, or seconds a game. */
  readonly unit: 'games' | 'seconds';
  readonly before: number;
  readonly since: number;
}

/** For each topic: the last games before its first drill, on the board played most then, and the latest ones there since. */
function trialsOf(results: readonly Result[], answers: readonly DrillAnswer[]) {
  const drilled = groupsOf(answers, ({ topic }) => topic).filter(({ length }) => length >= DRILLED.answers);
  return highest(drilled, DRILLED.topics, (all) => all[all.length - 1].date).flatMap(([{ topic, date }]) => {
    const games = results.filter((game) => canBeJudged(game) && (game.won || !partOf(topic)));
    const earlier = games.filter((game) => game.date < date).slice(-DRILLED.games);
    const [before = []] = highest(groupsOf(earlier, boardKey), 1, ({ length }) => length);
    if (before.length < ENOUGH_GAMES) return [];
    const since = games.filter((game) => game.date > date && boardKey(game) === boardKey(before[0]));
    return { topic, date, before, since: since.slice(-DRILLED.games) };
  });
}

export function gamesAroundDrills(results: readonly Result[], answers: readonly DrillAnswer[]): Result[] {
  return trialsOf(results, answers).flatMap(({ before, since }) => [...before, ...since]);
}

export function drillEffects(results: readonly Result[], judge: Judge, answers: readonly DrillAnswer[]): DrillEffect[] {
  return trialsOf(results, answers).map(({ topic, date, ...trial }) => {
    const before = judge.judged(trial.before);
    const since = judge.judged(trial.since);
    const isMistake = topic === 'guessing' || topic === 'flags' || priceOf(topic, before) >= LEAST_PRICE;
    const measure = isMistake ? priceOf : secondsOf;
    const gamesMissing = Math.max(ENOUGH_GAMES - since.length, 0);
    const unit = isMistake ? 'games' : 'seconds';
    return { topic, date, gamesMissing, unit, before: measure(topic, before), since: measure(topic, since) };
  });
}

function priceOf(topic: Topic, games: readonly JudgedGame[]): number {
  return gamesLost(games).kinds.find((kind) => kind.topic === topic)?.price ?? 0;
}

function secondsOf(topic: Topic, games: readonly JudgedGame[]): number {
  // The patterns of one number are the easy moves, whose slowness shows as pauses.
  const part = topic === 'all-safe' || topic === 'all-mines' ? 'pauses' : partOf(topic);
  if (part) return budgetOf(games).parts[part];
  const readings = readingsIn(games).filter(({ pattern, reduced }) =>
    topic === 'reduced' ? reduced : pattern === topic,
  );
  return Math.max(sum(readings, ({ seconds }) => seconds) / (games.length || 1), 0);
}
