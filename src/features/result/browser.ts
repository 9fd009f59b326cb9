import { bringIntoView, highlightOverlay, isInView } from '../../browser/board/overlays.ts';
import type { GameWindow } from '../../browser/GameWindow.ts';
import { button, textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, figureList } from '../../browser/widgets/markup.ts';
import { cellOf } from '../../coach/advice.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { animateEndings } from './animation.browser.ts';
import type { GameResult } from './ResultTracker.ts';
import './result.css';

const CONFETTI = 18;

/** The parts of the result's card that another feature may change. */
export interface ResultCard {
  readonly verdict: HTMLElement;
  readonly figures: HTMLElement;
  readonly buttons: HTMLElement;
}

/** Shows how each game ended: its time beside the best, or the cause of its loss. */
export function showResult(
  ui: GameWindow,
  session: Pick<Session, 'actions' | 'coach' | 'getState' | 'takeBack'>,
  links: { watchGame(): void; addToResult(result: GameResult, card: ResultCard): void },
): void {
  const { model, grid, locale } = ui.board;
  const { actions, getState } = session;
  const { figures, meanings, result: wording } = locale;
  const { number, percent } = locale.numbers;
  const results = element('div', { class: 'results', 'aria-live': 'polite' });
  const showHighlights = highlightOverlay(grid);
  animateEndings(ui.board);

  function playAgain(): void {
    const { kind, day, rival } = getState().origin;
    const isUnbeaten = model.status === 'lost' && (kind === 'given' || day || rival);
    if (isUnbeaten) actions.retry();
    else actions.startNewGame();
  }

  function compare({ place, seconds, best }: GameResult): string[] {
    const practice = getState().ranked ? '' : wording.practice;
    const standing = place ? wording.place(place) : practice;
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
    setText(line, loss ? locale.coach.cause(loss) : '');
    const isRisky = loss?.better?.kind === 'guess' && loss.better.risk > 0;
    showHighlights(lit ? [{ ...lit, role: isRisky ? 'guess' : 'safe' }] : []);
    bringIntoView(grid, model.loss.mine);
    if (!lit || isInView(grid, lit)) return;
    const link = button({ class: 'link' }, () => bringIntoView(grid, lit), locale.hints.showMe);
    line.append(' ', link);
    // The link may have made the board's frame smaller.
    bringIntoView(grid, model.loss.mine);
  }

  function show(result: GameResult): void {
    const { outcome, place, best = Infinity, seconds, bbbv, solvedBbbv, speed, clicks, efficiency } = result;
    const kindOfWin = place === 1 && seconds < best ? 'record' : 'won';
    const ending = outcome === 'lost' ? 'lost' : kindOfWin;
    const time = element('p', { class: 'time' }, number(seconds, 2), element('small', {}, ` ${figures.secondsUnit}`));
    const line = element('p', { class: 'verdict' }, ending === 'lost' ? '' : compare(result).join(' '));
    const list = figureList([
      [figures.bbbv, solvedBbbv === bbbv ? number(bbbv) : `${number(solvedBbbv)}/${number(bbbv)}`, meanings.bbbv],
      [figures.speed, speed === undefined ? '–' : number(speed, 2), meanings.speed],
      [figures.clicks, number(clicks)],
      [figures.efficiency, efficiency === undefined ? '–' : percent(efficiency), meanings.efficiency],
    ]);
    const buttons = buttonRow(
      textButton(wording.again, playAgain, { primary: true }),
      textButton(wording.watch, links.watchGame),
    );
    if (ending === 'lost') buttons.append(textButton(wording.takeBack, session.takeBack));
    results.dataset.ending = ending;
    results.append(element('h2', {}, wording.headings[ending]), time, line, list, buttons);
    links.addToResult(result, { verdict: line, figures: list, buttons });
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
