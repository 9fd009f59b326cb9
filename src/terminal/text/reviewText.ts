import { highlightsOf, withoutStripes } from '../../coach/advice.ts';
import type { Review, ReviewEntry } from '../../coach/review.ts';
import { positionOf } from '../../model/position.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import type { CoachTables } from './coachTables.ts';
import { highlightedBoard } from './drawings.ts';

/** An open or a chord. Its number is the one that the counter of moves showed; its index counts marks too. */
export interface JudgedMove {
  readonly entry: ReviewEntry;
  readonly index: number;
  readonly number: number;
}

export function judgedMoves({ entries }: Review): JudgedMove[] {
  const judged = entries.flatMap((entry, index) => (entry.verdict === 'mark' ? [] : { entry, index }));
  return judged.map((move, order) => ({ ...move, number: order + 1 }));
}

/** The move, its verdict and the steps of its lesson. */
export function verdictText({ entry, number }: JudgedMove, wording: CoachTables): string[] {
  const move = wording.move(number, wording.actions[entry.kind], wording.place(entry), wording.entry(entry));
  return [move, ...wording.lesson(entry)];
}

/** Every move that ran a risk, and then the summary. */
export function riskText(
  review: Review,
  replay: { model: ReadonlyModel; seek(played: number): void },
  wording: CoachTables,
): string[] {
  const blocks = judgedMoves(review).flatMap(({ entry, ...move }) => {
    if (!('risk' in entry)) return [];
    const lesson = entry.lesson && withoutStripes(entry.lesson);
    const [verdict, ...steps] = verdictText({ ...move, entry: { ...entry, lesson } }, wording);
    replay.seek(move.index);
    // A short proof names all its numbers. A longer one points to them, and so needs the board.
    const isLong =
      lesson &&
      'steps' in lesson &&
      lesson.steps.some((step) => step.rule === 'total' || step.rule === 'opposite' || lesson.steps.length > 5);
    const board =
      lesson && (entry.fatal || isLong)
        ? highlightedBoard(positionOf(replay.model), highlightsOf(lesson), wording)
        : [];
    return [verdict, ...[...board, ...steps].map((line) => `  ${line}`), ''];
  });
  return [...blocks, ...wording.summary(review.summary)];
}
