/** What is said of a game's seconds and clicks, the same on the page and in the terminal. */

import type { Part } from '../../coach/seconds.ts';
import { PIXELS_PER_CELL } from '../../history/trace.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Account, CostlyMoment } from './account.ts';

/** What a part is, and what made it up in this game. */
export function partText(part: Part, account: Account, { seconds, replay, numbers: { number } }: Locale): string {
  const { needed, clicks, clickSeconds, wastedClicks, unusedFlags, path } = account;
  const wording = replay.account;
  const facts = {
    clicking: [wording.needed(number(needed), number(clickSeconds, 2))],
    extraClicks: [
      wording.clicks(number(clicks), number(needed)),
      wording.wasted(number(wastedClicks)),
      wording.unusedFlags(number(unusedFlags.length)),
    ],
    travel: path === undefined ? [] : [wording.path(number(path / PIXELS_PER_CELL))],
    reading: [],
    pauses: [],
  };
  return [seconds.meanings[part], ...facts[part]].join(' ');
}

export function momentName({ lesson, proof, count }: CostlyMoment, { replay, coach }: Locale): string {
  if (lesson === 'proof') return proof ? coach.title(proof) : '';
  return replay.moments[lesson](String(count));
}

/** What the moment cost, and what the board shows of it. */
export function momentText({ lesson, part, seconds, count }: CostlyMoment, { replay, numbers }: Locale): string {
  const kind = lesson === 'proof' && part === 'pauses' ? 'pause' : lesson;
  return replay.lessons[kind](numbers.number(seconds, 2), String(count));
}
