/** Chooses what a round of drills is made from: misses that are due, the player's own mistakes and hesitations, and topics to generate. */

import { isEasy, isMedium, PATTERNS, type Topic } from '../../coach/patterns.ts';
import { costliestMoves, paceOf } from '../../coach/seconds.ts';
import { dayAt, dayNumber } from '../../history/days.ts';
import { highest, median } from '../../history/statistics.ts';
import { answerOf, type Background } from '../../session/parts/Background.ts';
import type { Clocks } from '../../session/parts/defaults.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import type { judgingJobs } from '../judging/assessment.ts';
import { Judge, type JudgedGame } from '../judging/Judge.ts';
import type { OwnMoment } from './exercises.ts';
import type { Exercise } from './solution.ts';
import type { drillJobs, Puzzle } from './solverJobs.ts';
import { type DrillAnswer, readAnswers } from './stored.ts';

/** Of the games that have not been judged, only so many of the latest are waited for. */
const JUDGED_FIRST = 10;
/** Moments are taken from so many of the latest games, and so many of each kind are tried. */
const OWN = { games: 100, mistakes: 40, hesitations: 20 };
const HESITATIONS_OF_A_GAME = 3;
/** A round is timed against so many of the latest right answers. */
const TIMED_AGAINST = 50;
const MIXED: readonly Topic[] = [
  '1-1',
  '1-2',
  'reduced',
  '1-2-1',
  'overlap',
  '1-2',
  '1-2-2-1',
  'reduced',
  'chain',
  'count',
];

export interface DrillTools extends Clocks {
  readonly kept: KeptGames;
  readonly background: Background<typeof drillJobs & typeof judgingJobs>;
}

type Moment = Omit<OwnMoment, 'game'> & { readonly id: string };

/**
 * `usualTime` is the median of the right answers on these topics in earlier rounds, in milliseconds.
 * Rejects if the solver fails, or the session closes first.
 */
export async function planRound(
  tools: DrillTools,
  wanted: Topic | 'mistake' | undefined,
  seed: number,
): Promise<{ puzzles: Puzzle[]; usualTime: number | undefined }> {
  const { kept, background } = tools;
  const { archive, store } = kept;
  const [all, judge, answers] = await Promise.all([archive.results(), Judge.open(tools), readAnswers(store)]);
  const results = all.filter(({ imported }) => !imported?.theirs).slice(-OWN.games);
  await judge.judge(results.slice(-JUDGED_FIRST));
  const games = judge.judged(results).reverse();
  const topic = wanted === 'mistake' ? games.flatMap((game) => game.mistakes.toReversed())[0]?.topic : wanted;
  const isWanted = (each: { topic: Topic }): boolean => (topic ?? each.topic) === each.topic;

  const mistakes = games.flatMap((game) => mistakesIn(game, topic)).filter(isWanted);
  const hesitations = games.flatMap((game) => hesitationsIn(game, topic)).filter(isWanted);
  const longest = highest(hesitations, OWN.hesitations, ({ seconds }) => seconds);
  const moments: OwnMoment[] = [];
  for (const { id, move, topic: asked } of [...mistakes.slice(0, OWN.mistakes), ...longest]) {
    const game = await archive.replay(id);
    if (game) moments.push({ game, move, topic: asked });
  }

  // The mistake that was asked for comes first.
  const due = wanted === 'mistake' ? [] : dueExercises(answers, tools.today()).filter(isWanted);
  const seen = answers.map(({ rows }) => rows.join());
  const puzzles = await answerOf(
    background.ask('makeRound', [{ due, moments, seen, topics: topic ? [topic] : MIXED, seed }]),
  );
  const alike = answers.filter((answer) => answer.right && puzzles.some((puzzle) => puzzle.topic === answer.topic));
  return { puzzles, usualTime: median(alike.slice(-TIMED_AGAINST).map(({ time }) => time)) };
}

/** In a round on reduced patterns, a reduced 1-2 is that topic, and in any other round it is a 1-2. */
function topicOf(topic: Topic, reduced: boolean, asked: Topic | undefined): Topic {
  const isReduced = reduced && PATTERNS.some((pattern) => pattern === topic && isMedium({ pattern }));
  return asked === 'reduced' && isReduced ? asked : topic;
}

function mistakesIn({ id, mistakes }: JudgedGame, asked: Topic | undefined): Moment[] {
  return mistakes.toReversed().map(({ move, topic, reduced }) => ({ id, move, topic: topicOf(topic, reduced, asked) }));
}

/** A mixed round is about patterns, so the topics of speed come only when they are asked for. */
function hesitationsIn(game: JudgedGame, asked: Topic | undefined): (Moment & { seconds: number })[] {
  const { id, steps } = game;
  if (asked === 'efficiency') return [{ id, topic: asked, seconds: 0 }];
  return costliestMoves(game, paceOf([game]), HESITATIONS_OF_A_GAME).flatMap(({ move, part, seconds }) => {
    const { credit } = steps[move - 1];
    if (part === asked) return { id, move, topic: asked, seconds };
    if (part === 'travel' || typeof credit === 'string' || (isEasy(credit) && !asked)) return [];
    return { id, move, topic: topicOf(credit.pattern, credit.reduced, asked), seconds };
  });
}

/** In days of the calendar: after a miss, and after each right answer since. Then it is not asked again. */
const INTERVALS = [0, 1, 3, 7, 21];

/** The longest overdue first. */
export function dueExercises(answers: readonly DrillAnswer[], today: number): Exercise[] {
  const dayOf = (date: number): number => dayNumber(dayAt(date));
  const cards = new Map<string, Exercise & { streak: number; due: number }>();
  for (const { topic, rows, right, date } of answers) {
    const card = cards.get(rows.join());
    if (right && !card) continue;
    const streak = right && card ? card.streak + 1 : 0;
    cards.set(rows.join(), { topic, rows, streak, due: dayOf(date) + (INTERVALS[streak] ?? Infinity) });
  }
  const due = [...cards.values()].filter((card) => card.due <= dayOf(today)).sort((a, b) => a.due - b.due);
  return due.map(({ topic, rows }) => ({ topic, rows }));
}
