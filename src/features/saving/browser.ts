import type { GameWindow } from '../../browser/GameWindow.ts';
import type { Session, SessionState } from '../../session/Session.ts';

/** A notice about damaged entries names this many of their keys. */
const MAX_KEYS = 10;

/** Says what other windows have done to the game, and when the store fails. */
export function showSavingNotices({ locale, notices, watch }: GameWindow, session: Pick<Session, 'getState'>): void {
  function showSyncNotice(): void {
    const { notice } = session.getState();
    if (notice && notice !== 'setAside') notices.show('undo', { text: locale.saving.notices[notice] });
  }

  function showFaults(faults: SessionState['faults']): void {
    const isOver = (fault: string): boolean => !faults.some((each) => each.fault === fault);
    for (const fault of ['cannotSave', 'blocked'].filter(isOver)) notices.hide(fault);
    for (const fault of new Set(faults.map((each) => each.fault))) {
      const same = faults.filter((each) => each.fault === fault);
      const keys = same.slice(0, MAX_KEYS).map(({ key }) => key);
      const text = locale.saving.faults[fault](keys.join(', ') + (same.length > MAX_KEYS ? '…' : ''));
      notices.showOnce(fault, { text, stays: 'everywhere' }, same[same.length - 1]);
    }
  }

  // A change of the board hides the notice, so one that still holds is shown again.
  watch('revision', showSyncNotice);
  watch('notice', showSyncNotice);
  watch('faults', showFaults);
}
