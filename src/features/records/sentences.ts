/** What is said of bests, the same on the page and in the terminal. */

import type { PastGame } from '../../history/results.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { BestKind, Standing } from './bests.ts';

/** The figure that a kind of best goes by, with its unit. */
export function bestText(kind: BestKind | 'bbbv', game: PastGame, { numbers, figures }: Locale): string {
  if (kind === 'efficiency') return numbers.percent(game.efficiency ?? 0);
  if (kind === 'speed') return numbers.number(game.speed ?? 0, 2);
  return `${numbers.number(game.seconds, 2)}\u00a0${figures.secondsUnit}`;
}

/** What sets a game apart from one that was played here without a break. */
export function marksOf({ imported, stopped }: PastGame, { library: { marks } }: Locale): string[] {
  return [...(imported ? [imported.theirs ? marks.theirs : marks.imported] : []), ...(stopped ? [marks.stopped] : [])];
}

/** What a win has beaten, but for the best time, which has a sentence of its own; and its place among its like. */
export function standingSentences({ beaten, alike }: Standing, locale: Locale): string[] {
  const { bests, numbers } = locale;
  const isBestTime = beaten.some(({ kind }) => kind === 'time');
  const told = beaten.filter(({ kind }) => kind !== 'time' && !(kind === 'bbbv' && isBestTime));
  const names = (kind: BestKind | 'bbbv', { bbbv }: PastGame): string =>
    kind === 'bbbv' ? bests.atBbbv(String(bbbv)) : bests.kinds[kind];
  const place = bests.alike(numbers.number(alike.place), numbers.number(alike.count), `${alike.least}–${alike.most}`);
  return [
    ...told.map(({ kind, previous }) => bests.beaten(names(kind, previous), bestText(kind, previous, locale))),
    ...(alike.count > 1 ? [place] : []),
  ];
}
