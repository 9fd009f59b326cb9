import { bringIntoView, highlightOverlay, isInView } from '../../browser/board/overlays.ts';
import { coachTables } from '../../browser/board/slideShow.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, figureList, table } from '../../browser/widgets/dialog.ts';
import { type GameWindow, onDemand } from '../../browser/widgets/GameWindow.ts';
import { shareChallenge, shareLines } from '../../browser/window/share.ts';
import { cellOf } from '../../coach/advice.ts';
import type { Rival } from '../../history/origin.ts';
import { shareOpened } from '../../history/race.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { element, setText } from '../../view/dom.ts';
import { openCalendar } from '../daily/calendar.browser.ts';
import { loadContestTables } from '../daily/sentences.ts';
import { trackPointer } from '../replay/pointer.browser.ts';
import { animateEndings } from './animation.browser.ts';
import type { GameResult } from './result.ts';

const CONFETTI = 18;

/** From now on, shows how each game ended: its time beside the best, or the cause of its loss. */
export default async function showResults(ui: GameWindow): Promise<void> {
  const { session, grid } = ui;
  const { model, actions, getState } = session;
  animateEndings(ui);
  trackPointer(ui);
  const [{ advice, dialogs }, contest] = await Promise.all([coachTables(ui), loadContestTables(ui.language)]);
  const { figures, meanings, results: wording } = dialogs;
  const { number, percent } = numbersIn(ui.language);
  const results = element('div', { class: 'results', 'aria-live': 'polite' });
  const showHighlights = highlightOverlay(grid);
  const review = (): Promise<void> => onDemand(ui, import('../replay/browser.ts'), (part) => part.openReplay(ui));

  function playAgain(): void {
    const { kind, day, rival } = getState().origin;
    const isUnbeaten = model.status === 'lost' && (kind === 'given' || day || rival);
    if (isUnbeaten) actions.retry();
    else actions.startNewGame();
  }

  function compare({ place, seconds, best }: GameResult): string[] {
    const { day, rival } = getState().origin;
    if (day || rival) return [getState().ranked ? '' : contest.practice];
    const standing = place ? wording.place(place) : getState().ranked ? '' : wording.practice;
    if (best === undefined) return [standing];
    const gap = number(Math.abs(seconds - best), 2);
    if (seconds < best) return [place ? wording.faster(gap) : standing];
    return [seconds > best ? wording.slower(gap, number(best, 2)) : wording.level, standing];
  }

  async function explainLoss(line: HTMLElement): Promise<void> {
    const loss = await session.coach.judgeLoss();
    if (!line.isConnected || !model.loss) return;
    const better = loss?.better && cellOf(loss.better);
    const lit = better && (better.row !== loss?.row || better.column !== loss.column) ? better : undefined;
    setText(line, loss ? advice.cause(loss) : '');
    showHighlights(
      lit ? [{ ...lit, role: loss?.better?.kind === 'guess' && loss.better.risk > 0 ? 'guess' : 'safe' }] : [],
    );
    bringIntoView(grid, model.loss.mine);
    if (!lit || isInView(grid, lit)) return;
    const link = element('button', { type: 'button', class: 'link' }, dialogs.coach.showMe);
    link.addEventListener('click', () => bringIntoView(grid, lit));
    line.append(' ', link);
    bringIntoView(grid, model.loss.mine);
  }

  function sideBySide(result: GameResult, rival: Rival): HTMLElement {
    const { verdict, rows } = contest.comparison(result, shareOpened(model), rival);
    return element('div', { class: 'versus' }, element('p', {}, verdict), table(rows[0], rows.slice(1)));
  }

  function addDaily(day: string, result: GameResult, buttons: HTMLElement): void {
    // Judged now, since a share sheet must open straight from the click.
    const judged = session.coach.judgeGame();
    const share = async (): Promise<void> =>
      shareLines(ui, contest.brag(day, result, getState().ranked, (await judged)?.summary));
    buttons.append(
      textButton(contest.share, share),
      textButton(contest.calendar, () => openCalendar(ui)),
    );
    const note = element('p', { class: 'day' }, element('b', {}, contest.daily(contest.date(day))));
    buttons.before(note);
    void session
      .calendar()
      .then(({ streak, bestStreak }) => note.append(element('br'), contest.streaks(streak, bestStreak)));
  }

  function show(result: GameResult): void {
    const { outcome, place, best = Infinity, seconds, bbbv, solvedBbbv, speed, clicks, efficiency } = result;
    const ending = outcome === 'lost' ? 'lost' : place === 1 && seconds < best ? 'record' : 'won';
    const time = element('p', { class: 'time' }, number(seconds, 2), element('small', {}, ` ${dialogs.secondsUnit}`));
    const line = element('p', { class: 'verdict' }, ending === 'lost' ? '' : compare(result).join(' '));
    const list = figureList([
      [figures.bbbv, solvedBbbv === bbbv ? number(bbbv) : `${number(solvedBbbv)}/${number(bbbv)}`, meanings.bbbv],
      [figures.speed, speed === undefined ? '–' : number(speed, 2), meanings.speed],
      [figures.clicks, number(clicks)],
      [figures.efficiency, efficiency === undefined ? '–' : percent(efficiency), meanings.efficiency],
    ]);
    const buttons = buttonRow(
      textButton(wording.again, playAgain, { primary: true }),
      textButton(wording.watch, review),
    );
    if (ending === 'lost') buttons.append(textButton(wording.takeBack, session.takeBack));
    results.dataset.ending = ending;
    const { day, rival } = getState().origin;
    results.append(
      element('h2', {}, wording.headings[ending]),
      time,
      line,
      rival ? sideBySide(result, rival) : list,
      buttons,
    );
    if (day) addDaily(day, result, buttons);
    if (outcome === 'won') buttons.append(textButton(rival ? contest.answer : contest.dare, () => shareChallenge(ui)));
    if (ending === 'record') results.append(...Array.from({ length: CONFETTI }, (_, index) => confetto(index)));
    if (ending === 'lost') void explainLoss(line);
  }

  ui.footer.prepend(results);
  ui.watch('result', (result) => {
    if (results.contains(document.activeElement)) ui.focusBoard();
    results.replaceChildren();
    showHighlights([]);
    if (result) show(result);
  });
}

function confetto(index: number): HTMLElement {
  const piece = element('i', { class: 'confetto' });
  piece.style.setProperty('--share', String(index / CONFETTI));
  piece.style.setProperty('--chance', String(Math.random()));
  return piece;
}
