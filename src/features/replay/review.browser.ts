import type { BoardView } from '../../browser/board/BoardView.ts';
import { bringIntoView, highlightOverlay } from '../../browser/board/overlays.ts';
import { slideShow } from '../../browser/board/slideShow.ts';
import { textButton, watch } from '../../browser/widgets/controls.ts';
import { details, div, paragraph } from '../../browser/widgets/markup.ts';
import type { Highlight, Hint } from '../../coach/advice.ts';
import type { Review } from '../../coach/review.ts';
import { element } from '../../view/dom.ts';
import type { ReplayViewer } from './ReplayViewer.ts';
import { MINES_MOVED } from './ReplayViewer.ts';
import { accountSentences } from './timeline.ts';

/** The parts of the replay's dialog that the review adds to. */
interface ReplayParts {
  readonly board: BoardView;
  readonly timeline: HTMLElement;
  readonly buttons: HTMLElement;
  readonly verdicts: HTMLElement;
}

/** Signs as in chess notes, so that the timeline reads without colour. */
const SIGNS = { forced: '◇', needless: '?', mine: '✕' };

/** Shows the verdict on the next move, whose reasons are on the board now. After the last move it shows the summary. */
export function addReview(viewer: ReplayViewer, { board, timeline, buttons, verdicts }: ReplayParts): void {
  const { grid, locale } = board;
  const { coach, replay: wording, numbers } = locale;
  const say = (texts: string[]): void => verdicts.replaceChildren(...texts.map(paragraph));
  const showHighlights = highlightOverlay(grid);

  function showEntry({ entries, summary }: Review, played: number): void {
    const entry = entries.at(played);
    const { account, playing } = viewer.getState();
    const atPause = playing ? undefined : account?.hints[account.pauses.findIndex((pause) => pause.played === played)];
    if (!entry) {
      showHighlights(account?.unusedFlags.map((flag) => ({ ...flag, role: 'doubt' })) ?? []);
      say(coach.summary(summary));
      verdicts.append(timeAndClicks({ open: true }));
      if (viewer.model.loss) bringIntoView(grid, viewer.model.loss.mine);
      return;
    }
    const isLoss = 'risk' in entry && entry.fatal;
    if (isLoss && summary.loss) say([coach.cause(summary.loss)]);
    else say([wording.next(entry.kind, locale.board.place(entry)), coach.entry(entry)]);
    // The better cell and the move stay lit through every step of the lesson.
    const better = viewer.getState().highlights.slice(-1);
    const light = (step: readonly Highlight[]): void =>
      showHighlights([...better, ...step, { ...entry, role: 'move' }]);
    const explain = (hint: Hint) => slideShow(locale, hint, light, { endsInAction: false });
    if ('lesson' in entry && entry.lesson) verdicts.append(explain(entry.lesson));
    else if (atPause) verdicts.append(paragraph(wording.account.could), explain(atPause));
    else light([]);
    if (isLoss || atPause) verdicts.append(timeAndClicks({ open: false }));
  }

  /** Where the time and the clicks went. Each pause leads to its moment. */
  function timeAndClicks({ open }: { open: boolean }): HTMLElement | string {
    const { account } = viewer.getState();
    if (!account) return '';
    const pauses = account.pauses.map(({ played, time }, index) => {
      const hint = account.hints[index];
      const label = wording.account.pause(numbers.number(time / 1000, 1), numbers.number(played + 1));
      return textButton(hint ? `${label}: ${coach.title(hint)}` : label, () => {
        viewer.seek(played);
        verdicts.focus({ preventScroll: true });
      });
    });
    const figures = element('p', { title: wording.account.zini }, accountSentences(account, locale).join(' '));
    const list = pauses.length > 0 ? [element('b', {}, wording.account.pauses), div('pauses', ...pauses)] : [];
    return details(wording.account.title, [figures, ...list], { open });
  }

  function addMoments({ entries }: Review): void {
    const moments = entries.flatMap((entry, played) => ('risk' in entry ? [{ played, verdict: entry.verdict }] : []));
    for (const { played, verdict } of moments) {
      const sign = element('i', { class: verdict, title: coach.verdicts[verdict], 'aria-hidden': 'true' });
      sign.append(SIGNS[verdict]);
      sign.style.setProperty('--at', String(viewer.game.moves[played].time / (viewer.game.elapsed || 1)));
      sign.addEventListener('click', () => viewer.seek(played));
      timeline.append(sign);
    }
    const seekNext = (): void =>
      viewer.seek((moments.find(({ played }) => played > viewer.getState().played) ?? moments[0]).played);
    if (moments.length > 0) buttons.prepend(textButton(wording.nextMoment, seekNext, { primary: true }));
  }

  const progress = element('progress', { 'aria-label': wording.reviewing });
  verdicts.append(paragraph(wording.reviewing), progress);
  watch(viewer, 'progress', (share) => progress.setAttribute('value', String(share)));
  watch(viewer, 'failure', (failure) => {
    if (failure) say([failure.name === MINES_MOVED ? wording.minesMoved : locale.window.solverStopped]);
  });
  watch(viewer, 'review', (review) => {
    if (!review) return;
    addMoments(review);
    for (const field of ['played', 'account'] as const)
      watch(viewer, field, () => showEntry(review, viewer.getState().played));
  });
}
