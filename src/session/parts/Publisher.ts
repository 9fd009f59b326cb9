import { Announcer } from '../../model/Announcer.ts';
import type { ModelChange, ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { FrozenModel } from './FrozenModel.ts';

export interface BoardState {
  /** Counts the changes of the board, which is itself read from the model. */
  readonly revision: number;
}

/** What a view reads. The functions work unbound, as React's `useSyncExternalStore` needs. */
export interface Published<State> {
  /** However many moves it takes to put a game on the board, this announces one `start`. */
  readonly model: ReadonlyModel;
  /** Calls the listener after each change of the state. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** Plain, frozen data: the same object until something changes. */
  getState(): State;
}

/** Stands between a model and its views. It runs one command at a time, and then notifies them if anything changed. */
export class Publisher<State extends BoardState> {
  readonly published: Published<State>;
  /** One queue for both kinds of listener, so that neither can overtake the other. */
  readonly #announcer = new Announcer<ModelChange | 'state'>();
  readonly #frozen: FrozenModel;
  readonly #describe: (revision: number) => State;
  #revision = 0;
  #state: State;
  #announcedState: State;
  #isQuiet = false;

  /** Make it after the model's other listeners, so that the state is whole when views hear of a change. */
  constructor(model: ReadonlyModel, describe: (revision: number) => State) {
    this.#describe = describe;
    this.#state = freeze(describe(0));
    this.#announcedState = this.#state;
    this.#frozen = new FrozenModel(model, (listener) =>
      this.#announcer.subscribe((change) => {
        if (change !== 'state') listener(change);
      }),
    );
    this.published = {
      model: this.#frozen.model,
      subscribe: (listener) =>
        this.#announcer.subscribe((change) => {
          if (change === 'state') listener();
        }),
      getState: () => this.#state,
    };
    model.subscribe((change) => {
      const frozen = this.#frozen.update(change);
      if (!this.#isQuiet) this.#passOn(frozen);
    });
  }

  /** Whatever may change the model or the state goes through here. A listener's command waits its turn. */
  run(command: () => void): void {
    this.#announcer.whenIdle(() => {
      command();
      this.#updateState();
      if (this.#announcedState === this.#state) return;
      this.#announcedState = this.#state;
      this.#announcer.announce('state');
    });
  }

  /** For when something that the state describes has changed outside a command. */
  refresh(): void {
    this.run(() => {});
  }

  /** For a command that replays a game: the views hear of none of its moves, only of the board that they lead to. */
  asOneStart(replay: () => void): void {
    this.#isQuiet = true;
    try {
      replay();
    } finally {
      this.#isQuiet = false;
    }
    this.#passOn(Object.freeze({ kind: 'start' }));
  }

  #passOn(change: ModelChange): void {
    this.#revision++;
    this.#updateState();
    this.#announcer.announce(change);
  }

  #updateState(): void {
    this.#state = changed(this.#state, this.#describe(this.#revision));
  }
}

/** A frozen copy with the changes, or the very same object if they change nothing. */
export function changed<Data extends object>(data: Data, changes: Partial<Data>): Data {
  const differs = Object.entries(changes).some(([name, value]) => data[name as keyof Data] !== value);
  return differs ? freeze({ ...data, ...changes }) : data;
}

function freeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  Object.freeze(value);
  Object.values(value as object).forEach(freeze);
  return value;
}
