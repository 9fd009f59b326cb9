import type { Locale } from '../../i18n/locale.ts';
import type { SessionState } from '../../session/Session.ts';
import { dataFolder } from '../../terminal/cli/keptGames.ts';

/** What other windows have done to the game, and when the store fails. */
export function savingNews(state: SessionState, before: Partial<SessionState>, { saving, terminal }: Locale): string[] {
  const { faults, notice } = state;
  const sentences = faults
    .filter((each) => !before.faults?.includes(each))
    .map(({ fault, key }) =>
      fault === 'cannotSave' ? terminal.saving.cannotSave(dataFolder()) : saving.faults[fault](key),
    );
  const isNew = notice !== before.notice || state.revision !== before.revision;
  return notice && notice !== 'setAside' && isNew ? [...sentences, saving.notices[notice]] : sentences;
}
