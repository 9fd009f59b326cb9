/** What is said of a drill, the same on the page and in the terminal. */

import type { Topic } from '../../coach/patterns.ts';
import { median } from '../../history/statistics.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { PuzzleState } from './PuzzleBoard.ts';
import type { DrillViewer } from './viewers.ts';

export function topicName(topic: Topic, { coach, drills }: Locale): string {
  return { ...coach.patterns, ...drills.topics }[topic];
}

export function taskOf({ topic, par = 0, clicks }: PuzzleState, locale: Locale): string {
  const { tasks } = locale.drills;
  if (topic === 'efficiency') return tasks.efficiency(String(par), String(clicks));
  if (topic === 'guessing' || topic === 'flags' || topic === 'travel' || topic === 'pauses') return tasks[topic];
  return tasks.pattern(topicName(topic, locale));
}

/** The verdict on the answer, and then what else there is to say of it. Empty until it is given. */
export function answerSentences({ answers, index, route }: PuzzleState, { drills, numbers }: Locale): string[] {
  const answer = answers[index];
  if (!answer) return [];
  const { outcome, risk = 0, time } = answer;
  const isProven = (outcome === 'right' || outcome === 'other') && risk % 1 === 0;
  const odds = answer.risk === undefined || isProven ? [] : [drills.risk(numbers.chance(risk))];
  if (outcome === 'right') return [drills.rightIn(numbers.number(time / 1000, 1)), ...odds];
  const count = (kind: string): string => String(route?.filter((move) => move.kind === kind).length);
  const way = route ? [drills.route(count('mark'), count('chord'), count('open'))] : [];
  return [drills.outcomes[outcome], ...odds, ...way, ...(outcome === 'shown' ? [] : [drills.comesBack])];
}

/** The score and the time, against the player's earlier rounds. Empty until the round is over. */
export function roundSentences(
  { getState, usualTime }: Omit<DrillViewer, 'close'>,
  { drills, numbers }: Locale,
): string[] {
  const { answers, count } = getState();
  if (!answers.every(Boolean)) return [];
  const times = answers.flatMap((answer) => (answer?.outcome === 'right' ? answer.time : []));
  const seconds = (time = 0): string => numbers.number(time / 1000, 1);
  const own = seconds(median(times));
  const timing = usualTime === undefined ? drills.firstTime(own) : drills.time(own, seconds(usualTime));
  return [drills.score(times.length, count), ...(times.length > 0 ? [timing] : [])];
}
