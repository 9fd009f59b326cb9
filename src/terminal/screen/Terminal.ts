import { Readable } from 'node:stream';
import { exitFor, exitOnSignals } from '../platform/stdio.ts';
import { Canvas } from './Canvas.ts';
import { decoder, type Input, keyOf } from './input.ts';

/** Where a view draws. It may be painted later, and again, so `paint` must read the state afresh each time. */
export interface Display {
  draw(paint: (canvas: Canvas) => void): void;
}

const MODES_ON = {
  secondScreen: 1049,
  mouseButtons: 1000,
  mouseDrags: 1002,
  mouseAsText: 1006,
  focus: 1004,
  paste: 2004,
};
const MODES_OFF = { cursor: 25, lineWrap: 7 };
const switchModes = (modes: object, to: 'h' | 'l'): string =>
  Object.values(modes)
    .map((mode) => `\x1b[?${mode}${to}`)
    .join('');
const ENTER = switchModes(MODES_ON, 'h') + switchModes(MODES_OFF, 'l');
const LEAVE = `\x1b[0m${switchModes(MODES_OFF, 'h')}${switchModes(MODES_ON, 'l')}`;

/** Takes over the whole terminal, and gives it back as it was however the program ends or is suspended. */
export class Terminal implements Display {
  /** The stream of `Input` objects, which queues them while the game is busy. */
  readonly inputs = new Readable({ objectMode: true, read() {} });
  readonly #input: NodeJS.ReadStream;
  readonly #onSuspend: () => void;
  #paint: ((canvas: Canvas) => void) | undefined;
  #isPaintDue = false;
  #shown: Canvas | undefined;
  /** Present while the game has the terminal. */
  #releaseSignals: (() => void) | undefined;

  constructor(input: NodeJS.ReadStream, onSuspend: () => void) {
    this.#input = input;
    this.#onSuspend = onSuspend;
    process.on('exit', () => this.#leave());
    // After a SIGSTOP, which cannot be caught, the terminal is in whatever state the shell left it.
    process.on('SIGCONT', () => {
      if (this.#releaseSignals) this.#setModes();
    });
    process.stdout.on('resize', () => this.#repaintAll());
    input.setEncoding('utf8');
    input.on(
      'data',
      decoder((inputs) => this.#accept(inputs)),
    );
    for (const event of ['end', 'error']) input.on(event, () => exitFor('SIGHUP'));
    this.#enter();
  }

  /** Many changes in a row, such as the moves of a game being restored, make one picture. */
  draw(paint: (canvas: Canvas) => void): void {
    this.#paint = paint;
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    setImmediate(() => {
      this.#isPaintDue = false;
      if (!this.#releaseSignals) return;
      const { stdout } = process;
      const canvas = new Canvas(stdout.columns || 80, stdout.rows || 24, stdout.getColorDepth());
      this.#paint?.(canvas);
      const changes = canvas.changesFrom(this.#shown);
      this.#shown = canvas;
      if (changes) stdout.write(changes);
    });
  }

  close(): void {
    this.#leave();
    this.#input.destroy();
  }

  #enter(): void {
    this.#setModes();
    this.#releaseSignals = exitOnSignals();
    process.on('SIGTSTP', this.#suspend);
  }

  #setModes(): void {
    // Node skips a change to the mode that it believes is set already.
    if (this.#input.isRaw) this.#input.setRawMode(false);
    this.#input.setRawMode(true);
    process.stdout.write(ENTER);
    this.#repaintAll();
  }

  #leave(): void {
    if (!this.#releaseSignals) return;
    const releaseSignals = this.#releaseSignals;
    this.#releaseSignals = undefined;
    process.stdout.write(LEAVE);
    this.#input.setRawMode(false);
    releaseSignals();
    process.off('SIGTSTP', this.#suspend);
  }

  /** Stops the whole job, as Ctrl-Z does outside raw mode, so that a parent such as npm stops too. */
  readonly #suspend = (): void => {
    if (process.platform === 'win32') return;
    this.#onSuspend();
    this.#leave();
    process.kill(0, 'SIGTSTP');
    // This is reached after `fg`. Only the shell heard of any resize in the meantime, so the size is read again.
    this.#enter();
    process.kill(process.pid, 'SIGWINCH');
  };

  #repaintAll(): void {
    this.#shown = undefined;
    if (this.#paint) this.draw(this.#paint);
  }

  #accept(inputs: Input[]): void {
    for (const input of inputs) {
      const name = keyOf(input);
      if (name === 'ctrl+c') exitFor('SIGINT');
      else if (name === 'ctrl+z') this.#suspend();
      else if (name === 'ctrl+l') this.#repaintAll();
      else this.inputs.push(input);
    }
  }
}
