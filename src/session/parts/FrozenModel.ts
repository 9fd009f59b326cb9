import type { Coordinate } from '../../model/layout.ts';
import type { Loss, ModelChange, ReadonlyModel, VisibleCell } from '../../model/ReadonlyModel.ts';

type Rows = readonly (readonly VisibleCell[])[];

/**
 * A model as views read it: plain, frozen copies that do not say where the mines are. After a move the changed cells,
 * their rows and the list of rows are new objects and the rest are the same, which is how a UI framework finds changes.
 */
export class FrozenModel {
  readonly model: ReadonlyModel;
  readonly #real: ReadonlyModel;
  /** Copied when they are first read, so that a game which is being replayed is not copied at each of its moves. */
  #rows: Rows | undefined;
  #loss: Loss | undefined;

  constructor(real: ReadonlyModel, subscribe: ReadonlyModel['subscribe']) {
    const getLoss = (): Loss | undefined => this.#loss;
    this.#real = real;
    // biome-ignore format: one line a member
    this.model = {
      get rowCount() { return real.rowCount; },
      get columnCount() { return real.columnCount; },
      get mineCount() { return real.mineCount; },
      get minesLeft() { return real.minesLeft; },
      get moveCount() { return real.moveCount; },
      get minesAreLaid() { return real.minesAreLaid; },
      get status() { return real.status; },
      get settings() { return Object.freeze(real.settings); },
      get loss() { return getLoss(); },
      getRows: () => this.#getRows(),
      getCell: (row, column) => this.#getRows()[row]?.[column],
      getCellNeighbours: (row, column) => Object.freeze(real.getCellNeighbours(row, column).map((cell) => this.#at(cell))),
      getCellLook: (row, column) => real.getCellLook(row, column),
      refusal: (move) => real.refusal(move),
      isWin: () => real.isWin(),
      isGameOver: () => real.isGameOver(),
      hasEnded: () => real.hasEnded(),
      subscribe,
    };
    Object.freeze(this.model);
  }

  /** Brings the copies up to date with a change of the real model. Returns that change as views are to hear it. */
  update(change: ModelChange): ModelChange {
    const { loss } = this.#real;
    this.#loss =
      loss && Object.freeze({ mine: copyPlace(loss.mine), wrongFlag: loss.wrongFlag && copyPlace(loss.wrongFlag) });
    if (change.kind === 'start') {
      this.#rows = undefined;
      return Object.freeze(change);
    }
    const cells = Object.freeze(change.cells.map(copyCell));
    if (this.#rows) this.#rows = withCells(this.#rows, cells);
    return Object.freeze({ ...change, cells });
  }

  #getRows(): Rows {
    this.#rows ??= Object.freeze(this.#real.getRows().map((cells) => Object.freeze(cells.map(copyCell))));
    return this.#rows;
  }

  #at({ row, column }: Coordinate): VisibleCell {
    return this.#getRows()[row][column];
  }
}

function withCells(rows: Rows, cells: readonly VisibleCell[]): Rows {
  const changedRows: VisibleCell[][] = [];
  for (const cell of cells) {
    changedRows[cell.row] ??= [...rows[cell.row]];
    changedRows[cell.row][cell.column] = cell;
  }
  return Object.freeze(rows.map((old, row) => Object.freeze(changedRows[row] ?? old)));
}

function copyCell({ row, column, state, counter }: VisibleCell): VisibleCell {
  return Object.freeze({ row, column, state, counter });
}

function copyPlace({ row, column }: Coordinate): Coordinate {
  return Object.freeze({ row, column });
}
