import { resultNews } from '../../features/result/terminal.ts';
import { savingNews } from '../../features/saving/terminal.ts';
import { setAsideNews } from '../../features/unfinished/terminal.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session, SessionState } from '../../session/Session.ts';

/** Each gives the sentences, if any, for what has changed between two states. */
const NEWS = [savingNews, setAsideNews, resultNews];

/** Tells of what happens in a session, each thing once. */
export function followNews(session: Session, locale: Locale, tell: (sentence: string) => void): void {
  let last: Partial<SessionState> = {};
  function follow(): void {
    const before = last;
    const state = session.getState();
    last = state;
    for (const sentence of NEWS.flatMap((news) => news(state, before, locale))) tell(sentence);
  }
  session.subscribe(follow);
  follow();
}
