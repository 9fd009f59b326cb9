import { Cell } from './Cell.js';

// The game: all of its facts and all of its rules.
export class Model {
  /* STARTER b4
  listeners = [];

  SOLUTION */
  listeners = [];

  // END
  // In rows such as ['*..', '...'], a star is a mine.
  constructor(rows) {
    this.cells = rows.map((signs, row) => [...signs].map((sign, column) => new Cell(row, column, sign === '*')));
    for (const cell of this.cells.flat()) cell.counter = this.getNeighbours(cell).filter((other) => other.mined).length;
  }

  /* STARTER b4
  // Has the listener called after every change. Returns the function that stops that.
  subscribe(listener) {
    // TODO 1: keep the listener.
    // TODO 4: return a function that takes it off the list.
  }

  announce(change) {
    // TODO 2: call each listener with the change.
  }

  SOLUTION */
  // Has the listener called after every change. Returns the function that stops that.
  subscribe(listener) {
    this.listeners.push(listener);
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  announce(change) {
    for (const listener of this.listeners) listener(change);
  }

  // END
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
    /* STARTER b3
    // TODO 1: work out from the cells whether the game is lost or won.
    return 'playing';
    SOLUTION */
    if (cells.some((cell) => cell.mined && cell.state === 'opened')) return 'lost';
    return cells.every((cell) => cell.mined || cell.state === 'opened') ? 'won' : 'playing';
    // END
  }

  openCell(row, column) {
    const cell = this.getCell(row, column);
    /* STARTER b3
    // TODO 2: refuse if the game is over, there is no such cell, or it is not closed.
    SOLUTION */
    if (this.status !== 'playing' || cell?.state !== 'closed') return;
    // END
    this.flood(cell);
    /* STARTER b4
    // TODO 3: announce the change. Do the same in the next two commands.
    SOLUTION */
    this.announce({ kind: 'open', row, column });
    // END
  }

  toggleFlag(row, column) {
    const cell = this.getCell(row, column);
    if (this.status !== 'playing' || !cell || cell.state === 'opened') return;
    cell.toggleFlag();
    /* STARTER b4
    SOLUTION */
    this.announce({ kind: 'flag', row, column });
    // END
  }

  restart() {
    for (const cell of this.cells.flat()) cell.state = 'closed';
    /* STARTER b4
    SOLUTION */
    this.announce({ kind: 'start' });
    // END
  }

  flood(cell) {
    cell.open();
    /* STARTER b3
    // TODO 3: from a safe cell with no mine around it, go on to each closed neighbour.
    SOLUTION */
    if (cell.mined || cell.counter > 0) return;
    for (const other of this.getNeighbours(cell)) if (other.state === 'closed') this.flood(other);
    // END
  }
}
