/** A hint on the page: its name, one short step, and the buttons that turn to the others. */
import type { Highlight, Hint } from '../../coach/advice.ts';
import type { CoachWording } from '../../coach/sentences.ts';
import { type Slide, slidesOf } from '../../coach/slides.ts';
import type { BoardWording } from '../../i18n/board/en.ts';
import { coachTranslations } from '../../i18n/coach/index.ts';
import type { DialogWording } from '../../i18n/dialogs/en.ts';
import { loadWording } from '../../i18n/language.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element } from '../../view/dom.ts';
import { textButton } from '../widgets/controls.ts';
import { buttonRow, dialogWording } from '../widgets/dialog.ts';
import type { GameWindow } from '../widgets/GameWindow.ts';
import { allAsSeen } from './BoardView.ts';

/** Without a slide's index, it only says what to look at. The places of the lit cells are there for a screen reader. */
export function hintText(
  { advice, dialogs }: PageCoachTables,
  { hint, slides, slide }: { hint: Hint; slides: readonly Slide[]; slide?: number },
  highlights: readonly Highlight[],
): Node[] {
  const count = slide !== undefined && slides.length > 1 ? dialogs.replay.position(slide + 1, slides.length) : '';
  const parts = [
    [element('strong', { class: 'pattern' }, advice.title(hint)), ' ', element('small', {}, count)],
    [
      slide === undefined ? advice.nudge(hint) : advice.slide(slides[slide]),
      element('span', { class: 'ms-spoken' }, ` ${advice.whereLit(highlights)}`),
    ],
  ];
  return parts.map((part) => element('span', {}, ...part));
}

/** For a dialog, where the step on show is nobody else's business. `light` is given each step's cells as it is turned to. */
export function slideShow(
  tables: PageCoachTables,
  hint: Hint,
  light: (highlights: readonly Highlight[]) => void,
  { endsInAction = true } = {},
): HTMLElement {
  const slides = slidesOf(hint).map((each) => (endsInAction ? each : { ...each, action: undefined }));
  const { back, next } = tables.dialogs.coach;
  const text = element('div', { class: 'text', 'aria-live': 'polite' });
  const turners = [textButton(back, () => turnTo(slide - 1)), textButton(next, () => turnTo(slide + 1))];
  let slide = 0;

  function turnTo(index: number): void {
    if (!slides[index]) return;
    slide = index;
    const { highlights } = slides[slide];
    text.replaceChildren(
      ...hintText(tables, { hint, slides, slide }, highlights).map((part) => element('p', {}, part)),
    );
    // Not `disabled`, which would drop the focus.
    turners[0].ariaDisabled = String(slide === 0);
    turners[1].ariaDisabled = String(slide === slides.length - 1);
    light(highlights);
  }
  turnTo(0);
  return element('div', { class: 'slide-show' }, text, slides.length > 1 ? buttonRow(...turners) : '');
}

/** The coach's own sentences, and those of the notices and dialogs that show them. */
export interface PageCoachTables extends Pick<BoardWording, 'place'> {
  readonly advice: Omit<CoachWording, 'look' | 'explain' | 'lesson'>;
  readonly dialogs: DialogWording;
  readonly solverStopped: string;
}

/** The sentences name each cell by where it is seen on that grid. */
export async function coachTables(ui: GameWindow, gridOf = (): ButtonGrid => ui.grid): Promise<PageCoachTables> {
  const [plain, dialogs] = await Promise.all([loadWording(coachTranslations, ui.language), dialogWording(ui)]);
  const seen =
    <Data, Words>(word: (data: Data) => Words) =>
    (data: Data): Words =>
      word(allAsSeen(gridOf(), data));
  const [entry, summary, cause, whereLit] = [
    seen(plain.entry),
    seen(plain.summary),
    seen(plain.cause),
    seen(plain.whereLit),
  ];
  return {
    advice: { ...plain, entry, summary, cause, whereLit },
    dialogs,
    place: seen(ui.board.place),
    solverStopped: ui.wording.solverStopped,
  };
}
