/** A model's listeners. Each hears of every change, in order, while the model is still as that change left it. */
export class Announcer<Change> {
  readonly #listeners = new Set<(change: Change) => void>();
  /** The command that is running, followed by those that listeners have called meanwhile. */
  readonly #queue: (() => void)[] = [];
  readonly #errors: unknown[] = [];

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Runs a command, nearly always at once. Only if a listener calls a command while it is being notified does that
   * command wait, until the other listeners have been notified too.
   */
  whenIdle(command: () => void): void {
    this.#queue.push(command);
    // An outer call of this method is already running the loop below, and will come to this command.
    if (this.#queue.length > 1) return;
    while (this.#queue.length > 0) {
      this.#runAndKeepError(this.#queue[0]);
      this.#queue.shift();
    }
    const errors = this.#errors.splice(0);
    if (errors.length > 0) throw errors.length === 1 ? errors[0] : new AggregateError(errors, 'Listeners failed.');
  }

  /** Calls each listener. A command does this, so it happens inside `whenIdle`. */
  announce(change: Change): void {
    for (const listener of [...this.#listeners]) {
      // An earlier listener may have unsubscribed this one.
      if (this.#listeners.has(listener)) this.#runAndKeepError(() => listener(change));
    }
  }

  /** An error is thrown at the end of `whenIdle`, so that one broken listener does not stop the others. */
  #runAndKeepError(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#errors.push(error);
    }
  }
}
