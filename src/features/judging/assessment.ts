/** What one game shows of its player, in a form that is short to store. */
import * as v from 'valibot';
import { CAUSES, type Cause } from '../../coach/causes.ts';
import { type Credit, creditMoves } from '../../coach/credit.ts';
import { hardness, PATTERNS, TOPICS } from '../../coach/patterns.ts';
import { verdictsOn } from '../../coach/review.ts';
import { stepsOf, type TimedStep } from '../../coach/seconds.ts';
import { isFlagless, type SavedGame } from '../../history/savedGame.ts';
import { measureZini } from '../../history/zini.ts';
import { decodeNumbers, encodeNumber } from '../../storage/packedGame.ts';
import { wholeNumber } from '../../storage/versioned.ts';

const mistake = v.object({
  move: wholeNumber,
  cause: v.picklist(CAUSES.filter((cause) => cause !== 'luck')),
  topic: v.picklist(TOPICS),
  reduced: v.boolean(),
  extraRisk: v.number(),
});

export const assessmentSchema = v.object({
  /** Three numbers for each move after the first: its gap, its distance and its index in CREDITS. */
  steps: v.string(),
  /** Absent if no flag was placed. */
  zini: v.optional(wholeNumber),
  mistakes: v.array(mistake),
  guesses: wholeNumber,
  luck: v.number(),
});
export type Assessment = v.InferOutput<typeof assessmentSchema>;

const CREDITS: readonly Credit[] = [
  'other',
  'guess',
  ...PATTERNS.flatMap((pattern) => [false, true].map((reduced) => ({ pattern, reduced }))),
];

export const judgingJobs = { judgeKept };

/** Of each game, the cause of its loss and, if `inFull`, what all its moves show. */
function judgeKept(games: (SavedGame | undefined)[], inFull: boolean): { cause?: Cause; assessment?: Assessment }[] {
  return games.map((game) => {
    if (game && inFull) return assessGame(game);
    return { cause: game && verdictsOn(game, game.moves.length - 1).summary.loss?.cause };
  });
}

function assessGame(game: SavedGame): { cause?: Cause; assessment: Assessment } {
  const { credits, cause, mistakes, guesses, luck } = creditMoves(game);
  const indexOf = (credit: Credit): number =>
    typeof credit === 'string' ? CREDITS.indexOf(credit) : 2 + 2 * hardness(credit) + Number(credit.reduced);
  const numbers = stepsOf(game, credits).flatMap(({ gap, distance, credit }) => [gap, distance, indexOf(credit)]);
  const zini = game.mines && !isFlagless(game) ? measureZini({ ...game, mines: game.mines }).zini : undefined;
  return {
    cause,
    assessment: { steps: numbers.map(encodeNumber).join(''), zini, mistakes: [...mistakes], guesses, luck },
  };
}

export function unpackSteps({ steps }: Assessment): TimedStep[] {
  const numbers = decodeNumbers(steps);
  return Array.from({ length: numbers.length / 3 }, (_, index) => ({
    move: index + 1,
    gap: numbers[3 * index],
    distance: numbers[3 * index + 1],
    credit: CREDITS[numbers[3 * index + 2]] ?? 'other',
  }));
}
