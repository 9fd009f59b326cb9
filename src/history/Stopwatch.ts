/** Counts whole milliseconds while it runs. `now` must never go backwards. */
export class Stopwatch {
  readonly #now: () => number;
  #elapsedAtStop = 0;
  #startedAt: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  get isRunning(): boolean {
    return this.#startedAt !== undefined;
  }

  get elapsed(): number {
    if (this.#startedAt === undefined) return this.#elapsedAtStop;
    return this.#elapsedAtStop + Math.round(this.#now() - this.#startedAt);
  }

  start(): void {
    this.#startedAt ??= this.#now();
  }

  /** Stops, and sets the elapsed time if one is given. */
  stop(elapsed = this.elapsed): void {
    this.#elapsedAtStop = elapsed;
    this.#startedAt = undefined;
  }
}

/** `mm:ss`, and `h:mm:ss` from an hour on. */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  const rest = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');
  return hours > 0 ? `${hours}:${rest}` : rest;
}

/** Seconds, cut to the hundredth: the precision at which times are shown and compared. */
export function toSeconds(milliseconds: number): number {
  return Math.floor(milliseconds / 10) / 100;
}
