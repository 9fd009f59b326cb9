import type { Replay } from '../../history/Replay.ts';

/** Marks made before the clock started all have the time 0; a moment's lead lets the untouched board be seen. */
const LEAD_MS = 400;

/** Runs a replay against the real clock. */
export class Playback {
  speed = 1;
  readonly #replay: Replay;
  readonly #onChange: () => void;
  #time = -LEAD_MS;
  #frame: number | undefined;

  constructor(replay: Replay, onChange: () => void) {
    this.#replay = replay;
    this.#onChange = onChange;
  }

  get isPlaying(): boolean {
    return this.#frame !== undefined;
  }

  /** The game's clock, in milliseconds. */
  get time(): number {
    return Math.max(this.#time, 0);
  }

  /** From the start, if the end has been reached. */
  play(): void {
    if (this.#isAtEnd()) this.seek(0);
    this.#runFrom(performance.now());
    this.#onChange();
  }

  pause(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#onChange();
  }

  seek(position: number): void {
    this.#replay.seek(position);
    this.#time = this.#replay.game.moves[this.#replay.position - 1]?.time ?? -LEAD_MS;
    this.pause();
  }

  #isAtEnd(): boolean {
    return this.#replay.position === this.#replay.game.moves.length;
  }

  #runFrom(last: number): void {
    this.#frame = requestAnimationFrame((now) => {
      this.#time += Math.max(now - last, 0) * this.speed;
      this.#replay.seek(this.#replay.positionAt(this.#time));
      if (this.#isAtEnd()) this.seek(this.#replay.position);
      else {
        this.#runFrom(now);
        this.#onChange();
      }
    });
  }
}
