import { bringIntoView, highlightOverlay } from '../../browser/board/overlays.ts';
import type { PageCoachTables } from '../../browser/board/slideShow.ts';
import { slideShow } from '../../browser/board/slideShow.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { paragraphs } from '../../browser/widgets/dialog.ts';
import { watch } from '../../browser/widgets/GameWindow.ts';
import type { Highlight } from '../../coach/advice.ts';
import type { Review } from '../../coach/review.ts';
import type { LibraryWording } from '../../i18n/library/en.ts';
import type { Numbers } from '../../i18n/numbers.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element } from '../../view/dom.ts';
import type { ReplayViewer } from './ReplayViewer.ts';
import { accountSentences } from './timeline.ts';

/** The parts of the replay's dialog that the review adds to. */
interface ReplayParts {
  readonly grid: ButtonGrid;
  readonly timeline: HTMLElement;
  readonly buttons: HTMLElement;
  readonly verdicts: HTMLElement;
}

/** Signs as in chess notes, so that the timeline reads without colour. */
const SIGNS = { forced: '◇', needless: '?', mine: '✕' };

/** Judges the move that is about to be made, since its reasons are on the board as it stands. The end has the summary. */
export function addReview(
  viewer: ReplayViewer,
  parts: ReplayParts,
  tables: PageCoachTables,
  library: LibraryWording,
  numbers: Numbers,
): void {
  const { advice, dialogs, place, solverStopped } = tables;
  const say = (texts: string[]): void => parts.verdicts.replaceChildren(...paragraphs(texts));
  const showHighlights = highlightOverlay(parts.grid);

  function showEntry({ entries, summary }: Review, played: number): void {
    const entry = entries.at(played);
    const { account, playing } = viewer.getState();
    const atPause = playing ? undefined : account?.hints[account.pauses.findIndex((pause) => pause.played === played)];
    if (!entry) {
      showHighlights(account?.unusedFlags.map((flag) => ({ ...flag, role: 'doubt' })) ?? []);
      say(advice.summary(summary));
      parts.verdicts.append(accountOf(true));
      if (viewer.model.loss) bringIntoView(parts.grid, viewer.model.loss.mine);
      return;
    }
    const isLoss = 'risk' in entry && entry.fatal;
    say(
      isLoss && summary.loss
        ? [advice.cause(summary.loss)]
        : [dialogs.replay.next(entry.kind, place(entry)), advice.entry(entry)],
    );
    // The better cell and the move stay lit through every step of the lesson.
    const better = viewer.getState().highlights.slice(-1);
    const light = (step: readonly Highlight[]): void =>
      showHighlights([...better, ...step, { ...entry, role: 'move' }]);
    if ('lesson' in entry && entry.lesson)
      parts.verdicts.append(slideShow(tables, entry.lesson, light, { endsInAction: false }));
    else if (atPause)
      parts.verdicts.append(
        ...paragraphs([library.account.could]),
        slideShow(tables, atPause, light, { endsInAction: false }),
      );
    else light([]);
    if (isLoss || atPause) parts.verdicts.append(accountOf(false));
  }

  /** Where the time and the clicks went. Each pause leads to its moment. */
  function accountOf(isOpen: boolean): HTMLElement | string {
    const { account } = viewer.getState();
    if (!account) return '';
    const pauses = account.pauses.map(({ played, time }, index) => {
      const hint = account.hints[index];
      const label = library.account.pause(numbers.number(time / 1000, 1), numbers.number(played + 1));
      return textButton(hint ? `${label}: ${advice.title(hint)}` : label, () => {
        viewer.seek(played);
        parts.verdicts.focus({ preventScroll: true });
      });
    });
    const figures = element(
      'p',
      { title: library.account.zini },
      accountSentences(account, library, numbers).join(' '),
    );
    const list =
      pauses.length > 0
        ? [element('b', {}, library.account.pauses), element('div', { class: 'pauses' }, ...pauses)]
        : [];
    return element('details', { open: isOpen }, element('summary', {}, library.account.title), figures, ...list);
  }

  function addMoments({ entries }: Review): void {
    const moments = entries.flatMap((entry, played) => ('risk' in entry ? [{ played, verdict: entry.verdict }] : []));
    for (const { played, verdict } of moments) {
      const sign = element('i', { class: verdict, title: advice.verdicts[verdict], 'aria-hidden': 'true' });
      sign.append(SIGNS[verdict]);
      sign.style.setProperty('--at', String(viewer.game.moves[played].time / (viewer.game.elapsed || 1)));
      sign.addEventListener('click', () => viewer.seek(played));
      parts.timeline.append(sign);
    }
    const seekNext = (): void =>
      viewer.seek((moments.find(({ played }) => played > viewer.getState().played) ?? moments[0]).played);
    if (moments.length > 0) parts.buttons.prepend(textButton(dialogs.replay.nextMoment, seekNext, { primary: true }));
  }

  const progress = element('progress', { 'aria-label': dialogs.replay.reviewing });
  parts.verdicts.append(...paragraphs([dialogs.replay.reviewing]), progress);
  watch(viewer, 'progress', (share) => (progress.value = share));
  watch(viewer, 'failure', (failure) => failure && say([solverStopped]));
  watch(viewer, 'review', (review) => {
    if (!review) return;
    addMoments(review);
    for (const field of ['played', 'account'] as const)
      watch(viewer, field, () => showEntry(review, viewer.getState().played));
  });
}
