import { textButton } from '../../browser/widgets/controls.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { LabWording } from '../../i18n/lab/en.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { element } from '../../view/dom.ts';
import type { View } from '../../view/View.ts';
import { Connection } from '../trace/Connection.ts';
import type { Tracer } from '../trace/Tracer.ts';
import type { ViewName } from '../trace/TraceStep.ts';
import { windowOf } from './windowOf.ts';

export type ViewMaker = (model: ReadonlyModel, actions: PlayerActions, parent: HTMLElement) => View;

interface ViewWindowParts {
  readonly model: ReadonlyModel;
  readonly tracer: Tracer;
  readonly wording: LabWording;
  onSwitch(attached: boolean): void;
}

/** One view in a window, with the switch that detaches it from the model. */
export class ViewWindow {
  readonly element: HTMLElement;
  readonly name: ViewName;
  #parts: ViewWindowParts;
  readonly #connection: Connection;
  readonly #content = element('div', { class: 'content' });
  readonly #actions: PlayerActions;
  #view: View;
  /** In a language that was chosen while it was detached. A new view would catch up, so it waits. */
  #nextView: ViewMaker | undefined;
  readonly #switch = textButton('', () => this.#toggle());
  readonly #notice = element('p', { class: 'notice' });
  #missed = 0;

  constructor(name: ViewName, makeView: ViewMaker, parts: ViewWindowParts) {
    const content = this.#content;
    this.name = name;
    this.#parts = parts;
    this.#connection = new Connection(parts.model);
    this.element = windowOf(`view ${name}`, parts.wording.views[name], [this.#switch], content, this.#notice);

    // Events are captured on their way down, before the view acts on them.
    let event: Event | undefined;
    for (const type of ['click', 'contextmenu', 'keydown'])
      content.addEventListener(type, (seen) => (event = seen), true);
    this.#actions = parts.tracer.actionsAfter(() => {
      const onPanel = event?.target instanceof Element && event.target.closest('.grid-panel');
      return { kind: 'gesture', view: name, method: onPanel ? 'gridPanel' : 'bindClicks', args: [event] };
    });
    this.#view = this.#make(makeView);
    this.#draw();
  }

  get isAttached(): boolean {
    return this.#connection.isAttached;
  }

  reword(makeView: ViewMaker, wording: LabWording): void {
    this.#parts = { ...this.#parts, wording };
    this.#nextView = makeView;
    this.element.querySelector('h2')?.replaceChildren(wording.views[this.name]);
    if (this.element.ariaLabel) this.element.ariaLabel = wording.views[this.name];
    if (this.isAttached) this.#renew();
    this.#draw();
  }

  #make(makeView: ViewMaker): View {
    const view = makeView(this.#connection.model, this.#actions, this.#content);
    this.#parts.tracer.watchView(this.name, view);
    return view;
  }

  #renew(): void {
    if (!this.#nextView) return;
    this.#view.dispose();
    this.#content.replaceChildren();
    this.#view = this.#make(this.#nextView);
    this.#nextView = undefined;
  }

  /** To be called at each announcement, so that a detached window can say how far behind it is. */
  countAnnouncement(): void {
    if (this.#connection.isAttached) return;
    this.#missed++;
    this.#draw();
  }

  #toggle(): void {
    const { tracer, onSwitch } = this.#parts;
    const [connection, view] = [this.#connection, this.name];
    if (connection.isAttached) {
      tracer.record({ kind: 'detach', view, method: 'unsubscribe', args: [] }, () => connection.detach());
    } else {
      tracer.record({ kind: 'attach', view, method: 'subscribe', args: [connection.listener] }, () => {
        connection.attach();
        this.#renew();
        this.#view.syncWithModel();
      });
    }
    this.#missed = 0;
    this.#draw();
    onSwitch(connection.isAttached);
  }

  #draw(): void {
    const { wording } = this.#parts;
    const { isAttached } = this.#connection;
    this.element.classList.toggle('detached', !isAttached);
    this.#switch.textContent = isAttached ? wording.detach : wording.attach;
    this.#notice.textContent = isAttached ? '' : wording.missed(this.#missed);
  }
}
