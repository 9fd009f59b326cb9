/**
 * Perfect play when few layouts remain. Opening a cell sorts the layouts into groups by the number that it shows,
 * and loses those in which it is a mine; the best cell is the one after which most layouts can still be won.
 * The search skips cells that can show only one number, opens safe cells first, caches each group's result, and drops
 * a move as soon as it cannot beat the best so far. It is tuned for speed, with typed arrays and packed numbers.
 */
import { spend } from '../counting/workspace.ts';
import { type Field, MINE, SAFE, UNKNOWN } from '../Field.ts';

/** What a cell "shows" in a layout that mines it. */
const MINED = 9;
/** The cost of visiting a group, where looking at one cell of one layout costs 1. */
const GROUP_WORK = 60;

/** The best guess among cells that hold exactly `mineCount` mines and touch no other unknown cell. */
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
    for (let state = SAFE; state <= MINE; state++) {
      field.assign(cells[from], state === MINE ? MINE : SAFE);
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
  /** A random number for each layout. Their sum is a group's key in the cache. */
  private readonly hashes: Float64Array;
  /** The wins of each group met, or the negative of a bound on them. */
  private readonly cache = new Map<number, number>();

  constructor(byLayout: readonly number[], cellCount: number, layoutCount: number) {
    this.layoutCount = layoutCount;
    this.shown = new Uint8Array(byLayout.length);
    this.groups = new Int32Array(layoutCount * (cellCount + 2));
    this.hashes = new Float64Array(layoutCount);
    for (let layout = 0; layout < layoutCount; layout++) {
      for (let cell = 0; cell < cellCount; cell++) {
        this.shown[cell * layoutCount + layout] = byLayout[layout * cellCount + cell];
      }
      this.groups[layout] = layout;
      this.hashes[layout] = hashOf(layout + 1) * 64 + (hashOf(~layout) & 63);
    }
  }

  /**
   * How many of the group's layouts perfect play wins, if that is more than `toBeat`; otherwise some bound that is not.
   * The stack is free from `top` on.
   */
  wins(group: number, size: number, cells: readonly number[], toBeat: number, top = size): number {
    if (size === 1 || size <= toBeat) return size;
    const { shown, groups, layoutCount } = this;
    let hash = 0;
    for (let i = group; i < group + size; i++) hash += this.hashes[groups[i]];
    const cached = this.cache.get(hash);
    if (cached !== undefined && (cached > 0 || -cached <= toBeat)) return Math.abs(cached);

    spend(GROUP_WORK + size * cells.length);
    // The cells that can show two or more numbers. The high bits count the mines, so the safest sorts first.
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
    const informative = options.map((option) => option & 0xffff);

    // Whatever is opened, at least one layout is won.
    let best = Math.max(toBeat, 1);
    let choice = informative[0];
    for (let i = 0; i < options.length; i++) {
      const survivors = size - (options[i] >> 16);
      if (survivors <= best) break;
      const wins = this.winsAfter(informative[i], group, size, informative, best, top);
      if (wins > best) {
        best = wins;
        choice = informative[i];
      }
      if (survivors === size) break;
    }
    this.cache.set(hash, best > toBeat ? best : -best);
    if (size === layoutCount) this.bestCell = choice;
    return best;
  }

  private winsAfter(cell: number, group: number, size: number, cells: number[], toBeat: number, top: number): number {
    const { shown, groups } = this;
    const column = cell * this.layoutCount;
    spend(GROUP_WORK + 3 * size);
    // A counting sort by the number shown puts the subgroups on the stack, from `top` on.
    const ends = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let i = group; i < group + size; i++) ends[shown[column + groups[i]]]++;
    let bound = size - ends[MINED];
    let start = top;
    for (let value = 0; value <= MINED; value++) {
      const length = ends[value];
      ends[value] = start;
      start += length;
    }
    for (let i = group; i < group + size; i++) {
      const value = shown[column + groups[i]];
      groups[ends[value]] = groups[i];
      ends[value]++;
    }

    start = top;
    for (let value = 0; value < MINED && bound > toBeat; value++) {
      const length = ends[value] - start;
      if (length > 1) bound += this.wins(start, length, cells, toBeat - (bound - length), top + size) - length;
      start = ends[value];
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

function hashOf(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return (again ^ (again >>> 13)) >>> 0;
}
