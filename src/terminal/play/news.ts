import { resultNews } from '../../features/result/terminal.ts';
import { savingNews } from '../../features/saving/terminal.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session, SessionState } from '../../session/Session.ts';

/** Calls `tell` once with each new sentence about saving or a game's result. */
export function followNews(session: Session, locale: Locale, tell: (sentence: string) => void): void {
  let last: Partial<SessionState> = {};
  function follow(): void {
    const before = last;
    const state = session.getState();
    last = state;
    for (const sentence of [...savingNews(state, before, locale), ...resultNews(state, before, locale)]) tell(sentence);
  }
  session.subscribe(follow);
  follow();
}
