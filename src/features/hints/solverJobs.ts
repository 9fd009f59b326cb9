import type { Hint } from '../../coach/advice.ts';
import { type FirstMoveInfo, findHint } from '../../coach/hint.ts';
import { judgeGame, judgeLoss } from '../../coach/review.ts';
import { type Slide, slidesOf } from '../../coach/slides.ts';
import { type Analysis, analyse } from '../../solver/analyse.ts';
import type { Position } from '../../solver/position.ts';

export const hintJobs = { odds, hintInSlides, judgeGame, judgeLoss };

/** No first open can hit a mine that is not yet laid, and neither can one at a safe start. */
function odds(position: Position, { safeStart, minesAreLaid = true }: FirstMoveInfo = {}): Analysis {
  const { exact, probabilities } = analyse(position);
  const start = safeStart && safeStart.row * position.columnCount + safeStart.column;
  return {
    exact,
    probabilities: Array.from(probabilities, (risk, cell) => (!minesAreLaid || cell === start ? 0 : risk)),
  };
}

function hintInSlides(position: Position, opening: FirstMoveInfo): { hint?: Hint; slides?: Slide[] } {
  const hint = findHint(position, opening);
  return { hint, slides: hint && slidesOf(hint) };
}
