import { textButton } from '../../browser/widgets/controls.ts';
import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import { type StudentMethods, stepListing, wiringListing } from '../trace/listing.ts';
import { callOf, hasAnnouncement, partOf, type TraceStep, type ViewName } from '../trace/TraceStep.ts';
import { titledWindow } from './drawing.ts';
import { PartsDiagram } from './PartsDiagram.ts';

interface TraceWindowParts {
  readonly views: readonly ViewName[];
  readonly wording: Locale['lab'];
  readonly studentMethods?: StudentMethods;
  /** An index of -1 is for no step: the gesture has run to its end. */
  onSelect(steps: readonly TraceStep[], index: number): void;
}

/** The last gesture, call by call: on the diagram, in a list, and in the code. */
export class TraceWindow {
  readonly element: HTMLElement;
  readonly diagram: PartsDiagram;
  readonly #parts: TraceWindowParts;
  readonly #list: HTMLElement;
  readonly #code: HTMLElement;
  readonly #call = element('code', { class: 'call', translate: 'no' });
  readonly #explanation = element('span');
  readonly #position = element('span', { class: 'position' });
  readonly #previous: HTMLElement;
  readonly #next: HTMLElement;
  #steps: readonly TraceStep[] = [];
  #index = -1;

  constructor(parts: TraceWindowParts) {
    const { trace } = parts.wording;
    this.#parts = parts;
    this.diagram = new PartsDiagram(parts.views, parts.wording);
    // Radio buttons are one tab stop, and the arrow keys step through them.
    this.#list = element('div', { class: 'steps', role: 'radiogroup', 'aria-label': trace.steps });
    this.#code = element('div', {
      class: 'code',
      role: 'group',
      tabindex: 0,
      'aria-label': trace.source,
      translate: 'no',
    });
    this.#previous = textButton(trace.previous, () => this.moveBy(-1));
    this.#next = textButton(trace.next, () => this.moveBy(1));
    const stepper = element('div', { class: 'stepper' }, this.#previous, this.#position, this.#next);
    const caption = element('p', { class: 'caption', 'aria-live': 'polite' }, this.#call, this.#explanation);
    const columns = [
      this.diagram.element,
      element('div', { class: 'calls' }, this.#list, stepper),
      element('div', { class: 'detail' }, caption, this.#code),
    ];
    this.element = titledWindow('trace', trace.title, element('div', { class: 'content' }, ...columns));
    this.#draw();
  }

  /** A refused gesture is shown at the step where it stopped. Any other has no step selected, so that play can go on. */
  show(steps: readonly TraceStep[]): void {
    this.#steps = steps;
    this.#index = -1;
    this.#draw();
    this.#parts.onSelect(steps, -1);
    this.#select(steps.findIndex((step) => step.refusal));
  }

  moveBy(offset: number): void {
    this.#select(this.#index + offset);
  }

  /** Shows the same trace, at the same step, as the window that this one replaces. */
  copyTraceFrom(other: TraceWindow): void {
    this.show(other.#steps);
    this.#select(other.#index);
  }

  /** Draws the trace with no step selected. */
  #draw(): void {
    const { trace } = this.#parts.wording;
    const isEmpty = this.#steps.length === 0;
    const rows = this.#steps.map((step, index) => this.#drawStep(step, index));
    this.#list.replaceChildren(...(isEmpty ? [element('p', {}, trace.empty)] : rows));
    this.#position.textContent = '';
    this.#previous.setAttribute('aria-disabled', 'true');
    this.#next.setAttribute('aria-disabled', String(isEmpty));
    this.#call.textContent = '';
    this.#explanation.textContent = isEmpty ? trace.wiring : trace.finished;
    this.element.classList.remove('refused');
    this.#code.classList.remove('folded');
    this.#code.replaceChildren(...wiringListing());
    this.diagram.show(this.#steps, undefined);
  }

  #drawStep(step: TraceStep, index: number): HTMLElement {
    const { views, parts, trace } = this.#parts.wording;
    const part = partOf(step);
    const radio = element('input', { type: 'radio', name: 'step' });
    radio.addEventListener('change', () => this.#select(index));
    const owner = element('b', {}, part === 'view' ? views[step.view as ViewName] : parts[part]);
    const row = element(
      'label',
      { class: `step ${part}` },
      radio,
      owner,
      ' ',
      element('code', { translate: 'no' }, callOf(step)),
    );
    if (step.refusal) row.append(' ', element('strong', {}, trace.stopped));
    return row;
  }

  #select(index: number): void {
    const step = this.#steps[index];
    if (!step) return;
    const { wording, studentMethods, onSelect } = this.#parts;
    const radio = this.#list.querySelectorAll('input')[index];
    this.#index = index;
    radio.checked = true;
    this.#position.textContent = `${index + 1} / ${this.#steps.length}`;
    this.#previous.setAttribute('aria-disabled', String(index === 0));
    this.#next.setAttribute('aria-disabled', String(index === this.#steps.length - 1));
    this.#call.textContent = callOf(step);
    this.#explanation.textContent = explain(step, this.#steps, wording);
    this.element.classList.toggle('refused', step.refusal !== undefined);
    this.#code.replaceChildren(...stepListing(step, this.#steps[index + 1], studentMethods));
    this.diagram.show(this.#steps, step);
    scrollToChild(this.#list, radio.parentElement);
    scrollToMarks(this.#code);
    onSelect(this.#steps, index);
  }
}

function explain(
  { kind, view, refusal }: TraceStep,
  trace: readonly TraceStep[],
  { steps, refusals }: Locale['lab'],
): string {
  if (refusal) return refusals[refusal];
  if (kind === 'gesture' && view === 'console') return steps.typed;
  return kind === 'sync' && !hasAnnouncement(trace) ? steps.syncAfterAttach : steps[kind];
}

/** Scrolls only the box. `scrollIntoView` would also move the page, away from the board being played. */
function scrollToChild(box: HTMLElement, child: HTMLElement | null): void {
  box.scrollTop = child ? child.offsetTop + 1.5 * child.offsetHeight - box.clientHeight : 0;
}

/** If the marked lines are too far apart to be seen together, the lines between them are hidden. */
function scrollToMarks(box: HTMLElement): void {
  const marks = [...box.querySelectorAll('mark')];
  const first = marks[0];
  const last = marks.at(-1) ?? null;
  box.classList.remove('folded');
  if (last && last.offsetTop + 2 * last.offsetHeight - first.offsetTop > box.clientHeight) box.classList.add('folded');
  scrollToChild(box, last);
}
