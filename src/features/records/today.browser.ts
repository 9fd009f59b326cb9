import type { GameWindow } from '../../browser/GameWindow.ts';
import { link } from '../../browser/widgets/controls.ts';
import { gameName, reviewOf } from '../../browser/widgets/games.ts';
import { card, div, note } from '../../browser/widgets/markup.ts';
import type { PastGame } from '../../history/results.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';
import { bestText } from './sentences.ts';

const LATEST_COUNT = 5;
const RUN_LENGTH = 40;
const UPDATE_DELAY_MS = 300;

/** Today's run and the latest games, where the screen has room for them. Each game opens its review. */
export function showToday(ui: GameWindow, session: Pick<Session, 'history' | 'watchResults'>): void {
  const { locale } = ui;
  const { records: wording, numbers } = locale;
  const body = div('stack');
  const today = card(wording.today, body);
  let timer: number | undefined;

  function entry(game: PastGame): HTMLElement {
    const made = link(reviewOf(game.id), element('span', {}, gameName(game, locale)));
    made.append(' ', game.won ? element('b', {}, bestText('time', game, locale)) : wording.lost);
    return made;
  }

  async function update(): Promise<void> {
    if (!today.checkVisibility()) return;
    const { today: games, recent } = await session.history();
    const run = games.slice(-RUN_LENGTH).map(({ won }) => element('i', { class: won ? 'won' : 'lost' }));
    const wins = games.filter(({ won }) => won).length;
    body.replaceChildren(
      note(games.length > 0 ? wording.run(numbers.number(wins), numbers.number(games.length)) : wording.noneToday),
      element('div', { class: 'run', 'aria-hidden': 'true' }, ...run),
      ...(recent.length > games.length ? [element('h3', {}, wording.latest)] : []),
      div('moments', ...recent.slice(0, LATEST_COUNT).map(entry)),
    );
  }

  /** An import stores many games, one after another. */
  function updateSoon(): void {
    clearTimeout(timer);
    timer = window.setTimeout(update, UPDATE_DELAY_MS);
  }

  today.classList.add('extra', 'latest');
  ui.footer.append(today);
  ui.watch('result', (result) => result && update());
  // It comes into sight at the start, after another page, and when the window widens.
  const sight = new IntersectionObserver(() => void update());
  sight.observe(today);
  const stopWatching = session.watchResults(updateSoon);
  ui.signal.addEventListener('abort', () => {
    sight.disconnect();
    stopWatching();
  });
}
