import { Cell } from './Cell.js';

// The game: all of its facts and all of its rules.
export class Model {
  // In rows such as ['*..', '...'], a star is a mine.
  constructor(rows) {
    this.cells = rows.map((signs, row) => [...signs].map((sign, column) => new Cell(row, column, sign === '*')));
    for (const cell of this.cells.flat()) cell.counter = this.getNeighbours(cell).filter((other) => other.mined).length;
  }

  // Undefined off the board.
  getCell(row, column) {
    return this.cells[row]?.[column];
  }

  getNeighbours(cell) {
    const isNear = (other) => Math.abs(other.row - cell.row) <= 1 && Math.abs(other.column - cell.column) <= 1;
    return this.cells.flat().filter((other) => other !== cell && isNear(other));
  }

  // 'playing', 'won' or 'lost'. It is read like a field: model.status.
  get status() {
    const cells = this.cells.flat();
    // TODO 1: work out from the cells whether the game is lost or won.
    return 'playing';
  }

  openCell(row, column) {
    const cell = this.getCell(row, column);
    // TODO 2: refuse if the game is over, there is no such cell, or it is not closed.
    this.flood(cell);
  }

  toggleFlag(row, column) {
    const cell = this.getCell(row, column);
    if (this.status !== 'playing' || !cell || cell.state === 'opened') return;
    cell.toggleFlag();
  }

  restart() {
    for (const cell of this.cells.flat()) cell.state = 'closed';
  }

  flood(cell) {
    cell.open();
    // TODO 3: from a safe cell with no mine around it, go on to each closed neighbour.
  }
}
