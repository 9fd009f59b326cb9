/** A model's listeners. Each hears of every change, in order, while the model is still as that change left it. */
export class Announcer<Change> {
  readonly #listeners = new Set<(change: Change) => void>();
  /** The command that is running, followed by those that listeners have given meanwhile. */
  readonly #queue: (() => void)[] = [];
  readonly #errors: unknown[] = [];

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Runs a command at once. If a listener gives it, it waits until the other listeners have heard the last change. */
  run(command: () => void): void {
    this.#queue.push(command);
    if (this.#queue.length > 1) return;
    while (this.#queue.length > 0) {
      this.#catchError(this.#queue[0]);
      this.#queue.shift();
    }
    const errors = this.#errors.splice(0);
    if (errors.length > 0) throw errors.length === 1 ? errors[0] : new AggregateError(errors, 'Listeners failed.');
  }

  /** Calls each listener. A command does this, so it happens inside `run`. */
  announce(change: Change): void {
    for (const listener of [...this.#listeners]) {
      // An earlier listener may have unsubscribed this one.
      if (this.#listeners.has(listener)) this.#catchError(() => listener(change));
    }
  }

  /** Keeps the error for `run` to throw at the end, so that one broken listener does not stop the others. */
  #catchError(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#errors.push(error);
    }
  }
}
