import type { SavedGame } from '../history/savedGame.ts';
import { PIXELS_PER_CELL, traceOfFlatPath } from '../history/trace.ts';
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
  /** About how many events will follow, if the file's length says. It saves growing the path. */
  expectedEvents?: number;
}

/** More than an AVF of the largest size holds: eight hours of a mouse that never rests. */
const MAX_EVENTS = 3_000_000;
/** Six presses and releases for each cell of the largest board. */
const MAX_BUTTON_EVENTS = 400_000;
const BUTTONS: Record<string, MouseButton> = { l: 'left', s: 'left', r: 'right', m: 'middle' };

/**
 * Turns recorded mouse events into a game, by passing them to the same MouseButtons that a live mouse uses. Nine events
 * in ten are moves, so a move only adds a point to the path, and asks nothing of the model.
 */
export class MouseReplay {
  hasEnded = false;
  readonly #settings: MouseSettings;
  readonly #practice: Practice;
  readonly #buttons: MouseButtons;
  /** A button is missing here until the file first mentions it. */
  readonly #isDown: Partial<Record<MouseButton, boolean>> = {};
  readonly #width: number;
  readonly #height: number;
  /** Three numbers for each point, with room to spare. */
  #path: Float64Array;
  #pathEnd = 0;
  /** The file's time at which the game's clock showed 0. Undefined unless the clock is running. */
  #clockStart: number | undefined;
  /** The time of the path's last point. */
  #latest = 0;
  #shift = false;
  #now = 0;
  #eventCount = 0;
  #buttonEventCount = 0;
  #lastWasMove = false;
  /** Whether the file has two moves in a row. Otherwise it records only clicks, and has no pointer path. */
  #hasMoved = false;

  constructor(layout: MineLayout, settings: MouseSettings) {
    this.#settings = settings;
    this.#path = new Float64Array(3 * (settings.expectedEvents ?? 100));
    this.#width = layout.columnCount * settings.cellSize;
    this.#height = layout.rowCount * settings.cellSize;
    this.#practice = startPractice(layout, { questionMarks: settings.questionMarks, now: () => this.#now });
    this.#buttons = new MouseButtons(this.#practice.model, this.#practice.actions);
    this.#buttons.easyChording = false;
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
    const path = this.#path.subarray(0, this.#hasMoved ? this.#pathEnd : 0);
    for (let at = path.length - 3; path[at] > elapsed; at -= 3) path[at] = elapsed;
    const wasted = this.#practice.recorder.trace.wasted.map((click) => ({
      ...click,
      time: Math.max(Math.min(click.time, elapsed), 0),
    }));
    return {
      ...game,
      moves,
      elapsed,
      ...(path.length + wasted.length > 0 && { trace: traceOfFlatPath(path, wasted) }),
    };
  }

  /** `time` is in whole milliseconds; `x` and `y` are pixels from the board's top left corner. */
  play(time: number, code: EventCode, x: number, y: number): void {
    this.#eventCount++;
    if (this.#eventCount > MAX_EVENTS) throw new FormatError('tooLong', {});
    this.#now = time;
    this.#recordPoint(x, y);
    const isMove = code === 'mv';
    if (!isMove) this.#playButton(code, x, y);
    else if (this.#lastWasMove) this.#hasMoved = true;
    this.#lastWasMove = isMove;
  }

  isDown(button: MouseButton): boolean {
    return this.#isDown[button] ?? false;
  }

  /** For a flag that was placed before the recording began. */
  placeInitialFlag({ row, column }: Coordinate): void {
    this.#countButtonEvent();
    this.#practice.actions.onRightClick(row, column);
  }

  #playButton(code: EventCode, x: number, y: number): void {
    this.#countButtonEvent();
    const { model, recorder } = this.#practice;
    const { cellSize } = this.#settings;
    const at = { row: Math.floor(y / cellSize), column: Math.floor(x / cellSize) };
    if (code === 'sc') this.#shift = true;
    if (code === 'mt') model.options.questionMarks = !model.options.questionMarks;
    else if (code[1] === 'c') this.#press(BUTTONS[code[0]], at);
    else this.#release(BUTTONS[code[0]], at);
    const wasRunning = this.#clockStart !== undefined;
    this.#clockStart = recorder.isRunning ? this.#now - recorder.elapsed : undefined;
    this.hasEnded = model.hasEnded();
    // The path begins with the click that starts the clock.
    if (!wasRunning) this.#recordPoint(x, y);
  }

  #countButtonEvent(): void {
    this.#buttonEventCount++;
    if (this.#buttonEventCount > MAX_BUTTON_EVENTS) throw new FormatError('tooLong', {});
  }

  #recordPoint(x: number, y: number): void {
    const isOnBoard = x >= 0 && x < this.#width && y >= 0 && y < this.#height;
    if (this.#clockStart === undefined || !isOnBoard) return;
    this.#latest = Math.max(this.#latest, this.#now - this.#clockStart);
    if (this.#pathEnd === this.#path.length) this.#growPath();
    this.#path[this.#pathEnd++] = this.#latest;
    this.#path[this.#pathEnd++] = this.#scaled(x);
    this.#path[this.#pathEnd++] = this.#scaled(y);
  }

  /** Nearly every file has our size of cell, and is spared the division. */
  #scaled(pixels: number): number {
    const { cellSize } = this.#settings;
    return cellSize === PIXELS_PER_CELL ? pixels : (pixels * PIXELS_PER_CELL) / cellSize;
  }

  #growPath(): void {
    const longer = new Float64Array(2 * this.#path.length);
    longer.set(this.#path);
    this.#path = longer;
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
