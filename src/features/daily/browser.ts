import { textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, paragraphs } from '../../browser/widgets/dialog.ts';
import type { GameWindow } from '../../browser/widgets/GameWindow.ts';
import { rivalShare, shareOpened } from '../../history/race.ts';
import { element } from '../../view/dom.ts';
import { openCalendar } from './calendar.browser.ts';
import { loadContestTables } from './sentences.ts';
import './daily.css';

/** From now on, covers a daily board or a challenge until its Start, and shows a rival's progress beside the player's. */
export default async function showContest(ui: GameWindow): Promise<void> {
  const { session, grid, watch } = ui;
  const wording = await loadContestTables(ui.language);
  const cover = element('div', { class: 'cover sunken contest' });
  const [own, other] = [element('progress'), element('progress')];
  const race = element(
    'div',
    { class: 'race' },
    element('label', {}, wording.you, own),
    element('label', {}, wording.friend, other),
  );

  function showCover(): void {
    const state = session.getState();
    const hadFocus = cover.contains(document.activeElement);
    cover.remove();
    if (hadFocus && state.safeStart === undefined && state.origin.safeStart) grid.moveCursor(state.origin.safeStart);
    if (state.waiting) {
      const [title, ...terms] = wording.terms(state);
      const buttons = buttonRow(textButton(wording.start, session.start, { primary: true }));
      const streaks = element('p');
      cover.replaceChildren(element('h2', {}, title), ...paragraphs([terms.join(' ')]), buttons, streaks);
      grid.element.after(cover);
      if (state.origin.day) {
        buttons.append(textButton(wording.calendar, () => openCalendar(ui)));
        void session
          .calendar()
          .then(({ streak, bestStreak }) => bestStreak > 0 && streaks.append(wording.streaks(streak, bestStreak)));
      }
    }
    if ((state.waiting || hadFocus) && !document.activeElement?.closest('form, dialog')) ui.focusBoard();
  }

  function showRace(): void {
    const { origin, elapsed, status } = session.getState();
    race.hidden = !origin.rival || status !== 'playing';
    if (!origin.rival || race.hidden) return;
    own.value = shareOpened(session.model);
    other.value = rivalShare(origin.rival, elapsed);
  }

  ui.footer.prepend(race);
  for (const field of ['origin', 'waiting'] as const) watch(field, showCover);
  for (const field of ['revision', 'elapsed'] as const) watch(field, showRace);
}
