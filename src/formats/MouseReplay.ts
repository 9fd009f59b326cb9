import type { SavedGame } from '../history/savedGame.ts';
import { PIXELS_PER_CELL, type TracePoint } from '../history/trace.ts';
import { type MouseButton, MouseButtons } from '../input/MouseButtons.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import { FormatError } from './FormatError.ts';
import { type Practice, startPractice } from './practice.ts';

/**
 * RAWVF's names for events. `mv` is a move. `l`, `r` and `m` are the buttons, followed by `c` for a press or `r` for a
 * release. `sc` is a left press with Shift, and `mt` switches question marks on or off.
 */
export type EventCode = 'mv' | 'lc' | 'lr' | 'rc' | 'rr' | 'mc' | 'mr' | 'sc' | 'mt';

/** The events by their numbers in EVF and RMV. */
export const MOUSE_CODES: readonly (EventCode | undefined)[] = [undefined, 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

interface MouseSettings {
  questionMarks: boolean;
  /** In pixels. */
  cellSize: number;
  /** Whether releasing the left button on an opened cell is a chord. */
  superClick?: boolean;
}

/** Over two hours of a mouse that never rests. */
const MAX_EVENTS = 1_000_000;
/** Six presses and releases for each cell of the largest board. */
const MAX_BUTTON_EVENTS = 400_000;
const BUTTONS: Record<string, MouseButton> = { l: 'left', s: 'left', r: 'right', m: 'middle' };

/** Turns recorded mouse events into a game, by passing them to the same MouseButtons that a live mouse uses. */
export class MouseReplay {
  readonly #settings: MouseSettings;
  readonly #practice: Practice;
  readonly #buttons: MouseButtons;
  /** A button is missing here until the file first mentions it. */
  readonly #isDown: Partial<Record<MouseButton, boolean>> = {};
  #shift = false;
  #now = 0;
  #eventCount = 0;
  #buttonEventCount = 0;
  #lastCode: EventCode | undefined;
  /** Whether the file has two moves in a row. Otherwise it records only clicks, and has no pointer path. */
  #hasMoved = false;

  constructor(layout: MineLayout, settings: MouseSettings) {
    this.#settings = settings;
    this.#practice = startPractice(layout, { questionMarks: settings.questionMarks, now: () => this.#now });
    this.#buttons = new MouseButtons(this.#practice.model, this.#practice.actions);
    this.#buttons.easyChording = false;
  }

  get hasEnded(): boolean {
    return this.#practice.model.hasEnded();
  }

  /** Some programs let their clock step back a little. Times in a saved game may not, so they are clamped. */
  get game(): SavedGame {
    const { game } = this.#practice;
    const elapsed = Math.max(game.elapsed, 0);
    const moves = [...game.moves];
    for (let index = moves.length - 1; index >= 0; index--) {
      const time = Math.max(Math.min(moves[index].time, moves[index + 1]?.time ?? elapsed), 0);
      if (time !== moves[index].time) moves[index] = { ...moves[index], time };
    }
    const { points, wasted } = this.#practice.recorder.trace;
    const clamp = (time: number): number => Math.max(Math.min(time, elapsed), 0);
    let latest = 0;
    const path = (this.#hasMoved ? points : []).map((point): TracePoint => {
      latest = Math.max(latest, clamp(point[0]));
      return latest === point[0] ? point : [latest, point[1], point[2]];
    });
    const trace = { points: path, wasted: wasted.map((click) => ({ ...click, time: clamp(click.time) })) };
    return { ...game, moves, elapsed, ...(trace.points.length + wasted.length > 0 && { trace }) };
  }

  /** `time` is in whole milliseconds; `x` and `y` are pixels from the board's top left corner. */
  play(time: number, code: EventCode, x: number, y: number): void {
    this.#count(code);
    this.#now = time;
    const { model, recorder } = this.#practice;
    const { cellSize } = this.#settings;
    const at = { row: Math.floor(y / cellSize), column: Math.floor(x / cellSize) };
    const wasRunning = recorder.isRunning;
    this.#recordPoint(at, x, y);
    if (code === 'sc') this.#shift = true;
    if (code === 'mv') this.#hasMoved ||= this.#lastCode === 'mv';
    else if (code === 'mt') model.options.questionMarks = !model.options.questionMarks;
    else if (code[1] === 'c') this.#press(BUTTONS[code[0]], at);
    else this.#release(BUTTONS[code[0]], at);
    // The recorder ignores points until the clock runs, and this event may have started it.
    if (!wasRunning) this.#recordPoint(at, x, y);
    this.#lastCode = code;
  }

  isDown(button: MouseButton): boolean {
    return this.#isDown[button] ?? false;
  }

  /** For a flag that was placed before the recording began. */
  placeInitialFlag({ row, column }: Coordinate): void {
    this.#count('rc');
    this.#practice.actions.onRightClick(row, column);
  }

  #count(code: EventCode): void {
    this.#eventCount++;
    if (code !== 'mv') this.#buttonEventCount++;
    if (this.#eventCount > MAX_EVENTS || this.#buttonEventCount > MAX_BUTTON_EVENTS)
      throw new FormatError('tooLong', {});
  }

  #recordPoint({ row, column }: Coordinate, x: number, y: number): void {
    const { model, recorder } = this.#practice;
    const { cellSize } = this.#settings;
    if (model.getCell(row, column)) recorder.point((x * PIXELS_PER_CELL) / cellSize, (y * PIXELS_PER_CELL) / cellSize);
  }

  #press(button: MouseButton, at: Coordinate): void {
    this.#isDown[button] = true;
    this.#buttons.press(button, at, { shift: this.#shift });
  }

  #release(button: MouseButton, at: Coordinate): void {
    if (!this.#isDown[button] && this.#countsWithoutPress(button)) this.#press(button, at);
    this.#isDown[button] = false;
    if (button !== 'middle') this.#shift = false;
    const isOpen = this.#practice.model.getCell(at.row, at.column)?.state === 'opened';
    this.#buttons.release(button, at, { shift: this.#settings.superClick && isOpen });
  }

  /** A live mouse ignores a release that had no press. In a file a chord still counts, and so does the first click. */
  #countsWithoutPress(button: MouseButton): boolean | undefined {
    if (button === 'left') return this.#isDown.right || this.#isDown.left === undefined;
    return button === 'middle' || this.#isDown.left;
  }
}
