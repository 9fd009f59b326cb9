import type { GameWindow } from '../../browser/GameWindow.ts';
import { addressOf, copyText } from '../../browser/platform/transfer.ts';
import { link, textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, div, paragraph, table } from '../../browser/widgets/markup.ts';
import { challengeTo } from '../../formats/link.ts';
import { challengeOf } from '../../history/origin.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { shareOpened } from '../ghost/race.ts';
import type { ResultCard } from '../result/browser.ts';
import type { GameResult } from '../result/ResultTracker.ts';
import { answerRows, challengeText, comparison, coverText, dayText, shareText } from './sentences.ts';
import './daily.css';

/** The daily board usually arrives before a notice could be read. */
const NOTICE_DELAY_MS = 300;

type ContestSession = Pick<Session, 'getState' | 'start' | 'calendar' | 'playDaily' | 'coach' | 'shareGame'>;

export async function playDaily({ locale, notices }: GameWindow, session: Pick<Session, 'playDaily'>): Promise<void> {
  const timer = setTimeout(() => notices.show('solver', { text: locale.daily.dealing }), NOTICE_DELAY_MS);
  try {
    await session.playDaily();
    notices.hide('solver');
  } catch {
    notices.show('solver', { text: locale.window.solverStopped });
  }
  clearTimeout(timer);
}

/** Covers a daily board or a challenge until its Start. */
export function showContest(ui: GameWindow, session: ContestSession): void {
  const { locale, watch } = ui;
  const { grid } = ui.board;
  const wording = locale.daily;
  const cover = div('cover contest');

  function showCover(): void {
    const state = session.getState();
    const hadFocus = cover.contains(document.activeElement);
    cover.remove();
    if (hadFocus && state.safeStart === undefined && state.origin.safeStart) grid.moveCursor(state.origin.safeStart);
    if (state.waiting) {
      const [title, ...terms] = coverText(state, locale);
      const [headings, ...rows] = answerRows(state.origin, locale);
      const buttons = buttonRow(
        textButton(headings ? wording.answered.play : wording.start, session.start, { primary: true }),
      );
      const streaks = element('p');
      cover.replaceChildren(element('h2', {}, title), paragraph(terms.join(' ')), buttons, streaks);
      if (headings) buttons.before(table(headings, rows));
      grid.element.after(cover);
      if (state.origin.day) {
        buttons.append(link('games/calendar', wording.calendar, 'button'));
        void session.calendar().then(({ streak, bestStreak }) => {
          if (bestStreak > 0) streaks.append(wording.streaks(streak, bestStreak));
        });
      }
    }
    if ((state.waiting || hadFocus) && !document.activeElement?.closest('form, dialog')) ui.focusBoard();
  }

  for (const field of ['origin', 'waiting', 'ranked'] as const) watch(field, showCover);
}

/** Adds to a game's result: the two players side by side, the day's streak, and the buttons that share. */
export function addContestResult(ui: GameWindow, session: ContestSession, result: GameResult, card: ResultCard): void {
  const { locale } = ui;
  const wording = locale.daily;
  const { origin, ranked } = session.getState();
  const { day } = origin;
  const rival = challengeOf(origin);
  if ((day || rival) && result.outcome === 'won') setText(card.verdict, ranked ? '' : wording.practice);
  if (rival) {
    const { verdict, rows } = comparison(result, shareOpened(ui.board.model), rival, locale);
    card.figures.replaceWith(div('versus', paragraph(verdict), table(rows[0], rows.slice(1))));
  }
  if (day) {
    // Judged now, since a share sheet must open straight from the click.
    const judged = session.coach.judgeGame();
    const dayLine = element('p', { class: 'day' }, element('b', {}, wording.title(dayText(day, locale))));
    card.buttons.before(dayLine);
    card.buttons.append(
      textButton(wording.share, async () => share(ui, shareText(day, result, ranked, await judged, locale))),
      link('games/calendar', wording.calendar, 'button'),
    );
    void session
      .calendar()
      .then(({ streak, bestStreak }) => dayLine.append(element('br'), wording.streaks(streak, bestStreak)));
  }
  function shareChallenge(): void {
    const game = session.shareGame();
    void share(ui, challengeText(game, addressOf(challengeTo(game)), locale));
  }
  if (result.outcome === 'won' || rival)
    card.buttons.append(textButton(rival ? wording.answer : wording.challengeFriend, shareChallenge));
}

/** Through the system's share sheet, or else the clipboard. Unless the sheet took it, the text is shown too. */
async function share({ locale, notices }: GameWindow, lines: readonly string[]): Promise<void> {
  const text = lines.join('\n');
  const isShared = await navigator.share?.({ text }).then(
    () => true,
    (error) => error.name === 'AbortError',
  );
  if (isShared) return;
  const message = (await copyText(text)) ? locale.daily.copied : locale.daily.copyByHand;
  notices.show('link', { text: [message, element('span', { class: 'shared' }, text)] });
}
