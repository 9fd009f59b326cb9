import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { table } from '../../terminal/text/width.ts';
import { ghostAt, shareOpened } from './race.ts';

const BAR_WIDTH = 20;

/** A bar for the player and one for the ghost, while a race is on. */
export function raceLines(session: Pick<Session, 'model' | 'getState' | 'ghost'>, locale: Locale): string[] {
  const { elapsed, status } = session.getState();
  const ghost = status === 'playing' ? session.ghost() : undefined;
  if (!ghost) return [];
  const bar = (share: number): string => `[${'='.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')}]`;
  return table([
    [locale.daily.you, bar(shareOpened(session.model))],
    [ghost.isFriend ? locale.daily.friend : locale.ghost.name, bar(ghostAt(ghost, elapsed).share)],
  ]);
}
