/** Chooses what a round of drills is made from: misses that are due, the player's own mistakes, and topics to generate. */

import { isMedium, type Topic } from '../../coach/patterns.ts';
import { answerOf, type Background } from '../../session/parts/Background.ts';
import type { Clocks } from '../../session/parts/defaults.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import type { judgingJobs } from '../judging/assessment.ts';
import { Judge } from '../judging/Judge.ts';
import type { Exercise } from './exercises.ts';
import type { drillJobs, PastMistake, Puzzle } from './solverJobs.ts';
import { type DrillAnswer, readAnswers } from './stored.ts';

/** Of the games that have not been judged, only so many of the latest are waited for. */
const JUDGED_FIRST = 10;
const MAX_MISTAKES = 100;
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

/** Rejects if the solver fails, or the session closes first. */
export async function planRound(tools: DrillTools, topic: Topic | undefined, seed: number): Promise<Puzzle[]> {
  const { kept, background } = tools;
  const { archive, store } = kept;
  const [all, judge, answers] = await Promise.all([archive.results(), Judge.open(tools), readAnswers(store)]);
  const results = all.filter(({ imported }) => !imported?.theirs);
  await judge.judge(results.slice(-JUDGED_FIRST));
  const isWanted = (each: { topic: Topic }): boolean => (topic ?? each.topic) === each.topic;

  const missedMoves = judge
    .assessed(results)
    .reverse()
    .flatMap(({ id, sightings, poorGuesses, cause }) => {
      const at = (moves: readonly number[], kind: Topic) => moves.map((moveIndex) => ({ id, moveIndex, topic: kind }));
      return [
        ...sightings.flatMap((each) =>
          at(each.missed, topic === 'reduced' && each.reduced && isMedium(each) ? topic : each.pattern),
        ),
        ...at(poorGuesses, 'guessing'),
        ...at(cause === 'wrongFlag' ? [-1] : [], 'flags'),
      ];
    });
  const mistakes: PastMistake[] = [];
  for (const { id, ...missed } of missedMoves.filter(isWanted).slice(0, MAX_MISTAKES)) {
    const game = await archive.replay(id);
    if (game) mistakes.push({ ...missed, game });
  }

  const due = dueExercises(answers, tools.today()).filter(isWanted);
  const seen = answers.map(({ rows }) => rows.join());
  return answerOf(background.ask('makeRound', [{ due, mistakes, seen, topics: topic ? [topic] : MIXED, seed }]));
}

const DAY = 86_400_000;
/** When a missed exercise is asked again: after the miss, and after each right answer since. Then it is not asked again. */
const INTERVALS = [0, DAY, 3 * DAY, 7 * DAY, 21 * DAY];

/** The longest overdue first. */
function dueExercises(answers: readonly DrillAnswer[], today: number): Exercise[] {
  const cards = new Map<string, Exercise & { streak: number; due: number }>();
  for (const { topic, rows, right, date } of answers) {
    const card = cards.get(rows.join());
    if (right && !card) continue;
    const streak = right && card ? card.streak + 1 : 0;
    cards.set(rows.join(), { topic, rows, streak, due: date + (INTERVALS[streak] ?? Infinity) });
  }
  const due = [...cards.values()].filter((card) => card.due <= today).sort((a, b) => a.due - b.due);
  return due.map(({ topic, rows }) => ({ topic, rows }));
}
