import { Announcer } from '../../model/Announcer.ts';
import type { ModelChange, ModelListener, ReadonlyModel } from '../../model/ReadonlyModel.ts';

/** One view's subscription, which the lab can cancel and take out again without the view's knowledge. */
export class Connection {
  /** The model to give the view. It is the real one in all but `subscribe`. */
  readonly model: ReadonlyModel;
  /** What the real model calls. */
  readonly listener: ModelListener = (change) => this.#announcer.run(() => this.#announcer.announce(change));
  readonly #real: ReadonlyModel;
  readonly #announcer = new Announcer<ModelChange>();
  #unsubscribe: (() => void) | undefined;

  constructor(model: ReadonlyModel) {
    this.#real = model;
    const subscribe = (listener: ModelListener): (() => void) => this.#announcer.subscribe(listener);
    this.model = new Proxy(model, {
      get(_, name) {
        const member = name === 'subscribe' ? subscribe : Reflect.get(model, name);
        // Private fields cannot be reached through a proxy, so methods are bound to the model itself.
        return typeof member === 'function' ? member.bind(model) : member;
      },
    });
    this.attach();
  }

  get isAttached(): boolean {
    return this.#unsubscribe !== undefined;
  }

  attach(): void {
    this.#unsubscribe = this.#real.subscribe(this.listener);
  }

  detach(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }
}
