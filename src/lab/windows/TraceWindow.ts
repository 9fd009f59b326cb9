import { textButton } from '../../browser/widgets/controls.ts';
import type { LabWording } from '../../i18n/lab/en.ts';
import { element } from '../../view/dom.ts';
import { type GuestMethods, listingOf, wiringListing } from '../trace/listing.ts';
import { callOf, hasAnnouncement, partOf, type TraceStep, type ViewName } from '../trace/TraceStep.ts';
import { drawListing } from './drawListing.ts';
import { PartsDiagram } from './PartsDiagram.ts';
import { windowOf } from './windowOf.ts';

interface TraceWindowParts {
  readonly views: readonly ViewName[];
  readonly wording: LabWording;
  readonly guestMethods?: GuestMethods;
  onChoose(step: TraceStep): void;
}

/** The last gesture, call by call: on the diagram, in a list, and in the code. */
export class TraceWindow {
  readonly element: HTMLElement;
  readonly diagram: PartsDiagram;
  readonly #parts: TraceWindowParts;
  readonly #list: HTMLElement;
  readonly #code: HTMLElement;
  readonly #call = element('code', { class: 'call' });
  readonly #explanation = element('span');
  readonly #position = element('span', { class: 'position' });
  readonly #previous: HTMLElement;
  readonly #next: HTMLElement;
  #steps: readonly TraceStep[] = [];
  #index = 0;

  constructor(parts: TraceWindowParts) {
    const { trace } = parts.wording;
    this.#parts = parts;
    this.diagram = new PartsDiagram(parts.views, parts.wording);
    // Radio buttons are one tab stop, and the arrow keys step through them.
    this.#list = element('div', { class: 'steps', role: 'radiogroup', 'aria-label': trace.steps });
    this.#code = element('div', { class: 'code', role: 'group', tabindex: 0, 'aria-label': trace.source });
    this.#previous = textButton(trace.previous, () => this.#choose(this.#index - 1));
    this.#next = textButton(trace.next, () => this.#choose(this.#index + 1));
    const stepper = element('div', { class: 'stepper' }, this.#previous, this.#position, this.#next);
    const caption = element('p', { class: 'caption', 'aria-live': 'polite' }, this.#call, this.#explanation);
    const columns = [
      this.diagram.element,
      element('div', { class: 'calls' }, this.#list, stepper),
      element('div', { class: 'detail' }, caption, this.#code),
    ];
    this.element = windowOf('trace', trace.title, [], element('div', { class: 'content' }, ...columns));

    this.#list.append(element('p', {}, trace.empty));
    this.#explanation.append(trace.wiring);
    this.#code.append(...drawListing(wiringListing()));
    for (const control of [this.#previous, this.#next]) control.setAttribute('aria-disabled', 'true');
  }

  /** A trace opens at its beginning, unless it was refused: then at the step where it stopped. */
  show(steps: readonly TraceStep[]): void {
    this.#steps = steps;
    this.#list.replaceChildren(...steps.map((step, index) => this.#drawStep(step, index)));
    const stopped = steps.findIndex((step) => step.refusal);
    this.#choose(Math.max(stopped, 0));
  }

  turn(steps: number): void {
    this.#choose(this.#index + steps);
  }

  /** Shows what another window does, such as one in the last language. */
  goOnFrom(other: TraceWindow): void {
    if (other.#steps.length === 0) return;
    this.show(other.#steps);
    this.#choose(other.#index);
  }

  #drawStep(step: TraceStep, index: number): HTMLElement {
    const { views, parts, trace } = this.#parts.wording;
    const part = partOf(step);
    const radio = element('input', { type: 'radio', name: 'step' });
    radio.addEventListener('change', () => this.#choose(index));
    const owner = element('b', {}, part === 'view' ? views[step.view as ViewName] : parts[part]);
    const row = element('label', { class: `step ${part}` }, radio, owner, ' ', element('code', {}, callOf(step)));
    if (step.refusal) row.append(' ', element('strong', {}, trace.stopped));
    return row;
  }

  #choose(index: number): void {
    const step = this.#steps[index];
    if (!step) return;
    const { wording, guestMethods, onChoose } = this.#parts;
    const radio = this.#list.querySelectorAll('input')[index];
    this.#index = index;
    radio.checked = true;
    this.#position.textContent = `${index + 1} / ${this.#steps.length}`;
    this.#previous.setAttribute('aria-disabled', String(index === 0));
    this.#next.setAttribute('aria-disabled', String(index === this.#steps.length - 1));
    this.#call.textContent = callOf(step);
    this.#explanation.textContent = explain(step, this.#steps, wording);
    this.element.classList.toggle('refused', step.refusal !== undefined);
    this.#code.replaceChildren(...drawListing(listingOf(step, this.#steps[index + 1], guestMethods)));
    this.diagram.show(this.#steps, step);
    reveal(this.#list, radio.parentElement);
    revealMarks(this.#code);
    onChoose(step);
  }
}

function explain(
  { kind, view, refusal }: TraceStep,
  trace: readonly TraceStep[],
  { steps, refusals }: LabWording,
): string {
  if (refusal) return refusals[refusal];
  if (kind === 'gesture' && view === 'console') return steps.typed;
  return kind === 'sync' && !hasAnnouncement(trace) ? steps.catchUp : steps[kind];
}

/** Scrolls the box alone. `scrollIntoView` would also move the page, away from the board being played. */
function reveal(box: HTMLElement, child: HTMLElement | null): void {
  box.scrollTop = child ? child.offsetTop + 1.5 * child.offsetHeight - box.clientHeight : 0;
}

/** If the lit lines are too far apart to be seen together, the lines between them are folded away. */
function revealMarks(box: HTMLElement): void {
  const marks = [...box.querySelectorAll('mark')];
  const [first, last = null] = [marks[0], marks.at(-1)];
  box.classList.remove('folded');
  if (last && last.offsetTop + 2 * last.offsetHeight - first.offsetTop > box.clientHeight) box.classList.add('folded');
  reveal(box, last);
}
