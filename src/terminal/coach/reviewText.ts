import { Replay } from '../../history/Replay.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { lessonOf, marksOf, type Proof } from '../../solver/coach/advice.ts';
import { flagsOf, positionOf } from '../../solver/coach/position.ts';
import type { Review, ReviewEntry } from '../../solver/coach/review.ts';
import { markedBoard, withoutStripes } from './drawings.ts';
import type { Wording } from './wording.ts';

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

/** The move, its verdict and the steps of its lesson. It is too late for the last paragraph, which says what to do. */
export function verdictText({ entry, number }: JudgedMove, lesson: Proof | undefined, wording: Wording): string[] {
  const move = wording.move(number, wording.actions[entry.kind], wording.place(entry), wording.entry(entry));
  return [move, ...(lesson ? wording.explain(lesson).slice(0, -1) : [])];
}

/** Every move that ran a risk, and then the summary. */
export function riskText(game: SavedGame, review: Review, wording: Wording): string[] {
  const replay = new Replay(game);
  const blocks = judgedMoves(review).flatMap((move) => {
    if (!('risk' in move.entry)) return [];
    const found = lessonOf(move.entry);
    const lesson = found && withoutStripes(found);
    const [verdict, ...steps] = verdictText(move, lesson, wording);
    replay.seek(move.index);
    // A short proof names all its numbers. A longer one points to them, and so needs the board.
    const isLong = lesson?.steps.some((step) => 'clues' in step || lesson.steps.length > 5);
    const board =
      lesson && (move.entry.fatal || isLong)
        ? markedBoard(positionOf(replay.model), flagsOf(replay.model), marksOf(lesson, 'second'), wording)
        : [];
    return [verdict, ...[...board, ...steps].map((line) => `  ${line}`), ''];
  });
  return [...blocks, ...wording.summary(review.summary)];
}
