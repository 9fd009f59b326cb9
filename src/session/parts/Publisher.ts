import { Announcer } from '../../model/Announcer.ts';
import type { ModelChange, ReadonlyModel } from '../../model/ReadonlyModel.ts';

export interface BoardState {
  /** Counts the changes of the board, which is itself read from the model. */
  readonly revision: number;
}

/** What a view reads. The functions work unbound, as `useSyncExternalStore` and its kin need. */
export interface Published<State> {
  /** However many moves it takes to put a game on the board, this announces one `start`. */
  readonly model: ReadonlyModel;
  /** Calls the listener after each change of the state. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** Plain, frozen data: the same object until something changes. */
  getState(): State;
}

const FACTS = ['rowCount', 'columnCount', 'mineCount', 'minesLeft', 'moveCount', 'status', 'settings', 'loss'] as const;
const CELL_QUESTIONS = ['getCell', 'getCellNeighbours', 'getCellLook', 'getRows', 'refusal'] as const;
const QUESTIONS = [...CELL_QUESTIONS, 'isWin', 'isGameOver', 'hasEnded'] as const;

/** Stands between a model and its views. It runs one command at a time, and then tells them what came of it. */
export class Publisher<State extends BoardState> {
  readonly published: Published<State>;
  /** One queue for both kinds of listener, so that neither can overtake the other. */
  readonly #announcer = new Announcer<ModelChange | 'state'>();
  readonly #describe: (revision: number) => State;
  #revision = 0;
  #state: State;
  #told: State;
  #isQuiet = false;

  /** Make it after the model's other listeners, so that the state is whole when views hear of a change. */
  constructor(model: ReadonlyModel, describe: (revision: number) => State) {
    this.#describe = describe;
    this.#told = this.#state = freeze(describe(0));
    const shown: Pick<ReadonlyModel, 'subscribe'> = {
      subscribe: (listener) => this.#announcer.subscribe((change) => change !== 'state' && listener(change)),
    };
    for (const name of [...FACTS, 'minesAreLaid'] as const)
      Object.defineProperty(shown, name, { enumerable: true, get: () => model[name] });
    for (const name of QUESTIONS) Object.assign(shown, { [name]: model[name].bind(model) });
    this.published = {
      model: Object.freeze(shown) as ReadonlyModel,
      subscribe: (listener) => this.#announcer.subscribe((change) => change === 'state' && listener()),
      getState: () => this.#state,
    };
    model.subscribe((change) => this.#isQuiet || this.#passOn(change));
  }

  /** Whatever may change the model or the state goes through here. A listener's command waits its turn. */
  run(command: () => void): void {
    this.#announcer.run(() => {
      command();
      this.#refresh();
      if (this.#told === this.#state) return;
      this.#told = this.#state;
      this.#announcer.announce('state');
    });
  }

  /** For a command that replays a game: the views hear of none of its moves, only of the board that they lead to. */
  asOneStart(replay: () => void): void {
    this.#isQuiet = true;
    try {
      replay();
    } finally {
      this.#isQuiet = false;
    }
    this.#passOn({ kind: 'start' });
  }

  #passOn(change: ModelChange): void {
    this.#revision++;
    this.#refresh();
    this.#announcer.announce(change);
  }

  #refresh(): void {
    this.#state = changed(this.#state, this.#describe(this.#revision));
  }
}

/** A frozen copy with the changes, or the very same object if they change nothing. */
export function changed<Data extends object>(data: Data, changes: Partial<Data>): Data {
  const differs = Object.entries(changes).some(([name, value]) => data[name as keyof Data] !== value);
  return differs ? freeze({ ...data, ...changes }) : data;
}

function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value) as object).forEach(freeze);
  return value;
}
