import { Announcer } from '../../model/Announcer.ts';
import type { BoardSize, Coordinate } from '../../model/layout.ts';
import { checkRange, LAYOUT_SIDE } from '../../model/settings.ts';
import { CLOSED, type Fragment } from '../../solver/position.ts';

/** What a cell can show: a digit, of which 0 is an empty cell, or one of the two kinds of closed cell. */
export type Sign = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 'closed' | 'flag';

/** An open edge adds a line, and the solver takes no more than the largest layout. */
export const EDITOR_SIDE = { min: 1, max: LAYOUT_SIDE.max - 2 };

/** A position and every state that it has been in. It knows no rule of the game, so nothing changes by itself. */
export class EditorModel {
  readonly #announcer = new Announcer<void>();
  #versions: Fragment[];
  #current = 0;

  constructor(fragment: Fragment) {
    this.#versions = [{ ...fragment, cells: Array.from(fragment.cells) }];
  }

  get fragment(): Fragment {
    return this.#versions[this.#current];
  }

  get canUndo(): boolean {
    return this.#current > 0;
  }

  get canRedo(): boolean {
    return this.#current < this.#versions.length - 1;
  }

  subscribe(listener: () => void): () => void {
    return this.#announcer.subscribe(listener);
  }

  /** Undefined off the board. */
  signAt({ row, column }: Coordinate): Sign | undefined {
    const { rowCount, columnCount, cells, flags = [] } = this.fragment;
    if (!(row >= 0 && row < rowCount && column >= 0 && column < columnCount)) return undefined;
    if (cells[row * columnCount + column] !== CLOSED) return cells[row * columnCount + column] as Sign;
    return flags.some((flag) => flag.row === row && flag.column === column) ? 'flag' : 'closed';
  }

  /** Returns whether that changed anything. With `joinsLast`, one undo takes this and the last change back together. */
  setSign({ row, column }: Coordinate, sign: Sign, joinsLast = false): boolean {
    if ((this.signAt({ row, column }) ?? sign) === sign) return false;
    const { columnCount, cells, flags = [] } = this.fragment;
    const others = flags.filter((flag) => flag.row !== row || flag.column !== column);
    const changes = {
      cells: Array.from(cells).with(row * columnCount + column, typeof sign === 'number' ? sign : CLOSED),
      flags: sign === 'flag' ? [...others, { row, column }] : others,
    };
    this.#change({ ...this.fragment, ...changes }, joinsLast);
    return true;
  }

  /** Keeps the top left corner. New cells are closed. */
  resize({ rowCount, columnCount }: BoardSize): void {
    checkRange('rows', rowCount, EDITOR_SIDE.min, EDITOR_SIDE.max);
    checkRange('columns', columnCount, EDITOR_SIDE.min, EDITOR_SIDE.max);
    const old = this.fragment;
    const cells = Array.from({ length: rowCount * columnCount }, (_, cell) => {
      const row = Math.floor(cell / columnCount);
      const column = cell % columnCount;
      return row < old.rowCount && column < old.columnCount ? old.cells[row * old.columnCount + column] : CLOSED;
    });
    const flags = old.flags?.filter(({ row, column }) => row < rowCount && column < columnCount);
    this.#change({ ...old, rowCount, columnCount, cells, flags });
  }

  replace(fragment: Fragment): void {
    if (fragment.mineCount !== undefined) checkRange('mines', fragment.mineCount, 0, EDITOR_SIDE.max ** 2);
    this.#change({ ...fragment, cells: Array.from(fragment.cells) });
  }

  undo(): void {
    if (this.canUndo) this.#goTo(this.#current - 1);
  }

  redo(): void {
    if (this.canRedo) this.#goTo(this.#current + 1);
  }

  #change(fragment: Fragment, joinsLast = false): void {
    this.#versions = [...this.#versions.slice(0, this.#current + (joinsLast ? 0 : 1)), fragment];
    this.#goTo(this.#versions.length - 1);
  }

  #goTo(version: number): void {
    this.#announcer.whenIdle(() => {
      this.#current = version;
      this.#announcer.announce();
    });
  }
}
