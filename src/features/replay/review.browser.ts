import type { BoardView } from '../../browser/board/BoardView.ts';
import { drawingOn, highlightOverlay, pointOn } from '../../browser/board/overlays.ts';
import { slideShow } from '../../browser/board/slideShow.ts';
import { svg } from '../../browser/widgets/art.ts';
import { button, watch } from '../../browser/widgets/controls.ts';
import { ledger } from '../../browser/widgets/ledger.ts';
import { div, note, paragraph } from '../../browser/widgets/markup.ts';
import type { Highlight } from '../../coach/advice.ts';
import type { Review } from '../../coach/review.ts';
import { PARTS } from '../../coach/seconds.ts';
import { clockText, toSeconds } from '../../history/Stopwatch.ts';
import { groupsOf } from '../../history/statistics.ts';
import type { Coordinate } from '../../model/layout.ts';
import { element } from '../../view/dom.ts';
import type { Account, CostlyMoment } from './account.ts';
import { MINES_MOVED, type ReplayViewer } from './ReplayViewer.ts';
import { momentName, momentText, partText } from './sentences.ts';

/** The parts of the review's page that the coach writes in. `part` is the part of the time to open on, if any. */
interface ReviewParts {
  readonly board: BoardView;
  readonly timeline: HTMLElement;
  readonly verdicts: HTMLElement;
  readonly seconds: HTMLElement;
  readonly part: string | null;
}

/** Signs as in chess notes, so that the timeline reads without colour. */
const SIGNS = { forced: '◇', needless: '?', mine: '✕' };

/** Shows the verdict on the next move, or what it cost, with its reasons on the board. After the last it shows the summary. */
export function addReview(viewer: ReplayViewer, { board, timeline, verdicts, seconds, part }: ReviewParts): void {
  const { grid, locale } = board;
  const { coach, replay: wording, numbers } = locale;
  const { moves } = viewer.game;
  const showVerdict = (texts: string[]): void => verdicts.replaceChildren(...texts.map(paragraph));
  const showHighlights = highlightOverlay(grid);
  const taken = svg('path', { class: 'taken' });
  const shorter = svg('path', { class: 'shorter' });
  drawingOn(grid, viewer.game, taken, shorter);
  /** A move may have cost in several ways. This is the one that the player has asked about. */
  let askedPart = part;

  function drawWays(moment: CostlyMoment | undefined): void {
    const middle = ({ row, column }: Coordinate): string => pointOn(grid, { row: row + 0.5, column: column + 0.5 });
    const way = (to: Coordinate | undefined): string =>
      moment?.part === 'travel' && to ? `M${middle(moves[moment.move - 1])}L${middle(to)}` : '';
    taken.setAttribute('d', way(moment && moves[moment.move]));
    shorter.setAttribute('d', way(moment?.highlights[0]));
  }

  function showEntry({ entries, summary }: Review): void {
    const { account, playing, played, highlights } = viewer.getState();
    const entry = entries.at(played);
    const here = playing ? [] : (account?.moments.filter(({ move }) => move === played) ?? []);
    const isRisky = entry && 'risk' in entry;
    const moment = here.find((each) => each.part === askedPart) ?? (isRisky ? undefined : here[0]);
    drawWays(moment);
    if (!entry) {
      const outcome = summary.status === 'won' || summary.status === 'lost' ? summary.status : 'unfinished';
      const [, ...rest] = coach.summary({ ...summary, loss: undefined });
      showVerdict([
        wording.outcomes[outcome](numbers.number(toSeconds(viewer.game.elapsed), 2)),
        ...(summary.loss ? [coach.cause(summary.loss)] : []),
        ...rest,
      ]);
      showHighlights([], viewer.model.loss ? [viewer.model.loss.mine] : []);
      return;
    }
    const verdict =
      isRisky && entry.fatal && summary.loss
        ? [coach.cause(summary.loss)]
        : [wording.next(entry.kind, locale.board.place(entry)), coach.entry(entry)];
    showVerdict(moment ? [momentText(moment, locale), ...(isRisky ? verdict : [])] : verdict);
    // The better cell, a wrong flag and the move stay lit through every step, and each step's own cells are kept in view.
    const lasting = [
      ...highlights.filter(({ role }, index) => role === 'doubt' || index === highlights.length - 1),
      ...(moment?.highlights ?? []),
    ];
    const light = (step: readonly Highlight[]): void =>
      showHighlights([...lasting, ...step, { ...entry, role: 'move' }], step.length > 0 ? step : [entry, ...lasting]);
    const proof = (isRisky && entry.lesson) || moment?.proof;
    if (proof) verdicts.append(slideShow(locale, proof, light, { endsInAction: false }));
    else light([]);
  }

  function addMoments({ entries }: Review): void {
    const moments = entries.flatMap((entry, played) => ('risk' in entry ? [{ played, verdict: entry.verdict }] : []));
    for (const { played, verdict } of moments) {
      const sign = element('i', { class: verdict, title: coach.verdicts[verdict], 'aria-hidden': 'true' });
      sign.append(SIGNS[verdict]);
      sign.style.setProperty('--at', String(moves[played].time / (viewer.game.elapsed || 1)));
      sign.addEventListener('click', () => viewer.seek(played));
      timeline.append(sign);
    }
    // A button for each kind of risk, which goes to the next such move, and is the legend of the timeline's signs.
    const buttons = groupsOf(moments, ({ verdict }) => verdict).map((group) => {
      const [{ verdict }] = group;
      const seekNext = (): void =>
        viewer.seek((group.find(({ played }) => played > viewer.getState().played) ?? group[0]).played);
      const sign = element('b', { class: verdict, 'aria-hidden': 'true' }, SIGNS[verdict]);
      return button(
        { class: 'button', title: wording.nextMoment },
        seekNext,
        sign,
        `${coach.verdicts[verdict]}: ${group.length}`,
      );
    });
    if (buttons.length > 0) verdicts.after(div('buttons risks', ...buttons));
  }

  function addLedger(account: Account): void {
    const text = (spent: number, decimals: number): string =>
      `${numbers.number(spent, decimals)} ${locale.figures.secondsUnit}`;
    function open(moment: CostlyMoment): void {
      askedPart = moment.part;
      viewer.seek(moment.move);
      refresh();
      verdicts.focus({ preventScroll: true });
      board.element.scrollIntoView({ block: 'nearest' });
    }
    const entries = PARTS.map((name, index) => {
      const buttons = account.moments
        .filter((moment) => moment.part === name)
        .map((moment) =>
          button(
            {},
            () => open(moment),
            element('span', {}, `${clockText(moves[moment.move].time)} · ${momentName(moment, locale)}`),
            ' ',
            element('b', {}, text(moment.seconds, 2)),
          ),
        );
      const content = [note(partText(name, account, locale)), div('moments', ...buttons)];
      return {
        name: locale.seconds.parts[name],
        amount: account.parts[name],
        text: text(account.parts[name], 1),
        series: index + 1,
        content,
        isOpen: name === part,
      };
    });
    seconds.append(ledger(entries, viewer.game.elapsed / 1000));
  }

  function refresh(): void {
    const { review } = viewer.getState();
    if (review) showEntry(review);
  }

  const progress = element('progress', { 'aria-label': wording.reviewing });
  verdicts.append(paragraph(wording.reviewing), progress);
  watch(viewer, 'progress', (share) => progress.setAttribute('value', String(share)));
  watch(viewer, 'failure', (failure) => {
    if (failure) showVerdict([failure.name === MINES_MOVED ? wording.minesMoved : locale.window.solverStopped]);
  });
  watch(viewer, 'account', (account) => {
    seconds.hidden = !account || viewer.game.elapsed === 0;
    if (account) addLedger(account);
  });
  watch(viewer, 'review', (review) => review && addMoments(review));
  for (const field of ['review', 'played', 'account', 'playing'] as const) watch(viewer, field, refresh);
}
