/** How the coach's highlights look in full screen. Each has a sign or an inverted look that needs no colour. */

import type { Highlight } from '../../coach/advice.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import type { Analysis } from '../../solver/analyse.ts';
import { legendOf, provenSign, SIGNS } from '../text/drawings.ts';
import { chanceStyle } from '../text/style.ts';
import type { Face, FaceChange } from './BoardPane.ts';

const FACES: Record<Highlight['role'], Partial<Face>> = {
  clue: { colour: 'blue', inverse: true },
  striped: { sign: SIGNS.striped, colour: 'black', background: 'cream', bold: true },
  dotted: { sign: SIGNS.dotted, colour: 'black', background: 'mint', bold: true },
  doubt: { sign: SIGNS.doubt, colour: 'black', background: 'pink', bold: true },
  safe: { sign: SIGNS.safe, colour: 'black', background: 'mint', bold: true },
  mine: { sign: SIGNS.mine, colour: 'black', background: 'pink', bold: true },
  guess: { sign: SIGNS.guess, colour: 'black', background: 'cream', bold: true },
};

/** One for each tenth. Digits would be taken for the board's own. */
const TENTHS = 'abcdefghij';

export function hintFaces(highlights: readonly Highlight[]): FaceChange[] {
  return highlights.map(({ row, column, role }) => ({ row, column, ...FACES[role] }));
}

/** The highlighted numbers need no legend. */
export function screenLegend(highlights: readonly Highlight[], locale: Locale): string {
  const marked = highlights.filter(({ role }) => role !== 'clue');
  return legendOf(marked, locale);
}

/** A flag stays in sight, unless it is provably wrong. */
export function chanceFaces(model: ReadonlyModel, { probabilities }: Analysis): FaceChange[] {
  return model
    .getRows()
    .flat()
    .flatMap(({ row, column, state }, cell) => {
      const chance = probabilities[cell];
      if (state === 'opened' || (state === 'flagged' && chance > 0)) return [];
      if (state === 'flagged') return { row, column, sign: SIGNS.wrongFlag, ...chanceStyle(1) };
      const sign = provenSign(chance) ?? TENTHS[Math.floor(chance * 10)];
      return { row, column, sign, ...chanceStyle(chance) };
    });
}
