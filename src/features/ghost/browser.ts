import { highlightOverlay } from '../../browser/board/overlays.ts';
import type { GameWindow } from '../../browser/GameWindow.ts';
import { button, checkbox } from '../../browser/widgets/controls.ts';
import { card, div, paragraph } from '../../browser/widgets/markup.ts';
import { sum } from '../../history/statistics.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import type { ReplayViewer } from '../replay/ReplayViewer.ts';
import type { ResultCard } from '../result/browser.ts';
import type { GameResult } from '../result/ResultTracker.ts';
import { type Ghost, ghostAt, shareOpened, splitsOf } from './race.ts';
import './ghost.css';

/** The ghost's bar moves this often. The state changes only once a second, which is too seldom for a race. */
const TICK_MS = 100;

/** A bar for the player and one for the ghost. Its moves are shown on the board only if the player asks. */
export function showRace(ui: GameWindow, session: Pick<Session, 'ghost' | 'counters' | 'getState'>): void {
  const { locale, watch } = ui;
  const { model, grid } = ui.board;
  const own = element('progress');
  const other = element('progress');
  const name = element('span');
  const showCell = highlightOverlay(grid, { scrolls: false });
  let ghost: Ghost | undefined;
  let showsMoves = false;
  let timer: number | undefined;
  const moves = checkbox(locale.ghost.showMoves, false, (isOn) => {
    showsMoves = isOn;
    ui.focusBoard();
  });
  const race = div('race card', element('label', {}, locale.daily.you, own), element('label', {}, name, other), moves);

  function update(): void {
    clearTimeout(timer);
    race.hidden = !ghost || model.hasEnded() || session.getState().waiting;
    showCell([]);
    if (!ghost || race.hidden) return;
    const { share, cell } = ghostAt(ghost, model.status === 'ready' ? -1 : session.counters().time);
    own.value = shareOpened(model);
    other.value = share;
    if (showsMoves && cell && model.getCell(cell.row, cell.column)) showCell([{ ...cell, role: 'move' }]);
    if (model.status === 'playing') timer = window.setTimeout(update, TICK_MS);
  }

  ui.footer.prepend(race);
  watch('origin', () => {
    ghost = session.ghost();
    setText(name, ghost?.isFriend ? locale.daily.friend : locale.ghost.name);
    moves.hidden = Boolean(ghost?.isFriend);
    update();
  });
  watch('revision', update);
  ui.signal.addEventListener('abort', () => clearTimeout(timer));
}

/** Who won, if both the player and an earlier game cleared the board. A challenge has a comparison of its own. */
export function addRaceResult(
  { locale }: GameWindow,
  session: Pick<Session, 'ghost'>,
  { outcome, time }: GameResult,
  { verdict }: ResultCard,
): void {
  const ghost = session.ghost();
  const finish = ghost?.marks.at(-1);
  if (outcome !== 'won' || ghost?.isFriend || finish?.share !== 1) return;
  const lead = locale.numbers.number(Math.abs(finish.time - time) / 1000, 2);
  setText(verdict, locale.ghost[time < finish.time ? 'beaten' : 'unbeaten'](lead));
}

/** For the review of a race: what each stretch of the board gained or lost. Each leads to its first move. */
export function splitsCard({ locale }: GameWindow, viewer: Pick<ReplayViewer, 'game' | 'seek'>): HTMLElement | string {
  const splits = splitsOf(viewer.game);
  if (splits.length === 0) return '';
  const { ghost: wording, numbers } = locale;
  const most = Math.max(...splits.map(({ gain }) => Math.abs(gain))) || 1;
  const seconds = (gain: number): string => numbers.number(Math.abs(gain), 2);
  const rows = splits.map(({ share, move, gain }) => {
    const bar = element('i', { class: gain < 0 ? 'lost' : 'gained' });
    bar.style.width = `${(50 * Math.abs(gain)) / most}%`;
    const parts = [wording.upTo(numbers.percent(share)), bar, wording[gain < 0 ? 'lost' : 'gained'](seconds(gain))];
    return button({ class: 'split' }, () => viewer.seek(move), ...parts.map((part) => element('span', {}, part)));
  });
  const total = sum(splits, ({ gain }) => gain);
  return card(
    wording.title,
    paragraph(wording[total < 0 ? 'behind' : 'ahead'](seconds(total))),
    element('div', {}, ...rows),
  );
}
