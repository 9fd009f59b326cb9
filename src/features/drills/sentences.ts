/** What is said of a drill, the same on the page and in the terminal. */

import type { Topic } from '../../coach/patterns.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { PuzzleAnswer } from './PuzzleBoard.ts';

export function topicName(topic: Topic, { coach, progress }: Locale): string {
  return { ...coach.patterns, ...progress.topics }[topic];
}

export function taskOf(topic: Topic, { drills }: Locale): string {
  return drills.tasks[topic === 'guessing' || topic === 'flags' ? topic : 'prove'];
}

/** The verdict on an answer, and then what else there is to say of it. */
export function answerSentences({ outcome, risk }: PuzzleAnswer, { drills, numbers }: Locale): string[] {
  const isProven = outcome === 'right' && (risk === 0 || risk === 1);
  const odds = risk === undefined || isProven ? [] : [drills.risk(numbers.chance(risk))];
  return [drills.outcomes[outcome], ...odds, ...(outcome === 'lucky' || outcome === 'wrong' ? [drills.comesBack] : [])];
}
