import { svg } from '../../browser/widgets/art.ts';
import type { Locale } from '../../i18n/locale.ts';
import { hasAnnouncement, partOf, type TraceStep, type ViewName } from '../trace/TraceStep.ts';
import { arrow, box, label } from './drawing.ts';

/** Where the stop sign is drawn when a gesture stops in each part. */
const STOP_POSITIONS = { view: '22 168', controller: '130 14', model: '346 14' };

/** The three parts and the arrows between them, with a trace highlighted on them. */
export class PartsDiagram {
  readonly element: SVGElement;
  readonly #shapes = new Map<string, SVGElement>();
  readonly #stop = svg('g', { class: 'stop' }, svg('circle', { r: 13 }), svg('path', { d: 'M-7 0H7' }));

  constructor(views: readonly ViewName[], { diagram, parts, views: names }: Locale['lab']) {
    const shapes = this.#shapes;
    const frame = svg('rect', { x: 8, y: 168, width: 344, height: 76, rx: 10 });
    const group = svg('g', { class: 'group' }, frame, label(parts.views, [180, 231]));
    shapes.set('controller', box(parts.controller, [8, 14], [124, 52], 'controller'));
    shapes.set('model', box(parts.model, [228, 14], [124, 52], 'model'));
    shapes.set('action', arrow('28,168 28,67', 'controller', label(diagram.calls, [38, 100], 'start')));
    shapes.set('command', arrow('132,46 227,46', 'model', label(diagram.commands, [180, 30])));
    shapes.set('reads', arrow('338,168 338,67', 'view', label(diagram.reads, [330, 100], 'end')));
    const sharedLine = svg('polyline', { points: '244,66 244,132' });
    shapes.set(
      'announcement',
      svg('g', { class: 'arrow model' }, sharedLine, label(diagram.announces, [236, 100], 'end')),
    );
    const spacing = 336 / views.length;
    for (const [index, view] of views.entries()) {
      const middle = 12 + spacing * (index + 0.5);
      shapes.set(view, box(names[view], [middle - spacing / 2 + 3, 180], [spacing - 6, 38], 'view'));
      shapes.set(`to ${view}`, arrow(`244,132 ${middle},132 ${middle},179`, 'model'));
    }
    const attributes = { class: 'diagram parts', viewBox: '0 0 360 248', role: 'img', 'aria-label': diagram.label };
    this.element = svg('svg', attributes, group, ...shapes.values(), this.#stop);
  }

  /** Colours the shapes that the trace passed through, and emphasises those of the selected step. */
  show(steps: readonly TraceStep[], selected: TraceStep | undefined): void {
    const taken = steps.flatMap((step) => shapesOf(step, steps));
    const current = selected ? shapesOf(selected, steps) : [];
    for (const [name, shape] of this.#shapes) {
      shape.classList.toggle('taken', taken.includes(name));
      shape.classList.toggle('current', current.includes(name));
      // The arrows to the views overlap, and the last one drawn is on top.
      if (name.startsWith('to ') && current.includes(name)) this.#stop.before(shape);
    }
    const stopped = steps.find((step) => step.refusal);
    this.#stop.classList.toggle('taken', stopped !== undefined);
    if (stopped) this.#stop.setAttribute('transform', `translate(${STOP_POSITIONS[partOf(stopped)]})`);
  }

  showAttached(view: ViewName, attached: boolean): void {
    for (const name of [view, `to ${view}`]) this.#shapes.get(name)?.classList.toggle('detached', !attached);
  }
}

function shapesOf({ kind, view }: TraceStep, steps: readonly TraceStep[]): string[] {
  switch (kind) {
    case 'gesture':
      return [`${view}`];
    case 'action':
      return [kind, 'controller'];
    case 'command':
    case 'announcement':
      return [kind, 'model'];
    case 'sync':
      return [`${view}`, 'reads', ...(hasAnnouncement(steps) ? ['announcement', `to ${view}`] : [])];
    case 'attach':
    case 'detach':
      return ['model', `to ${view}`];
  }
}
