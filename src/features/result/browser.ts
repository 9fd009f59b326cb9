import { bringIntoView, highlightOverlay, isInView } from '../../browser/board/overlays.ts';
import type { GameWindow } from '../../browser/GameWindow.ts';
import { button, iconButton, link, textButton } from '../../browser/widgets/controls.ts';
import { reviewOf } from '../../browser/widgets/games.ts';
import { buttonRow, div, figureList, note } from '../../browser/widgets/markup.ts';
import { say } from '../../browser/widgets/say.ts';
import { cellOf, keyOf } from '../../coach/advice.ts';
import { isOpeningClick } from '../../coach/causes.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Command } from '../../session/commands.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { animateEndings } from './animation.browser.ts';
import type { GameResult } from './ResultTracker.ts';
import { isBestTime, resultSentences } from './sentences.ts';
import './result.css';

const CONFETTI = 18;

/** The parts of the result's card that another feature may change. */
export interface ResultCard {
  readonly verdict: HTMLElement;
  readonly figures: HTMLElement;
  readonly buttons: HTMLElement;
}

/** A game that is not kept has no id. */
const reviewAddress = ({ id }: GameResult): string => (id ? reviewOf(id) : 'games/review');

/** Goes to the review of the game that has just ended. */
export function reviewCommand({ go }: GameWindow, { getState }: Pick<Session, 'getState'>): Command {
  function run(): void {
    const { result } = getState();
    if (result) go(reviewAddress(result));
  }
  return { run, refusal: () => (getState().result ? undefined : 'notEnded') };
}

/** Shows how each game ended, and invites the next step: its time beside the bests, or the cause of its loss. */
export function showResult(
  ui: GameWindow,
  session: Pick<Session, 'actions' | 'coach' | 'getState' | 'takeBack'>,
  links: { addToResult(result: GameResult, card: ResultCard): void },
): void {
  const { model, grid, locale } = ui.board;
  const { actions, getState } = session;
  const { figures, meanings, result: wording } = locale;
  const { number, percent } = locale.numbers;
  const results = div('results');
  const showHighlights = highlightOverlay(grid, { scrolls: false });
  animateEndings(ui.board);

  function playAgain(): void {
    const { kind, day, rival, ghost } = getState().origin;
    const isUnbeaten = model.status === 'lost' && (kind === 'given' || day || rival || ghost);
    if (isUnbeaten) actions.retry();
    else actions.startNewGame();
  }

  function compare({ place, seconds, standing, best }: GameResult): string[] {
    const toBeat = standing?.bestSeconds ?? best;
    if (standing && toBeat === undefined) return [wording.place(1)];
    const placing = place && place > 1 ? [wording.place(place)] : [];
    const practice = getState().ranked ? [] : [wording.practice];
    if (toBeat === undefined) return practice;
    const gap = number(Math.abs(seconds - toBeat), 2);
    if (seconds < toBeat) return standing ? [wording.faster(gap)] : practice;
    return [seconds > toBeat ? wording.slower(gap, number(toBeat, 2)) : wording.level, ...placing, ...practice];
  }

  async function explainLoss({ time }: GameResult, line: HTMLElement, buttons: HTMLElement): Promise<void> {
    const loss = await session.coach.judgeLoss();
    if (!results.contains(line) || !model.loss) return;
    // After a chord, whoever cannot see the board needs to be told where the mine and the wrong flag were.
    const needsPlaces = !loss || model.loss.wrongFlag !== undefined;
    say(needsPlaces ? locale.board.lost(model.loss) : locale.coach.cause(loss), wording.keys);
    if (!loss) return;
    setText(line, locale.coach.cause(loss));
    if (loss.cause !== 'luck' && !isOpeningClick(loss.cause, time))
      buttons.children[0].after(link('train/drill/mistake', wording.drill, 'button'));
    const better = loss.better && cellOf(loss.better);
    if (!better || keyOf(better) === keyOf(loss)) return;
    showHighlights([{ ...better, role: loss.better?.kind === 'guess' && loss.better.risk > 0 ? 'guess' : 'safe' }]);
    function showBetter(cell: Coordinate): void {
      bringIntoView(grid, [cell]);
      ui.keepInSight([cell]);
    }
    if (!isInView(grid, better))
      line.append(
        ' ',
        button({ class: 'link' }, () => showBetter(better), locale.hints.showMe),
      );
  }

  function show(result: GameResult): void {
    const { outcome, seconds, bbbv, solvedBbbv, speed, clicks, efficiency } = result;
    const kindOfWin = isBestTime(result) ? 'record' : 'won';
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
      link(reviewAddress(result), wording.review, 'button'),
    );
    if (ending === 'lost') buttons.append(textButton(wording.takeBack, session.takeBack));
    results.dataset.ending = ending;
    results.append(
      element('h2', {}, wording.headings[ending]),
      time,
      iconButton('close', locale.window.close, close),
      line,
      note(resultSentences(result, locale).join(' ')),
      list,
      buttons,
    );
    links.addToResult(result, { verdict: line, figures: list, buttons });
    ui.keepInSight(model.loss ? [model.loss.mine] : []);
    if (ending === 'record') results.append(...Array.from({ length: CONFETTI }, (_, index) => confetto(index)));
    // A screen reader gets one sentence, and can go on to the card if it wants more.
    if (ending === 'lost') void explainLoss(result, line, buttons);
    else say(wording.spoken(wording.headings[ending], number(seconds, 2)), wording.keys);
  }

  function close(): void {
    if (results.contains(document.activeElement)) ui.focusBoard();
    results.replaceChildren();
  }

  ui.footer.prepend(results);
  ui.watch('result', (result) => {
    close();
    showHighlights([]);
    if (result) show(result);
  });
}

function confetto(index: number): HTMLElement {
  const piece = element('i', { class: 'confetto' });
  piece.style.setProperty('--share', String(index / CONFETTI));
  piece.style.setProperty('--chance', String(Math.random()));
  piece.addEventListener('animationend', () => piece.remove());
  return piece;
}
