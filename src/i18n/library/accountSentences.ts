import type { Timeline } from '../../history/timeline.ts';
import { PIXELS_PER_CELL } from '../../history/trace.ts';
import type { Numbers } from '../numbers.ts';
import type { LibraryWording } from './en.ts';

/** Where a game's clicks went. */
export function accountSentences(
  { clicks, zini, wastedClicks, unusedFlags, path }: Timeline,
  { account }: LibraryWording,
  { number }: Numbers,
): string[] {
  return [
    account.clicks(number(clicks), number(zini)),
    account.wasted(number(wastedClicks)),
    account.unusedFlags(number(unusedFlags.length)),
    ...(path === undefined ? [] : [account.path(number(path / PIXELS_PER_CELL))]),
  ];
}
