import type { Locale } from '../../i18n/locale.ts';
import type { Coordinate } from '../../model/layout.ts';

/** What to say if a jump to the next unfinished number leaves the cursor where it is. */
export function whyNoJump(from: Coordinate, to: Coordinate | undefined, locale: Locale): string | undefined {
  if (!to) return locale.window.around.nothingUnfinished;
  return to.row === from.row && to.column === from.column ? locale.window.around.onlyUnfinished : undefined;
}
