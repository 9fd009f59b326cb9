import { Announcer } from './Announcer.ts';
import type { BoardSize, Coordinate, MineLayout } from './layout.ts';
import { MinesweeperCell } from './MinesweeperCell.ts';
import { type GivenOptions, type ModelOptions, withDefaults } from './options.ts';
import type { CellLook, GameStatus, Loss, ModelChange, Move, ReadonlyModel, Refusal } from './ReadonlyModel.ts';
import { checkLayout, checkSettings, type GameSettings } from './settings.ts';

/**
 * The game and all of its rules. Each move has three steps: refuse it if the rules forbid it, change the cells, and
 * announce the change. The model does not know who is listening.
 */
export class MinesweeperModel implements ReadonlyModel {
  /** These may change at any time. */
  readonly options: ModelOptions;
  readonly #announcer = new Announcer<ModelChange>();
  #settings: Required<GameSettings> = { rowCount: 15, columnCount: 15, mineCount: 15 };
  #rows: MinesweeperCell[][] = [];
  /** Where the mines are. Undefined until the first open lays them, so that it cannot hit one. */
  #layout: MineLayout | undefined;
  #loss: Loss | undefined;
  #flagCount = 0;
  #moveCount = 0;
  #openedCount = 0;

  constructor(options: GivenOptions = {}) {
    this.options = withDefaults(options);
    this.#clearBoard(this.#settings);
  }

  // Commands. Read `whenIdle(f)` as `f()`: it delays `f` only if a listener calls a command while being notified.

  /** Bad settings throw a RangeError and change nothing. */
  startGame(rowCount: number, columnCount: number, mineCount?: number): void {
    const settings = checkSettings({ rowCount, columnCount, mineCount });
    this.#announcer.whenIdle(() => {
      this.#settings = settings;
      this.#start();
    });
  }

  /** Starts a game on exactly these mines, so its first open may lose. */
  loadLayout(layout: MineLayout): void {
    checkLayout(layout);
    this.#announcer.whenIdle(() => this.#start(layout));
  }

  /** Starts again on the same mines. */
  retry(): void {
    this.#announcer.whenIdle(() => this.#start(this.#layout));
  }

  openCell(row: number, column: number): void {
    this.#announcer.whenIdle(() => {
      if (this.refusal({ kind: 'open', row, column })) return;
      const cell = this.#rows[row][column];
      if (!this.minesAreLaid) this.#layMines(this.#chooseMines(cell));
      const cells = this.#open([cell]);
      this.#announcer.announce({ kind: 'open', row, column, cells });
    });
  }

  /** A chord: if an opened cell has as many flags around it as its number, this opens its unflagged neighbours. */
  chord(row: number, column: number): void {
    this.#announcer.whenIdle(() => {
      if (this.refusal({ kind: 'chord', row, column })) return;
      const neighbours = this.getCellNeighbours(row, column);
      const wrongFlag = neighbours.find(({ state, mined }) => state === 'flagged' && !mined);
      const cells = this.#open(neighbours, wrongFlag);
      this.#announcer.announce({ kind: 'chord', row, column, cells });
    });
  }

  nextCellMark(row: number, column: number): void {
    this.#announcer.whenIdle(() => {
      if (this.refusal({ kind: 'mark', row, column })) return;
      const cell = this.#rows[row][column];
      if (cell.state === 'flagged') this.#flagCount--;
      cell.nextMark(this.options.questionMarks);
      if (cell.state === 'flagged') this.#flagCount++;
      this.#announcer.announce({ kind: 'mark', row, column, cells: [cell] });
    });
  }

  // Questions

  /** Why the move would be refused, or undefined if it would be accepted. No other code decides this. */
  refusal({ kind, row, column }: Move): Refusal | undefined {
    const cell = this.getCell(row, column);
    if (!cell || !Number.isInteger(row) || !Number.isInteger(column)) return 'offBoard';
    if (this.hasEnded()) return 'ended';
    if (kind === 'open' && cell.state === 'flagged') return 'flagged';
    if (kind === 'chord') return this.#chordRefusal(cell);
    return cell.state === 'opened' ? 'alreadyOpen' : undefined;
  }

  #chordRefusal(cell: MinesweeperCell): Refusal | undefined {
    if (cell.state !== 'opened') return 'notOpen';
    const around = this.getCellNeighbours(cell.row, cell.column).map(({ state }) => state);
    if (around.filter((state) => state === 'flagged').length !== cell.counter) return 'flagCount';
    return around.includes('closed') || around.includes('questioned') ? undefined : 'nothingLeft';
  }

  get rowCount(): number {
    return this.#rows.length;
  }

  get columnCount(): number {
    return this.#rows[0].length;
  }

  get mineCount(): number {
    return this.#layout?.mines.length ?? this.#settings.mineCount;
  }

  get minesLeft(): number {
    return this.mineCount - this.#flagCount;
  }

  get moveCount(): number {
    return this.#moveCount;
  }

  get status(): GameStatus {
    if (this.#loss) return 'lost';
    if (this.#openedCount === 0) return 'ready';
    return this.#openedCount + this.mineCount === this.rowCount * this.columnCount ? 'won' : 'playing';
  }

  /** The last settings chosen. A given layout does not replace them. */
  get settings(): Required<GameSettings> {
    return this.#settings;
  }

  get layout(): MineLayout | undefined {
    return this.#layout;
  }

  get minesAreLaid(): boolean {
    return this.#layout !== undefined;
  }

  get loss(): Loss | undefined {
    return this.#loss;
  }

  isWin(): boolean {
    return this.status === 'won';
  }

  /** True after a loss only. `status` tells every case apart. */
  isGameOver(): boolean {
    return this.status === 'lost';
  }

  hasEnded(): boolean {
    return this.status === 'won' || this.status === 'lost';
  }

  getRows(): readonly (readonly MinesweeperCell[])[] {
    return this.#rows;
  }

  getCell(row: number, column: number): MinesweeperCell | undefined {
    return this.#rows[row]?.[column];
  }

  /** The one place that says which cells touch. */
  getCellNeighbours(row: number, column: number): MinesweeperCell[] {
    const neighbours: MinesweeperCell[] = [];
    const centre = this.getCell(row, column);
    const top = row - 1;
    const left = column - 1;
    // `getCell` finds nothing beyond any edge, but looking up a negative index is slow.
    for (let y = Math.max(top, 0); y < top + 3; y++) {
      for (let x = Math.max(left, 0); x < left + 3; x++) {
        const cell = this.getCell(y, x);
        if (cell && cell !== centre) neighbours.push(cell);
      }
    }
    return neighbours;
  }

  /** What a player may see of a cell: its state or, after a loss, whether it hid a mine. */
  getCellLook(row: number, column: number): CellLook {
    const cell = this.getCell(row, column);
    if (!cell) return 'closed';
    if (!this.#loss) return cell.state;
    if (cell.state === 'flagged') return cell.mined ? 'flagged' : 'wrongFlag';
    if (cell.mined) return cell.state === 'opened' ? 'exploded' : 'mine';
    return cell.state;
  }

  /** Calls the listener after every accepted command. Returns the function that unsubscribes. */
  subscribe(listener: (change: ModelChange) => void): () => void {
    return this.#announcer.subscribe(listener);
  }

  // What the commands do to the cells

  /** Without a layout, the board has the size of the settings, and no mines until its first open. */
  #start(layout?: MineLayout): void {
    this.#clearBoard(layout ?? this.#settings);
    if (layout) this.#layMines(layout.mines);
    this.#announcer.announce({ kind: 'start' });
  }

  #clearBoard({ rowCount, columnCount }: BoardSize): void {
    this.#rows = [];
    for (let row = 0; row < rowCount; row++) {
      const cells: MinesweeperCell[] = [];
      for (let column = 0; column < columnCount; column++) cells.push(new MinesweeperCell(row, column));
      this.#rows.push(cells);
    }
    this.#layout = undefined;
    this.#loss = undefined;
    this.#flagCount = 0;
    this.#moveCount = 0;
    this.#openedCount = 0;
  }

  /** Never on the first cell, and if there is room, not beside it either. */
  #chooseMines(first: MinesweeperCell): readonly Coordinate[] {
    const others = this.#cellsWhere((cell) => cell !== first);
    const neighbours = this.getCellNeighbours(first.row, first.column);
    const distant = others.filter((cell) => !neighbours.includes(cell));
    const keepClear = this.options.safeNeighbours && distant.length >= this.mineCount;
    return this.options.placeMines(keepClear ? distant : others, this.mineCount);
  }

  #layMines(places: readonly Coordinate[]): void {
    const mines = places.map(({ row, column }) => ({ row, column }));
    for (const { row, column } of mines) this.#rows[row][column].mined = true;
    this.#layout = { rowCount: this.rowCount, columnCount: this.columnCount, mines };
  }

  /** Opens the cells, which may end the game. Returns every cell that now looks different. */
  #open(cells: MinesweeperCell[], wrongFlag?: Coordinate): MinesweeperCell[] {
    const opened = this.#flood(cells);
    this.#moveCount++;
    this.#openedCount += opened.length;
    const mine = opened.find((cell) => cell.mined);
    if (mine) this.#loss = { mine, wrongFlag };
    if (this.status === 'lost') return [...opened, ...this.#cellsRevealedByLoss()];
    if (this.status === 'won') return [...opened, ...this.#flagAllMines()];
    return opened;
  }

  /** Opens the cells, and the neighbours of each empty one. It loops, since recursion would overflow the stack. */
  #flood(first: MinesweeperCell[]): MinesweeperCell[] {
    const opened: MinesweeperCell[] = [];
    const waiting = [...first];
    while (waiting.length > 0) {
      const cell = waiting.pop() as MinesweeperCell;
      const didOpen = cell.open();
      if (!didOpen) continue;
      opened.push(cell);
      const neighbours = this.getCellNeighbours(cell.row, cell.column);
      cell.counter = neighbours.filter((neighbour) => neighbour.mined).length;
      if (cell.counter === 0 && !cell.mined) waiting.push(...neighbours);
    }
    return opened;
  }

  /** Returns the mines that had no flag yet. */
  #flagAllMines(): MinesweeperCell[] {
    const unflagged = this.#cellsWhere((cell) => cell.mined && cell.state !== 'flagged');
    for (const cell of unflagged) cell.flag();
    this.#flagCount = this.mineCount;
    return unflagged;
  }

  /** The closed mines and the wrong flags. */
  #cellsRevealedByLoss(): MinesweeperCell[] {
    return this.#cellsWhere(({ row, column }) => ['mine', 'wrongFlag'].includes(this.getCellLook(row, column)));
  }

  #cellsWhere(test: (cell: MinesweeperCell) => boolean): MinesweeperCell[] {
    return this.#rows.flatMap((row) => row.filter(test));
  }
}
