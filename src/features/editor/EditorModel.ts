import { Announcer } from '../../model/Announcer.ts';
import type { BoardSize, Coordinate } from '../../model/layout.ts';
import { checkRange, LAYOUT_SIDE } from '../../model/settings.ts';
import { CLOSED, type Fragment } from '../../solver/position.ts';

/** What a cell can show: a digit, of which 0 is an empty cell, or one of the two kinds of closed cell. */
export type Sign = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 'closed' | 'flag';

/** An open edge adds a line, and the solver takes no more than the largest layout. */
export const EDITOR_SIDE = { min: 1, max: LAYOUT_SIDE.max - 2 };

/** An edit holds only what it changes, so that the memory for undo grows with the edits and not with the board. */
interface Edit {
  apply(fragment: Fragment): Fragment;
  revert(fragment: Fragment): Fragment;
}

/** A position and the edits that led to it. It knows no rule of the game, so nothing changes by itself. */
export class EditorModel {
  readonly #announcer = new Announcer<void>();
  #fragment: Fragment;
  /** One undo takes back one step, which may be several edits. */
  readonly #done: Edit[][] = [];
  #undone: Edit[][] = [];

  constructor(fragment: Fragment) {
    this.#fragment = { ...fragment, cells: Array.from(fragment.cells) };
  }

  get fragment(): Fragment {
    return this.#fragment;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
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
  setSign(cell: Coordinate, sign: Sign, joinsLast = false): boolean {
    const old = this.signAt(cell);
    if (old === undefined || old === sign) return false;
    this.#edit({ apply: (now) => withSign(now, cell, sign), revert: (now) => withSign(now, cell, old) }, joinsLast);
    return true;
  }

  /** Changes what is said of the board, and none of its cells. */
  setFacts(facts: Pick<Fragment, 'mineCount' | 'openEdges'>): void {
    checkTotal(facts);
    const { mineCount, openEdges } = this.fragment;
    this.#edit({ apply: (now) => ({ ...now, ...facts }), revert: (now) => ({ ...now, mineCount, openEdges }) });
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
    this.replace({ ...old, rowCount, columnCount, cells, flags });
  }

  replace(fragment: Fragment): void {
    checkTotal(fragment);
    const old = this.fragment;
    const copy = { ...fragment, cells: Array.from(fragment.cells) };
    this.#edit({ apply: () => copy, revert: () => old });
  }

  undo(): void {
    this.#announcer.whenIdle(() => {
      const step = this.#done.pop();
      if (!step) return;
      this.#undone.push(step);
      this.#show(step.reduceRight((fragment, edit) => edit.revert(fragment), this.fragment));
    });
  }

  redo(): void {
    this.#announcer.whenIdle(() => {
      const step = this.#undone.pop();
      if (!step) return;
      this.#done.push(step);
      this.#show(step.reduce((fragment, edit) => edit.apply(fragment), this.fragment));
    });
  }

  #edit(edit: Edit, joinsLast = false): void {
    this.#announcer.whenIdle(() => {
      const earlier = (joinsLast && this.#done.pop()) || [];
      this.#done.push([...earlier, edit]);
      this.#undone = [];
      this.#show(edit.apply(this.fragment));
    });
  }

  #show(fragment: Fragment): void {
    this.#fragment = fragment;
    this.#announcer.announce();
  }
}

function checkTotal({ mineCount }: Pick<Fragment, 'mineCount'>): void {
  if (mineCount !== undefined) checkRange('mines', mineCount, 0, EDITOR_SIDE.max ** 2);
}

function withSign(fragment: Fragment, { row, column }: Coordinate, sign: Sign): Fragment {
  const { columnCount, cells, flags = [] } = fragment;
  const others = flags.filter((flag) => flag.row !== row || flag.column !== column);
  return {
    ...fragment,
    cells: Array.from(cells).with(row * columnCount + column, typeof sign === 'number' ? sign : CLOSED),
    flags: sign === 'flag' ? [...others, { row, column }] : others,
  };
}
