import { Announcer } from './Announcer.ts';
import type { Coordinate, MineLayout } from './layout.ts';
import { MinesweeperCell } from './MinesweeperCell.ts';
import { type MinePlacer, type Random, randomPlacer } from './minePlacement.ts';
import type { CellLook, GameStatus, Loss, ModelChange, Move, ReadonlyModel, Refusal } from './ReadonlyModel.ts';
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
  readonly #announcer = new Announcer<ModelChange>();
  #settings: Required<GameSettings> = { rowCount: 15, columnCount: 15, mineCount: 15 };
  #rows: MinesweeperCell[][] = [];
  #layout: MineLayout | undefined;
  #loss: Loss | undefined;
  #flagCount = 0;
  #moveCount = 0;
  #openedCount = 0;

  constructor(options: Partial<ModelOptions> & { random?: Random } = {}) {
    const { questionMarks = true, safeNeighbours = true, placeMines = randomPlacer(options.random) } = options;
    this.options = { questionMarks, safeNeighbours, placeMines };
    this.#reset();
  }

  // Commands

  /** Bad settings throw a RangeError and change nothing. */
  startGame(rowCount: number, columnCount: number, mineCount?: number): void {
    const settings = checkSettings({ rowCount, columnCount, mineCount });
    this.#announcer.run(() => this.#reset(undefined, settings));
  }

  /** Starts a game on exactly these mines, so its first open may lose. */
  loadLayout(layout: MineLayout): void {
    checkLayout(layout);
    this.#announcer.run(() => this.#reset(layout));
  }

  /** Starts again on the same mines. */
  retry(): void {
    this.#announcer.run(() => this.#reset(this.#layout));
  }

  openCell(row: number, column: number): void {
    this.#play({ kind: 'open', row, column }, (cell) => {
      if (!this.#layout) this.#layMines(this.#chooseMines(cell));
      return this.#open([cell]);
    });
  }

  /** Opens the other neighbours of an opened cell that has as many flags beside it as mines. */
  chord(row: number, column: number): void {
    this.#play({ kind: 'chord', row, column }, () => {
      const neighbours = this.getCellNeighbours(row, column);
      const wrongFlag = neighbours.find(({ state, mined }) => state === 'flagged' && !mined);
      return this.#open(neighbours, wrongFlag);
    });
  }

  nextCellMark(row: number, column: number): void {
    this.#play({ kind: 'mark', row, column }, (cell) => {
      if (cell.state === 'flagged') this.#flagCount--;
      cell.nextMark(this.options.questionMarks);
      if (cell.state === 'flagged') this.#flagCount++;
      return [cell];
    });
  }

  // Questions

  /** Why the move would be refused, or undefined if it would be accepted. No other code decides this. */
  refusal({ kind, row, column }: Move): Refusal | undefined {
    const cell = this.getCell(row, column);
    if (!cell || !Number.isInteger(row) || !Number.isInteger(column)) return 'offBoard';
    if (this.hasEnded()) return 'ended';
    if (kind === 'open' && cell.state === 'flagged') return 'flagged';
    if (kind !== 'chord') return cell.state === 'opened' ? 'alreadyOpen' : undefined;
    if (cell.state !== 'opened') return 'notOpen';
    const around = this.getCellNeighbours(row, column).map(({ state }) => state);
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

  /** Where the mines are, once they have been laid or given. */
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
    // Steps are subtracted, since adding to a row that came as the text '1' would make '11'.
    for (let up = 1; up >= -1; up--) {
      for (let left = 1; left >= -1; left--) {
        const cell = this.getCell(row - up, column - left);
        if (cell && (up !== 0 || left !== 0)) neighbours.push(cell);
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
  subscribe(listener: (change: ModelChange) => void): () => void {
    return this.#announcer.subscribe(listener);
  }

  // The steps behind the commands

  /** Every move goes this way. `make` changes the board, and returns the cells that now look different. */
  #play(move: Move, make: (cell: MinesweeperCell) => MinesweeperCell[]): void {
    this.#announcer.run(() => {
      if (this.refusal(move)) return;
      this.#announcer.announce({ ...move, cells: make(this.#rows[move.row][move.column]) });
    });
  }

  #reset(layout?: MineLayout, settings = this.#settings): void {
    const { rowCount, columnCount } = layout ?? settings;
    this.#settings = settings;
    this.#rows = Array.from({ length: rowCount }, (_, row) =>
      Array.from({ length: columnCount }, (_, column) => new MinesweeperCell(row, column)),
    );
    this.#layout = this.#loss = undefined;
    this.#flagCount = this.#moveCount = this.#openedCount = 0;
    if (layout) this.#layMines(layout.mines);
    this.#announcer.announce({ kind: 'start' });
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

  #open(cells: MinesweeperCell[], wrongFlag?: Coordinate): MinesweeperCell[] {
    const opened = this.#flood(cells);
    this.#moveCount++;
    this.#openedCount += opened.length;
    const mine = opened.find((cell) => cell.mined);
    if (mine) this.#loss = { mine, wrongFlag };
    if (this.status === 'lost') return [...opened, ...this.#cellsGivenAway()];
    return this.status === 'won' ? [...opened, ...this.#flagAllMines()] : opened;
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
}
