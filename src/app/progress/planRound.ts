/** Chooses what a round of drills is made from: misses that are due, the player's own mistakes, and topics to generate. */
import type { PastMistake, Puzzle } from '../../coach/drills/round.ts';
import { isMedium, type Topic } from '../../coach/patterns.ts';
import { readRounds } from '../../storage/drills.ts';
import { type ArchiveTools, answerOf } from '../viewers/ViewerTools.ts';
import { Judge } from './Judge.ts';
import { answersIn, dueExercises } from './schedule.ts';

/** Of the games that have not been judged, only so many of the latest are waited for. */
const JUDGED_FIRST = 10;
const MOST_MISTAKES = 100;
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

/** Rejects if the solver fails, or the session closes first. */
export async function planRound(tools: ArchiveTools, topic: Topic | undefined, seed: number): Promise<Puzzle[]> {
  const { archive, background, store } = tools;
  const [results, judge, rounds] = await Promise.all([archive.results(), Judge.open(tools), readRounds(store)]);
  await judge.judge(results.slice(-JUDGED_FIRST));
  const isWanted = (each: { topic: Topic }): boolean => (topic ?? each.topic) === each.topic;

  const slips = judge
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
  for (const { id, ...slip } of slips.filter(isWanted).slice(0, MOST_MISTAKES)) {
    const game = await archive.replay(id);
    if (game) mistakes.push({ ...slip, game });
  }

  const answers = answersIn(rounds);
  const due = dueExercises(answers, tools.today()).filter(isWanted);
  const seen = answers.map(({ rows }) => rows.join());
  return answerOf(background.ask('makeRound', [{ due, mistakes, seen, topics: topic ? [topic] : MIXED, seed }]));
}
