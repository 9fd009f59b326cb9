import type { GameWindow } from '../../browser/GameWindow.ts';
import { svg } from '../../browser/widgets/art.ts';
import { button, textButton } from '../../browser/widgets/controls.ts';
import { dateFormat, gameName } from '../../browser/widgets/games.ts';
import { buttonRow, card, note } from '../../browser/widgets/markup.ts';
import { clockText } from '../../history/Stopwatch.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';
import type { UnfinishedGame } from './UnfinishedGames.ts';
import './unfinished.css';

/** When a new game has replaced an unfinished one, offers to go back to it. */
export function offerWayBack(ui: GameWindow, session: Pick<Session, 'getState' | 'goBack'>): void {
  const wording = ui.locale.unfinished;
  function offer(): void {
    const choices = [{ label: wording.goBack, run: () => goBack(ui, session) }];
    if (session.getState().notice === 'setAside') ui.notices.show('undo', { text: wording.setAside, choices });
  }
  ui.watch('revision', offer);
  ui.watch('notice', offer);
}

export async function goBack({ notices, locale }: GameWindow, session: Pick<Session, 'goBack'>): Promise<void> {
  if (!(await session.goBack())) notices.show('undo', { text: locale.unfinished.none });
}

/** The unfinished games, each a button with its picture. */
export async function unfinishedCard(
  ui: GameWindow,
  session: Pick<Session, 'unfinishedGames' | 'resume' | 'giveUp' | 'setPaused'>,
): Promise<HTMLElement> {
  const { locale } = ui;
  const wording = locale.unfinished;
  const games = await session.unfinishedGames();
  const dates = dateFormat(locale);

  function entry(game: UnfinishedGame): HTMLElement {
    const name = gameName(game, locale);
    const progress = `${locale.board.moves}: ${game.moveCount} · ${clockText(game.elapsed)}`;
    const date = game.date > 0 ? dates.format(game.date) : '';
    const when = element('small', {}, game.isOnBoard ? wording.onBoard : date);
    const text = element('span', {}, element('b', {}, name), ` ${progress} `, when);
    const choice = button({ class: 'button resume' }, () => resume(game.id), pictureOf(game), text);
    const ask = textButton(wording.giveUp, () => {
      const confirm = textButton(wording.confirmGiveUp, () => giveUp(game.id));
      const keep = textButton(locale.window.cancel, () => {
        actions.replaceChildren(ask);
        ask.focus();
      });
      actions.replaceChildren(confirm, keep);
      keep.focus();
    });
    const actions = buttonRow(ask);
    return element('li', {}, choice, actions);
  }

  async function giveUp(id: string): Promise<void> {
    // If it has ended in another window meanwhile, it leaves the list all the same.
    await session.giveUp(id).catch(() => {});
    // The loss belongs in the library and the records too.
    if (made.isConnected) ui.go('games/unfinished', { replace: true });
  }

  async function resume(id: string): Promise<void> {
    const isResumed = await session.resume(id).then(
      () => true,
      () => false,
    );
    if (!isResumed) return ui.notices.show('undo', { text: wording.gone });
    ui.go('play');
    session.setPaused(false);
  }

  const list = games.length > 0 ? element('ul', {}, ...games.map(entry)) : note(wording.none);
  const made = card(wording.title, list);
  made.classList.add('unfinished');
  return made;
}

function pictureOf({ picture, rowCount, columnCount }: UnfinishedGame): SVGElement {
  const shape = (name: string, runs: RegExp): SVGElement => {
    const bars = picture.flatMap((signs, row) =>
      [...signs.matchAll(runs)].map(({ 0: run, index }) => `M${index} ${row}h${run.length}v1H${index}z`),
    );
    return svg('path', { class: name, d: bars.join('') });
  };
  const closed = svg('rect', { width: columnCount, height: rowCount });
  const viewBox = `0 0 ${columnCount} ${rowCount}`;
  return svg('svg', { viewBox, 'aria-hidden': 'true' }, closed, shape('opened', /\.+/g), shape('flagged', /F+/g));
}
