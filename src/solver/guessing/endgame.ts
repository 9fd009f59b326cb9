/**
 * Perfect play when few layouts remain. Opening a cell sorts the layouts into groups by the number that it shows,
 * and loses those in which it is a mine; the best cell is the one after which most layouts can still be won.
 * The search skips cells that can show only one number, takes free information first, remembers the groups that it
 * has met, and leaves a line as soon as it cannot beat the best so far.
 */
import { spend } from '../counting/workspace.ts';
import { type Field, MINE, SAFE, UNKNOWN } from '../Field.ts';

/** What a cell "shows" in a layout that mines it. */
const MINED = 9;
/** The work of visiting a group, beside that of looking at one cell of one layout. */
const GROUP_WORK = 60;

/** The best guess among cells that hold exactly so many mines, and that no other unknown cell can tell anything of. */
export function solveEndgame(field: Field, cells: readonly number[], mineCount: number): number {
  const shown = listLayouts(field, cells, field.minesLeft - mineCount);
  const layoutCount = shown.length / cells.length;
  const search = new Search(shown, cells.length, layoutCount);
  search.wins(0, layoutCount, [...cells.keys()], 0);
  // If no cell can tell anything, then any that may be safe is as good as another.
  return cells[search.bestCell ?? shown.findIndex((value) => value !== MINED)];
}

/** For each layout in turn, what each cell would show. */
function listLayouts(field: Field, cells: readonly number[], minesElsewhere: number): number[] {
  const { states, minesAround } = field;
  const shown: number[] = [];
  function fill(from: number, unknownElsewhere: number): void {
    spend(GROUP_WORK + cells.length);
    const minesToPlace = field.minesLeft - minesElsewhere;
    if (minesToPlace < 0 || minesToPlace > field.unknownCount - unknownElsewhere) return;
    while (from < cells.length && states[cells[from]] !== UNKNOWN) from++;
    if (from === cells.length) {
      for (const cell of cells) shown.push(states[cell] === MINE ? MINED : minesAround[cell]);
      return;
    }
    const trailLength = field.trail.length;
    for (let verdict = SAFE; verdict <= MINE; verdict++) {
      field.settle(cells[from], verdict === MINE ? MINE : SAFE);
      if (field.propagate()) fill(from + 1, unknownElsewhere);
      field.undo(trailLength);
    }
  }
  const trailLength = field.trail.length;
  try {
    fill(0, field.unknownCount - cells.length);
  } finally {
    field.undo(trailLength);
  }
  return shown;
}

class Search {
  /** The cell that the outermost call chose, if any could tell something. */
  bestCell: number | undefined;
  private readonly layoutCount: number;
  /** shown[cell × layoutCount + layout]. */
  private readonly shown: Uint8Array;
  /** A stack of groups, each a run of layouts. */
  private readonly groups: Int32Array;
  /** A random number for each layout. Their sum names a group. */
  private readonly tags: Float64Array;
  /** The wins of each group met, or the negative of a bound on them. */
  private readonly known = new Map<number, number>();

  constructor(byLayout: readonly number[], cellCount: number, layoutCount: number) {
    this.layoutCount = layoutCount;
    this.shown = new Uint8Array(byLayout.length);
    this.groups = new Int32Array(layoutCount * (cellCount + 2));
    this.tags = new Float64Array(layoutCount);
    for (let layout = 0; layout < layoutCount; layout++) {
      for (let cell = 0; cell < cellCount; cell++) {
        this.shown[cell * layoutCount + layout] = byLayout[layout * cellCount + cell];
      }
      this.groups[layout] = layout;
      this.tags[layout] = scramble(layout + 1) * 64 + (scramble(~layout) & 63);
    }
  }

  /**
   * How many of the group's layouts perfect play wins, if that is more than `toBeat`; otherwise some bound that is not.
   * The stack is free from `top` on.
   */
  wins(group: number, size: number, cells: readonly number[], toBeat: number, top = size): number {
    if (size === 1 || size <= toBeat) return size;
    const { shown, groups, layoutCount } = this;
    let name = 0;
    for (let i = group; i < group + size; i++) name += this.tags[groups[i]];
    const known = this.known.get(name);
    if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known);

    spend(GROUP_WORK + size * cells.length);
    // Each telling cell, keyed so that sorting puts the safest first.
    const options: number[] = [];
    for (const cell of cells) {
      const column = cell * layoutCount;
      let values = 0;
      let mines = 0;
      for (let i = group; i < group + size; i++) {
        const bit = 1 << shown[column + groups[i]];
        values |= bit;
        mines += bit >> MINED;
      }
      values &= ~(1 << MINED);
      if ((values & (values - 1)) !== 0) insertSorted(options, (mines << 16) | cell);
    }
    const telling = options.map((option) => option & 0xffff);

    // Whatever is opened, at least one layout is won.
    let best = Math.max(toBeat, 1);
    let choice = telling[0];
    for (let i = 0; i < options.length; i++) {
      const survivors = size - (options[i] >> 16);
      if (survivors <= best) break;
      const wins = this.winsAfter(telling[i], group, size, telling, best, top);
      if (wins > best) [best, choice] = [wins, telling[i]];
      if (survivors === size) break;
    }
    this.known.set(name, best > toBeat ? best : -best);
    if (size === layoutCount) this.bestCell = choice;
    return best;
  }

  private winsAfter(cell: number, group: number, size: number, cells: number[], toBeat: number, top: number): number {
    const { shown, groups } = this;
    const column = cell * this.layoutCount;
    spend(GROUP_WORK + 3 * size);
    const ends = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let i = group; i < group + size; i++) ends[shown[column + groups[i]]]++;
    let bound = size - ends[MINED];
    for (let value = 0, start = top; value <= MINED; value++) {
      const length = ends[value];
      ends[value] = start;
      start += length;
    }
    for (let i = group; i < group + size; i++) groups[ends[shown[column + groups[i]]]++] = groups[i];

    for (let value = 0, start = top; value < MINED && bound > toBeat; start = ends[value++]) {
      const length = ends[value] - start;
      if (length > 1) bound += this.wins(start, length, cells, toBeat - (bound - length), top + size) - length;
    }
    return bound;
  }
}

function insertSorted(list: number[], item: number): void {
  let place = list.length;
  list.push(item);
  for (; place > 0 && list[place - 1] > item; place--) list[place] = list[place - 1];
  list[place] = item;
}

function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return (again ^ (again >>> 13)) >>> 0;
}
