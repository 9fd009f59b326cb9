import { Announcer } from '../../model/Announcer.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Random } from '../../model/options.ts';
import { GemBoard } from './GemBoard.ts';
import type { CascadeChange, CascadeListener, Fall, ReadonlyCascade, Wave } from './ReadonlyCascade.ts';
import { type CascadeSettings, checkColours, checkSettings } from './settings.ts';

export interface CascadeOptions extends Partial<CascadeSettings> {
  readonly random?: Random;
  /** A board to begin with, as `colours[row][column]`. It sets the size. */
  readonly colours?: readonly (readonly number[])[];
}

/** After this many waves of one swap, refills take only colours that form no group. */
const MAX_RANDOM_WAVES = 200;
/** Those colours can still fall into groups, endlessly if `random` repeats itself. So this wave deals a new board. */
const MAX_WAVES = 1000;

/** The puzzle and all of its rules. It works out a whole swap at once and announces the steps. Animation is the view's job. */
export class CascadeModel implements ReadonlyCascade {
  readonly #announcer = new Announcer<CascadeChange>();
  readonly #bestCombos = new Map<string, number>();
  readonly #random: Random;
  #settings: CascadeSettings;
  #board: GemBoard;
  #selected: Coordinate | undefined;
  #combo = 0;

  /** Bad settings, or a bad board, throw a RangeError. */
  // biome-ignore lint/nursery/noJsRestrictedProperties: the one default, for callers who pass no randomness
  constructor({ random = Math.random, colours, ...settings }: CascadeOptions = {}) {
    const { rowCount = 10, columnCount = 10, colourCount = 6 } = settings;
    const size = colours ? { rowCount: colours.length, columnCount: colours[0]?.length } : { rowCount, columnCount };
    this.#random = random;
    this.#settings = checkSettings({ ...size, colourCount });
    if (colours) checkColours(colours, this.#settings);
    this.#board = new GemBoard(size);
    this.#board.refill((place) => colours?.[place.row][place.column] ?? this.#colourWithoutGroup(place));
  }

  // Questions

  get rowCount(): number {
    return this.#settings.rowCount;
  }

  get columnCount(): number {
    return this.#settings.columnCount;
  }

  get colourCount(): number {
    return this.#settings.colourCount;
  }

  /** The groups that the last swap cleared. */
  get combo(): number {
    return this.#combo;
  }

  /** The best combo at this size and colour count. It outlasts a new game. */
  get bestCombo(): number {
    return this.#bestCombos.get(keyOf(this)) ?? 0;
  }

  /** The cell that is waiting for another to swap with. */
  get selected(): Coordinate | undefined {
    return this.#selected;
  }

  /** From 0 to `colourCount` − 1, or undefined off the board. */
  colourAt(row: number, column: number): number | undefined {
    return this.#board.colourAt(row, column);
  }

  /** Calls the listener after every accepted command. Returns the function that unsubscribes. */
  subscribe(listener: CascadeListener): () => void {
    return this.#announcer.subscribe(listener);
  }

  // Commands

  /** Deals a board that holds no group. Bad settings throw a RangeError and change nothing. */
  startGame(rowCount: number, columnCount: number, colourCount: number): void {
    const settings = checkSettings({ rowCount, columnCount, colourCount });
    this.#announcer.whenIdle(() => {
      this.#settings = settings;
      this.#selected = undefined;
      this.#combo = 0;
      this.#deal();
      this.#announcer.announce({ kind: 'start' });
    });
  }

  select({ row, column }: Coordinate): void {
    this.#announcer.whenIdle(() => {
      if (!this.#isOnBoard({ row, column })) return;
      this.#selected = { row, column };
      this.#announcer.announce({ kind: 'select' });
    });
  }

  deselect(): void {
    this.#announcer.whenIdle(() => {
      if (!this.#selected) return;
      this.#selected = undefined;
      this.#announcer.announce({ kind: 'select' });
    });
  }

  /** Swaps any two cells, near or far. The swap stays even when it clears nothing. */
  swap(first: Coordinate, second: Coordinate): void {
    this.#announcer.whenIdle(() => {
      if (!this.#isOnBoard(first) || !this.#isOnBoard(second) || isSamePlace(first, second)) return;
      this.#selected = undefined;
      this.#board.swap(first, second);
      const waves = this.#runWaves();
      this.#combo = waves.reduce((sum, { groups }) => sum + groups.length, 0);
      const newBest = this.#raiseBest(this, this.#combo);
      this.#announcer.announce({ kind: 'swap', first, second, waves, newBest });
    });
  }

  /** Raises the best for these settings to a combo from elsewhere, such as a stored one. */
  recallBest(settings: CascadeSettings, combo: number): void {
    this.#announcer.whenIdle(() => {
      if (this.#raiseBest(settings, combo)) this.#announcer.announce({ kind: 'best' });
    });
  }

  // The steps behind the commands

  #isOnBoard({ row, column }: Coordinate): boolean {
    return this.colourAt(row, column) !== undefined;
  }

  #deal(): Fall[] {
    this.#board = new GemBoard(this.#settings);
    return this.#board.refill((place) => this.#colourWithoutGroup(place));
  }

  /** The board is searched only when it is full, so cells that pass each other as they fall form no group. */
  #runWaves(): Wave[] {
    const waves: Wave[] = [];
    for (let groups = this.#board.clearGroups(); groups.length > 0; groups = this.#board.clearGroups()) {
      waves.push({ groups, falls: this.#refill(waves.length + 1) });
    }
    return waves;
  }

  #refill(wave: number): Fall[] {
    if (wave === MAX_WAVES) return this.#deal();
    return this.#board.refill((place) =>
      wave > MAX_RANDOM_WAVES ? this.#colourWithoutGroup(place) : this.#randomColour(),
    );
  }

  /** Clamped, so that it is a valid colour even if `random` returns NaN or a number out of range. */
  #randomColour(): number {
    const colour = Math.floor(this.#random() * this.colourCount);
    return colour > 0 ? Math.min(colour, this.colourCount - 1) : 0;
  }

  /** It tries the next colour rather than another random one, since `random` might always return the same number. */
  #colourWithoutGroup(place: Coordinate): number {
    let colour = this.#randomColour();
    while (this.#board.wouldJoinGroup(place, colour)) colour = (colour + 1) % this.colourCount;
    return colour;
  }

  /** Returns whether the combo is a new best. */
  #raiseBest(settings: CascadeSettings, combo: number): boolean {
    const isBest = combo > (this.#bestCombos.get(keyOf(settings)) ?? 0);
    if (isBest) this.#bestCombos.set(keyOf(settings), combo);
    return isBest;
  }
}

export function isSamePlace(one: Coordinate, other: Coordinate | undefined): boolean {
  return one.row === other?.row && one.column === other.column;
}

function keyOf({ rowCount, columnCount, colourCount }: CascadeSettings): string {
  return `${rowCount}x${columnCount}x${colourCount}`;
}
