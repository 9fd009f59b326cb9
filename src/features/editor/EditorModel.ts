import type { Content } from '../../formats/Content.ts';
import { Announcer } from '../../model/Announcer.ts';
import type { BoardSize, Coordinate } from '../../model/layout.ts';
import { checkRange, LAYOUT_SIDE } from '../../model/settings.ts';
import { CLOSED, type Fragment } from '../../solver/position.ts';
import { positionOfReading, type Reading } from '../picture/Reading.ts';

/** What a cell can show: a digit, of which 0 is an empty cell, or one of the two kinds of closed cell. */
export type Sign = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 'closed' | 'flag';

/** An open edge adds a line, and the solver takes no more than the largest layout. */
export const EDITOR_SIDE = { min: 1, max: LAYOUT_SIDE.max - 2 };

export interface Screenshot {
  /** The picture's file. Only the view looks into it. */
  readonly file: object;
  readonly reading: Reading;
}

/** A position, and where it came from. Undo brings all of it back. */
export interface Draft {
  readonly fragment: Fragment;
  /** The file or text as it was read, before any edit. */
  readonly content?: Extract<Content, { kind: 'position' }>;
  readonly screenshot?: Screenshot;
  /** The position that this one took the place of, perhaps by mistake. */
  readonly replaced?: Fragment;
}

/** An edit holds only what it changes, so that the memory for undo grows with the edits and not with the board. */
interface Edit {
  apply(draft: Draft): Draft;
  revert(draft: Draft): Draft;
}

/** A position and the edits that led to it. It knows no rule of the game, so nothing changes by itself. */
export class EditorModel {
  readonly #announcer = new Announcer<void>();
  #draft: Draft;
  /** One undo takes back one step, which may be several edits. */
  #done: Edit[][] = [];
  #undone: Edit[][] = [];

  constructor(draft: Draft) {
    this.#draft = { ...draft, fragment: copyOf(draft.fragment) };
  }

  /** A model with the same position and edits, and no listeners. */
  copy(): EditorModel {
    const copy = new EditorModel(this.#draft);
    copy.#done = [...this.#done];
    copy.#undone = [...this.#undone];
    return copy;
  }

  get draft(): Draft {
    return this.#draft;
  }

  get fragment(): Fragment {
    return this.#draft.fragment;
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
    this.#edit({
      apply: (now) => withChanges(now, facts),
      revert: (now) => withChanges(now, { mineCount, openEdges }),
    });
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

  replace(fragment: Fragment, source: Pick<Draft, 'content' | 'screenshot'> = {}): void {
    // A file's total has been checked by its reader.
    if (!source.content) checkTotal(fragment);
    const old = this.#draft;
    const draft = {
      ...source,
      fragment: copyOf(fragment),
      replaced: isBlank(old.fragment) ? old.replaced : old.fragment,
    };
    this.#edit({ apply: () => draft, revert: () => old });
  }

  /** Takes the cells from a better reading of the same screenshot, and keeps the total and the edges. */
  setReading(reading: Reading): void {
    const old = this.#draft;
    if (!old.screenshot) return;
    const { cells, flags } = positionOfReading(reading);
    const draft = { ...withChanges(old, { cells, flags }), screenshot: { ...old.screenshot, reading } };
    this.#edit({ apply: () => draft, revert: () => old });
  }

  undo(): void {
    this.#announcer.whenIdle(() => {
      const step = this.#done.pop();
      if (!step) return;
      this.#undone.push(step);
      this.#show(step.reduceRight((draft, edit) => edit.revert(draft), this.#draft));
    });
  }

  redo(): void {
    this.#announcer.whenIdle(() => {
      const step = this.#undone.pop();
      if (!step) return;
      this.#done.push(step);
      this.#show(step.reduce((draft, edit) => edit.apply(draft), this.#draft));
    });
  }

  #edit(edit: Edit, joinsLast = false): void {
    this.#announcer.whenIdle(() => {
      const earlier = (joinsLast && this.#done.pop()) || [];
      this.#done.push([...earlier, edit]);
      this.#undone = [];
      this.#show(edit.apply(this.#draft));
    });
  }

  #show(draft: Draft): void {
    this.#draft = draft;
    this.#announcer.announce();
  }
}

export function isBlank({ cells, flags = [] }: Fragment): boolean {
  return flags.length === 0 && Array.from(cells).every((digit) => digit === CLOSED);
}

function copyOf(fragment: Fragment): Fragment {
  return { ...fragment, cells: Array.from(fragment.cells) };
}

function checkTotal({ mineCount }: Pick<Fragment, 'mineCount'>): void {
  if (mineCount !== undefined) checkRange('mines', mineCount, 0, EDITOR_SIDE.max ** 2);
}

function withChanges(draft: Draft, changes: Partial<Fragment>): Draft {
  return { ...draft, fragment: { ...draft.fragment, ...changes } };
}

function withSign(draft: Draft, { row, column }: Coordinate, sign: Sign): Draft {
  const { columnCount, cells, flags = [] } = draft.fragment;
  const others = flags.filter((flag) => flag.row !== row || flag.column !== column);
  return withChanges(draft, {
    cells: Array.from(cells).with(row * columnCount + column, typeof sign === 'number' ? sign : CLOSED),
    flags: sign === 'flag' ? [...others, { row, column }] : others,
  });
}
