import type { Coordinate, MineLayout } from './layout.ts';
import { MinesweeperCell } from './MinesweeperCell.ts';
import { type MinePlacer, type Random, randomPlacer } from './minePlacement.ts';
import type { CellLook, GameStatus, Loss, ModelChange, ModelListener, Move, ReadonlyModel } from './ReadonlyModel.ts';
import { checkLayout, checkSettings, type GameSettings } from './settings.ts';

interface ModelOptions {
  /** Whether marking passes through a question mark. */
  questionMarks: boolean;
  /** Whether the first open keeps its neighbours free of mines too, and not just itself. */
  safeNeighbours: boolean;
  /** Asked for the mines at the first open. */
  placeMines: MinePlacer;
}

/** The game and all of its rules. It announces each change, and does not know who is listening. */
export class MinesweeperModel implements ReadonlyModel {
  /** These may change at any time. */
  readonly options: ModelOptions;
  readonly #listeners = new Set<ModelListener>();
  #settings: Required<GameSettings> = { rowCount: 15, columnCount: 15, mineCount: 15 };
  #rows: MinesweeperCell[][] = [];
  #layout: MineLayout | undefined;
  #loss: Loss | undefined;
  #flagCount = 0;
  #moveCount = 0;
  #openedCount = 0;

  // biome-ignore lint/nursery/noJsRestrictedProperties: the one default, for callers who pass no randomness
  constructor({ random = Math.random, ...options }: Partial<ModelOptions> & { random?: Random } = {}) {
    this.options = { questionMarks: true, safeNeighbours: true, placeMines: randomPlacer(random), ...options };
    this.#reset();
  }

  // Questions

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

  /** Where the mines are, once they have been laid or given. */
  get layout(): MineLayout | undefined {
    return this.#layout;
  }

  get loss(): Loss | undefined {
    return this.#loss;
  }

  isWin(): boolean {
    return this.status === 'won';
  }

  isGameOver(): boolean {
    return this.status === 'lost';
  }

  hasEnded(): boolean {
    return this.isWin() || this.isGameOver();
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
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = column - 1; c <= column + 1; c++) {
        const cell = this.getCell(r, c);
        if (cell && (r !== row || c !== column)) neighbours.push(cell);
      }
    }
    return neighbours;
  }

  getCellLook(row: number, column: number): CellLook {
    const cell = this.getCell(row, column);
    if (!cell) return 'closed';
    if (!this.#loss) return cell.state;
    if (cell.state === 'flagged') return cell.mined ? 'flagged' : 'wrongFlag';
    if (cell.mined) return cell.state === 'opened' ? 'exploded' : 'mine';
    return cell.state;
  }

  /** Calls the listener after every accepted command. Returns the function that unsubscribes. */
  subscribe(listener: ModelListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  // Commands

  /** Bad settings throw a RangeError and change nothing. */
  startGame(rowCount: number, columnCount: number, mineCount?: number): void {
    this.#settings = checkSettings({ rowCount, columnCount, mineCount });
    this.#reset();
  }

  /** Starts a game on exactly these mines, so its first open may lose. */
  loadLayout(layout: MineLayout): void {
    checkLayout(layout);
    this.#reset(layout);
  }

  /** Starts again on the same mines. */
  retry(): void {
    this.#reset(this.#layout);
  }

  openCell(row: number, column: number): void {
    const cell = this.#playableCell(row, column);
    // The cell itself would refuse, but by then a first click would have laid the mines.
    if (!cell || cell.state === 'opened' || cell.state === 'flagged') return;
    if (!this.#layout) this.#layMines(this.#chooseMines(cell));
    this.#open([cell], { kind: 'open', row, column });
  }

  /** Opens the other neighbours of a number that has exactly that many flags beside it. */
  chord(row: number, column: number): void {
    const cell = this.#playableCell(row, column);
    if (cell?.state !== 'opened' || cell.counter === 0) return;
    const neighbours = this.getCellNeighbours(row, column);
    const flags = neighbours.filter((neighbour) => neighbour.state === 'flagged');
    if (flags.length !== cell.counter) return;
    const wrongFlag = flags.find((flag) => !flag.mined);
    this.#open(neighbours, { kind: 'chord', row, column }, wrongFlag);
  }

  nextCellMark(row: number, column: number): void {
    const cell = this.#playableCell(row, column);
    const wasFlagged = cell?.state === 'flagged';
    if (!cell?.nextMark(this.options.questionMarks)) return;
    if (wasFlagged) this.#flagCount--;
    if (cell.state === 'flagged') this.#flagCount++;
    this.#announce({ kind: 'mark', row, column, cells: [cell] });
  }

  // The steps behind the commands

  #playableCell(row: number, column: number): MinesweeperCell | undefined {
    return this.hasEnded() ? undefined : this.getCell(row, column);
  }

  #reset(layout?: MineLayout): void {
    const { rowCount, columnCount } = layout ?? this.#settings;
    this.#rows = Array.from({ length: rowCount }, (_, row) =>
      Array.from({ length: columnCount }, (_, column) => new MinesweeperCell(row, column)),
    );
    this.#layout = this.#loss = undefined;
    this.#flagCount = this.#moveCount = this.#openedCount = 0;
    if (layout) this.#layMines(layout.mines);
    this.#announce({ kind: 'start' });
  }

  #chooseMines(first: MinesweeperCell): readonly Coordinate[] {
    const others = this.#rows.flat().filter((cell) => cell !== first);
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

  #open(cells: MinesweeperCell[], move: Move, wrongFlag?: Coordinate): void {
    const opened = this.#flood(cells);
    if (opened.length === 0) return;
    this.#moveCount++;
    this.#openedCount += opened.length;
    const mine = opened.find((cell) => cell.mined);
    if (mine) this.#loss = { mine, wrongFlag };
    const flagged = this.isWin() ? this.#flagAllMines() : [];
    const givenAway = this.isGameOver() ? this.#cellsGivenAway() : [];
    this.#announce({ ...move, cells: [...opened, ...flagged, ...givenAway] });
  }

  /** Opens the cells, and the neighbours of each empty one. A list of work, since recursion would overflow the stack. */
  #flood(first: MinesweeperCell[]): MinesweeperCell[] {
    const opened: MinesweeperCell[] = [];
    const waiting = [...first];
    for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
      if (!cell.open()) continue;
      opened.push(cell);
      const neighbours = this.getCellNeighbours(cell.row, cell.column);
      cell.counter = neighbours.filter((neighbour) => neighbour.mined).length;
      if (cell.counter === 0 && !cell.mined) waiting.push(...neighbours);
    }
    return opened;
  }

  /** Returns the mines that had no flag yet. */
  #flagAllMines(): MinesweeperCell[] {
    const unflagged = this.#rows.flat().filter((cell) => cell.mined && cell.state !== 'flagged');
    for (const cell of unflagged) cell.flag();
    this.#flagCount = this.mineCount;
    return unflagged;
  }

  /** The covered mines and the wrong flags, which a loss shows for what they are. */
  #cellsGivenAway(): MinesweeperCell[] {
    return this.#rows.flat().filter(({ row, column }) => ['mine', 'wrongFlag'].includes(this.getCellLook(row, column)));
  }

  #announce(change: ModelChange): void {
    for (const listener of [...this.#listeners]) listener(change);
  }
}
