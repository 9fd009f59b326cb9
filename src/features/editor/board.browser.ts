/** The editor's board, and what the coach makes of it. */

import type { BoardGrid } from '../../browser/board/BoardGrid.ts';
import { BoardView } from '../../browser/board/BoardView.ts';
import { highlightOverlay, oddsOverlay } from '../../browser/board/overlays.ts';
import { addScrollCues } from '../../browser/board/scrollCues.ts';
import { slideShow } from '../../browser/board/slideShow.ts';
import { div, note, paragraph } from '../../browser/widgets/markup.ts';
import { sayChanges } from '../../browser/widgets/say.ts';
import { type Highlight, lit } from '../../coach/advice.ts';
import type { Study } from '../../coach/study.ts';
import type { Locale } from '../../i18n/locale.ts';
import { isWhole } from '../../solver/position.ts';
import { ASSUMED_DENSITY } from '../../solver/surround.ts';
import { element } from '../../view/dom.ts';
import { overlayReading, underlayPicture } from '../picture/overlay.browser.ts';
import { bindPainting, brushes, edgeAsSeen } from './controls.browser.ts';
import { isBlank } from './EditorModel.ts';
import type { PositionViewer } from './PositionViewer.ts';

/** A board whose cells can be this many pixels wide is not turned upright. */
const LEGIBLE_CELL = 24;

export interface EditorBoard {
  readonly stage: HTMLElement;
  readonly findings: HTMLElement;
  readonly grid: BoardGrid;
  readonly isTurned: boolean;
}

/** Follows the editor until the signal is aborted. */
export function editorBoard(editor: PositionViewer, locale: Locale, signal: AbortSignal): EditorBoard {
  const { editor: wording } = locale;
  const { model, getState } = editor;
  const stage = div('stage');
  const findings = div('findings card');
  const panel = brushes(editor, wording);
  let shown = mount();

  /** A screenshot is never turned, since the player has to find its cells in their own game. */
  function mayTurn(): boolean {
    return !getState().screenshot && innerHeight > innerWidth && model.columnCount * LEGIBLE_CELL > innerWidth;
  }

  function mount() {
    const { screenshot, notes } = getState();
    const view = new BoardView(model, locale, { panel, mayTurn: mayTurn() });
    const { grid } = view;
    stage.replaceChildren(view.element);
    bindPainting(grid, editor);
    addScrollCues(grid.element, view.signal);
    if (screenshot) void underlayPicture(grid, screenshot.file as Blob, screenshot.reading.box);
    return {
      view,
      notes,
      box: screenshot?.reading.box,
      mayTurn: mayTurn(),
      light: highlightOverlay(grid),
      showOdds: oddsOverlay(view),
      study: undefined as Study | undefined,
    };
  }

  function refresh(): void {
    const { fragment, screenshot, notes, study } = getState();
    if (shown.notes !== notes || shown.box !== screenshot?.reading.box || shown.mayTurn !== mayTurn()) {
      const hadFocus = stage.contains(document.activeElement);
      shown.view.dispose();
      shown = mount();
      if (hadFocus) shown.view.grid.focus();
    }
    const { grid } = shown.view;
    grid.element.dataset.open = fragment.openEdges?.map((edge) => edgeAsSeen(edge, grid)).join(' ') ?? '';
    findings.ariaBusy = String(!study);
    if (study && study !== shown.study) showStudy(study);
    if (screenshot) overlayReading(grid, screenshot.reading, locale);
  }

  function showStudy(study: Study): void {
    const { odds, hint, impossibility } = study;
    const { fragment, screenshot } = getState();
    // A board that is being painted must not scroll under the brush.
    let scrolls = !shown.study;
    // The cells to open are what was asked for, so they are marked from the first step of the reason.
    const answer = hint?.kind === 'safe' ? lit('safe', hint.targets) : [];
    function light(highlights: readonly Highlight[]): void {
      const cells = [...answer, ...highlights].filter(({ row, column }) => model.getCell(row, column));
      shown.light(cells, scrolls ? cells : []);
    }
    shown.study = study;
    shown.showOdds(isBlank(fragment) || screenshot?.reading.isGridDoubtful ? undefined : odds);
    // The legend says that they are estimates, which leaves a small cell's room to the digits.
    for (const cell of stage.querySelectorAll<HTMLElement>('[data-odds]'))
      cell.dataset.chance = cell.dataset.odds?.replace('~', '');
    light(impossibility?.clues.map((clue) => ({ ...clue, role: 'doubt' })) ?? []);

    const oddsLegend = odds?.exact ? locale.hints.odds : wording.tangled;
    const legend = isWhole(fragment) ? oddsLegend : wording.assumption(locale.numbers.percent(ASSUMED_DENSITY));
    const howTo = matchMedia('(pointer: coarse)').matches ? wording.howToTouch : wording.howTo;
    const warning = (text: string): HTMLElement => element('p', { class: 'warning', role: 'alert' }, text);
    if (screenshot?.reading.isGridDoubtful) findings.replaceChildren(warning(locale.picture.gridDoubtful));
    else if (impossibility) findings.replaceChildren(warning(wording.impossible(impossibility)));
    else if (isBlank(fragment) && !screenshot)
      findings.replaceChildren(element('h2', {}, wording.invitation), paragraph(wording.ways), note(howTo));
    else
      findings.replaceChildren(
        hint ? slideShow(shown.view.locale, hint, light) : paragraph(wording.nothingLeft),
        note(legend),
      );
    if (screenshot?.reading.isLost) findings.prepend(warning(locale.picture.lost));
    scrolls = true;
  }

  sayChanges(findings);
  refresh();
  editor.subscribe(refresh);
  window.addEventListener('resize', refresh, { signal });
  signal.addEventListener('abort', () => shown.view.dispose());
  return {
    stage,
    findings,
    get grid() {
      return shown.view.grid;
    },
    get isTurned() {
      return shown.view.grid.isTurned;
    },
  };
}
