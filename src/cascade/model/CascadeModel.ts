import { Announcer } from '../../model/Announcer.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Random } from '../../model/minePlacement.ts';
import { GemBoard } from './GemBoard.ts';
import type { CascadeChange, CascadeListener, Fall, ReadonlyCascade, Wave } from './ReadonlyCascade.ts';
import { type CascadeSettings, checkColours, checkSettings } from './settings.ts';

export interface CascadeOptions extends Partial<CascadeSettings> {
  readonly random?: Random;
  /** A board to begin with, as `colours[row][column]`. It sets the size. */
  readonly colours?: readonly (readonly number[])[];
}

/** After this many waves of one swap, refills take only colours that form no group. */
const FREE_WAVES = 200;
/** Even those can fall into groups later, for ever if the randomness goes in circles. So this wave deals a new board. */
const LAST_WAVE = 1000;

/** The puzzle and all of its rules. It settles a swap at once and announces the steps; it knows nothing of time. */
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
    this.#board.refill((place) => colours?.[place.row][place.column] ?? this.#quietColour(place));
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
    this.#announcer.run(() => {
      this.#settings = settings;
      this.#selected = undefined;
      this.#combo = 0;
      this.#deal();
      this.#announcer.announce({ kind: 'start' });
    });
  }

  select({ row, column }: Coordinate): void {
    this.#announcer.run(() => {
      if (!this.#isOnBoard({ row, column })) return;
      this.#selected = { row, column };
      this.#announcer.announce({ kind: 'select' });
    });
  }

  deselect(): void {
    this.#announcer.run(() => {
      if (!this.#selected) return;
      this.#selected = undefined;
      this.#announcer.announce({ kind: 'select' });
    });
  }

  /** Swaps any two cells, near or far. The swap stays even when it clears nothing. */
  swap(first: Coordinate, second: Coordinate): void {
    this.#announcer.run(() => {
      if (!this.#isOnBoard(first) || !this.#isOnBoard(second) || isSamePlace(first, second)) return;
      this.#selected = undefined;
      this.#board.exchange(first, second);
      const waves = this.#settle();
      this.#combo = waves.reduce((sum, { groups }) => sum + groups.length, 0);
      const newBest = this.#offerBest(this, this.#combo);
      this.#announcer.announce({ kind: 'swap', first, second, waves, newBest });
    });
  }

  /** Tells the model of a combo that was reached before it was made, such as a stored one. */
  recallBest(settings: CascadeSettings, combo: number): void {
    this.#announcer.run(() => {
      if (this.#offerBest(settings, combo)) this.#announcer.announce({ kind: 'best' });
    });
  }

  // The steps behind the commands

  #isOnBoard({ row, column }: Coordinate): boolean {
    return this.colourAt(row, column) !== undefined;
  }

  #deal(): Fall[] {
    this.#board = new GemBoard(this.#settings);
    return this.#board.refill((place) => this.#quietColour(place));
  }

  /** The board is searched only when it is full, so cells that pass each other as they fall form no group. */
  #settle(): Wave[] {
    const waves: Wave[] = [];
    for (let groups = this.#board.clearGroups(); groups.length > 0; groups = this.#board.clearGroups()) {
      waves.push({ groups, falls: this.#refill(waves.length + 1) });
    }
    return waves;
  }

  #refill(wave: number): Fall[] {
    if (wave === LAST_WAVE) return this.#deal();
    return this.#board.refill((place) => (wave > FREE_WAVES ? this.#quietColour(place) : this.#randomColour()));
  }

  /** Whatever the source gives, this is a colour. */
  #randomColour(): number {
    const colour = Math.floor(this.#random() * this.colourCount);
    return colour > 0 ? Math.min(colour, this.colourCount - 1) : 0;
  }

  /** A colour that forms no group here. It steps on instead of drawing again, as a poor source may never change. */
  #quietColour(place: Coordinate): number {
    let colour = this.#randomColour();
    while (this.#board.wouldJoinGroup(place, colour)) colour = (colour + 1) % this.colourCount;
    return colour;
  }

  #offerBest(settings: CascadeSettings, combo: number): boolean {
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
