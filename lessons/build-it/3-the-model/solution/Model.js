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
    if (cells.some((cell) => cell.mined && cell.state === 'opened')) return 'lost';
    return cells.every((cell) => cell.mined || cell.state === 'opened') ? 'won' : 'playing';
  }

  openCell(row, column) {
    const cell = this.getCell(row, column);
    if (this.status !== 'playing' || cell?.state !== 'closed') return;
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
    if (cell.mined || cell.counter > 0) return;
    for (const other of this.getNeighbours(cell)) if (other.state === 'closed') this.flood(other);
  }
}
