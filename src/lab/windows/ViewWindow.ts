import { textButton } from '../../browser/widgets/controls.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { Locale } from '../../i18n/locale.ts';
import { Announcer } from '../../model/Announcer.ts';
import type { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { ModelChange, ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { element } from '../../view/dom.ts';
import type { View } from '../../view/View.ts';
import { type Snapshot, snapshotOf } from '../trace/snapshot.ts';
import type { Tracer } from '../trace/Tracer.ts';
import type { ViewName } from '../trace/TraceStep.ts';
import { titledWindow } from './drawing.ts';

export interface ViewContext {
  readonly model: ReadonlyModel;
  readonly actions: PlayerActions;
  readonly parent: HTMLElement;
  readonly locale: Locale;
}

export type ViewFactory = (context: ViewContext) => View;

interface ViewWindowParts {
  readonly name: ViewName;
  readonly createView: ViewFactory;
  readonly model: MinesweeperModel;
  readonly tracer: Tracer;
  /** Called when the view has been detached or attached. */
  onToggle(): void;
}

/** One view in a window, with the button that detaches it from the model. */
export class ViewWindow {
  readonly element: HTMLElement;
  readonly name: ViewName;
  readonly #parts: ViewWindowParts;
  readonly #content = element('div', { class: 'content' });
  readonly #toggleButton = textButton('', () => this.#toggle());
  readonly #notice = element('p', { class: 'notice' });
  /** The view subscribes to this rather than to the model, so that the window can stop passing changes on. */
  readonly #announcer = new Announcer<ModelChange>();
  readonly #listener = (change: ModelChange): void => this.#announcer.whenIdle(() => this.#announcer.announce(change));
  #unsubscribe: (() => void) | undefined;
  #locale: Locale;
  #view: View;
  #viewNeedsTranslating = false;
  #lastEvent: Event | undefined;
  #missedCount = 0;
  #modelWhenDetached: Snapshot | undefined;
  /** While a trace is stepped through, the view reads this in place of the model. */
  #snapshot: Snapshot | undefined;
  #isWaiting = false;

  constructor(parts: ViewWindowParts, locale: Locale) {
    this.name = parts.name;
    this.#parts = parts;
    this.#locale = locale;
    this.element = titledWindow(`view ${parts.name}`, '', this.#content, this.#toggleButton);
    this.element.append(this.#notice);

    // A capturing listener runs before the view's own, so the event is known when the view calls the controller.
    const remember = (event: Event): void => {
      this.#lastEvent = event;
    };
    for (const type of ['click', 'contextmenu', 'keydown']) {
      this.#content.addEventListener(type, remember, { capture: true });
    }
    this.#unsubscribe = parts.model.subscribe(this.#listener);
    this.#view = this.#createView();
    this.#draw();
  }

  get isAttached(): boolean {
    return this.#unsubscribe !== undefined;
  }

  /** A new view would show the current board, so a detached view keeps its language until it is attached. */
  setLocale(locale: Locale): void {
    this.#locale = locale;
    this.#viewNeedsTranslating = true;
    if (this.isAttached) this.#translateView();
    this.#draw();
  }

  /** To be called at each announcement, so that a detached window can say how many it has missed. */
  countAnnouncement(): void {
    if (this.isAttached) return;
    this.#missedCount++;
    this.#draw();
  }

  /** Has the view draw an earlier moment, or with undefined the present. `isWaiting` says that the model is ahead of it. */
  showSnapshot(snapshot: Snapshot | undefined, isWaiting: boolean): void {
    const isNew = snapshot !== this.#snapshot;
    this.#snapshot = snapshot;
    this.#isWaiting = isWaiting;
    if (isNew) this.#view.syncWithModel();
    this.#draw();
  }

  #createView(): View {
    const { name, createView, model, tracer } = this.#parts;
    const subscribe: ReadonlyModel['subscribe'] = (listener) => this.#announcer.subscribe(listener);
    const view = createView({
      model: withOverrides(model, () => ({ ...this.#snapshot, subscribe })),
      actions: tracer.tracedActions(name, () => this.#lastEvent),
      parent: this.#content,
      locale: this.#locale,
    });
    tracer.watchView(name, view);
    return view;
  }

  #translateView(): void {
    this.#view.dispose();
    this.#content.replaceChildren();
    this.#view = this.#createView();
    this.#viewNeedsTranslating = false;
  }

  #toggle(): void {
    const { name: view, tracer, onToggle } = this.#parts;
    if (this.isAttached) tracer.record({ kind: 'detach', view, method: 'unsubscribe', args: [] }, () => this.#detach());
    else {
      const lastDrawn = this.#modelWhenDetached;
      tracer.record({ kind: 'attach', view, method: 'subscribe', args: [this.#listener], lastDrawn }, () =>
        this.#attach(),
      );
    }
    this.#draw();
    onToggle();
  }

  #detach(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#missedCount = 0;
    this.#modelWhenDetached = snapshotOf(this.#parts.model);
  }

  #attach(): void {
    this.#unsubscribe = this.#parts.model.subscribe(this.#listener);
    if (this.#viewNeedsTranslating) this.#translateView();
    this.#view.syncWithModel();
  }

  #draw(): void {
    const { views, detach, attach, missed, notRedrawn } = this.#locale.lab;
    this.element.setAttribute('aria-label', views[this.name]);
    this.element.querySelector('h2')?.replaceChildren(views[this.name]);
    this.element.classList.toggle('detached', !this.isAttached);
    this.#toggleButton.textContent = this.isAttached ? detach : attach;
    if (this.isAttached) this.#notice.textContent = this.#isWaiting ? notRedrawn : '';
    else this.#notice.textContent = missed(this.#missedCount);
  }
}

/** The same model, but for the members that `overrides` gives at the moment. */
function withOverrides(model: ReadonlyModel, overrides: () => Partial<ReadonlyModel>): ReadonlyModel {
  return new Proxy(model, {
    get(_, name) {
      const member = Reflect.get(name in overrides() ? overrides() : model, name);
      // Private fields cannot be reached through a proxy, so methods are bound to the model itself.
      return typeof member === 'function' ? member.bind(model) : member;
    },
  });
}
