/** How the coach's marks look in full screen. Each has a sign or an inverted look that needs no colour. */
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import type { HintMark } from '../../solver/coach/advice.ts';
import type { Analysis } from '../../solver/index.ts';
import type { Face, Mark } from '../screen/BoardPane.ts';
import { legendOf, SIGNS } from './drawings.ts';
import type { Wording } from './wording.ts';

const FACES: Record<HintMark['mark'], Partial<Face>> = {
  clue: { colour: 'blue', inverse: true },
  striped: { sign: SIGNS.striped, colour: 'black', background: 'cream', bold: true },
  safe: { sign: SIGNS.safe, colour: 'black', background: 'mint', bold: true },
  mine: { sign: SIGNS.mine, colour: 'black', background: 'pink', bold: true },
  guess: { sign: SIGNS.guess, colour: 'black', background: 'cream', bold: true },
};

/** One for each tenth. Digits would be taken for the board's own. */
const TENTHS = 'abcdefghij';

export function hintFaces(marks: readonly HintMark[]): Mark[] {
  return marks.map(({ row, column, mark }) => ({ row, column, ...FACES[mark] }));
}

/** The highlighted numbers need no legend. */
export function screenLegend(marks: readonly HintMark[], wording: Wording): string {
  return legendOf(
    marks.filter(({ mark }) => mark !== 'clue'),
    wording,
  );
}

/** A flag stays in sight, unless it is provably wrong. */
export function chanceFaces(model: ReadonlyModel, { probabilities }: Analysis): Mark[] {
  return model
    .getRows()
    .flat()
    .flatMap(({ row, column, state }, cell) => {
      const chance = probabilities[cell];
      if (state === 'opened' || (state === 'flagged' && chance > 0)) return [];
      if (chance === 0 || chance === 1) return { row, column, ...FACES[chance === 0 ? 'safe' : 'mine'] };
      return { row, column, sign: TENTHS[Math.floor(chance * 10)], colour: 'black' };
    });
}
