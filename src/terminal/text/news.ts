import type { Session, SessionState } from '../../session/Session.ts';
import type { PlayTables } from './playTables.ts';

/** Words what happens in a session, each thing once: a game set aside, a result, trouble with saving. */
export function followNews(session: Session, wording: PlayTables, tell: (...sentences: string[]) => void): void {
  let told: Partial<SessionState> = {};
  function follow(): void {
    const [before, state] = [told, session.getState()];
    const { result, ranked, faults, notice } = state;
    told = state;
    for (const { fault, key } of faults.filter((each) => !before.faults?.includes(each)))
      tell(wording.faults[fault](key));
    if (notice && (notice !== before.notice || state.revision !== before.revision))
      tell(notice === 'setAside' ? wording.canUndo : wording.notices[notice]);
    if (!result || result === before.result) return;
    tell(wording.figures(result));
    if (result.place) tell(wording.record(result.place));
    else if (result.outcome === 'won' && !ranked) tell(wording.noRecord);
  }
  session.subscribe(follow);
  follow();
}
