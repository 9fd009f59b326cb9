/** When a missed drill comes back. */
import type { Exercise } from '../../coach/drills/exercises.ts';
import type { DrillAnswer, DrillRound } from '../../storage/drills.ts';

const DAY = 86_400_000;
/** After a miss, and after each right answer since. With one more it is learnt. */
const INTERVALS = [0, DAY, 3 * DAY, 7 * DAY, 21 * DAY];

export function answersIn(rounds: readonly DrillRound[]): DrillAnswer[] {
  return rounds.flatMap((round) => round.answers).sort((a, b) => a.date - b.date);
}

/** The longest overdue first. */
export function dueExercises(answers: readonly DrillAnswer[], today: number): Exercise[] {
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
