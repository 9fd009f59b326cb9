import type { Locale } from '../../i18n/locale.ts';
import type { SessionState } from '../../session/Session.ts';
import { dataFolder } from '../../terminal/cli/keptGames.ts';

/** New failures of the store, and the notice that a game was set aside or changed in another window. */
export function savingNews(state: SessionState, before: Partial<SessionState>, { saving, terminal }: Locale): string[] {
  const { faults, notice } = state;
  const sentences = faults
    .filter((each) => !before.faults?.includes(each))
    .map(({ fault, key }) =>
      fault === 'cannotSave' ? terminal.saving.cannotSave(dataFolder()) : saving.faults[fault](key),
    );
  const isNew = notice !== before.notice || state.revision !== before.revision;
  if (!notice || !isNew) return sentences;
  return [...sentences, notice === 'setAside' ? terminal.unfinished.canUndo : saving.notices[notice]];
}
