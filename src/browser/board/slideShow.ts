/** A hint on the page: its name, one short step, and the buttons that turn to the others. */

import type { Highlight, Hint } from '../../coach/advice.ts';
import { type Slide, slidesOf } from '../../coach/slides.ts';
import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import { textButton } from '../widgets/controls.ts';
import { buttonRow, div, paragraph } from '../widgets/markup.ts';

/** Without a slide's index, it only says what to look at. The places of the lit cells are there for a screen reader. */
export function hintText(
  { coach, replay }: Locale,
  { hint, slides, slide }: { hint: Hint; slides: readonly Slide[]; slide?: number },
  highlights: readonly Highlight[],
): Node[] {
  const count = slide !== undefined && slides.length > 1 ? replay.position(slide + 1, slides.length) : '';
  const title = element(
    'strong',
    { class: 'pattern' },
    coach.title(hint, slide === undefined ? undefined : slides[slide]),
  );
  const step = slide === undefined ? coach.lookPrompt(hint) : coach.slide(slides[slide]);
  const places = element('span', { class: 'ms-spoken' }, ` ${coach.describeHighlights(highlights)}`);
  return [element('span', {}, title, ' ', element('small', {}, count)), element('span', {}, step, places)];
}

/** A hint on another page than Play, with its own Back and Next. `light` is given the cells of each step that is shown. */
export function slideShow(
  locale: Locale,
  hint: Hint,
  light: (highlights: readonly Highlight[]) => void,
  { endsInAction = true } = {},
): HTMLElement {
  const slides = slidesOf(hint).map((each) => (endsInAction ? each : { ...each, action: undefined }));
  const text = div('text');
  const back = textButton(locale.hints.back, () => turnTo(slide - 1));
  const next = textButton(locale.hints.next, () => turnTo(slide + 1));
  let slide = 0;

  function turnTo(index: number): void {
    if (!slides[index]) return;
    slide = index;
    const { highlights } = slides[slide];
    text.replaceChildren(...hintText(locale, { hint, slides, slide }, highlights).map(paragraph));
    // Not `disabled`, which would drop the focus.
    back.ariaDisabled = String(slide === 0);
    next.ariaDisabled = String(slide === slides.length - 1);
    light(highlights);
  }
  turnTo(0);
  return div('slide-show', text, slides.length > 1 ? buttonRow(back, next) : '');
}
