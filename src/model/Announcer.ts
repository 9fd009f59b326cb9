/** A model's listeners. It sees to it that each of them hears of every change, in order, while that change is news. */
export class Announcer<Change> {
  readonly #listeners = new Set<(change: Change) => void>();
  /** The command that is running, and after it those that listeners have given meanwhile. */
  readonly #commands: (() => void)[] = [];
  readonly #errors: unknown[] = [];

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Runs a command at once or, if a listener gives it, when the others have heard of the change in hand. */
  run(command: () => void): void {
    if (this.#commands.push(command) > 1) return;
    for (; this.#commands.length > 0; this.#commands.shift()) this.#attempt(this.#commands[0]);
    const errors = this.#errors.splice(0);
    if (errors.length > 0) throw errors.length === 1 ? errors[0] : new AggregateError(errors, 'Listeners failed.');
  }

  /** For a command to call. A listener that throws silences no other: `run` throws its error at the end. */
  announce(change: Change): void {
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) this.#attempt(() => listener(change));
    }
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#errors.push(error);
    }
  }
}
