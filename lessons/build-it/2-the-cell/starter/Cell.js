// One cell: what is true of it, and nothing about how it looks.
export class Cell {
  // 'closed', 'flagged' or 'opened'
  state = 'closed';
  // The mines around it. The model fills this in.
  counter = 0;

  constructor(row, column, mined) {
    this.row = row;
    this.column = column;
    this.mined = mined;
  }

  open() {
    // TODO 1: a closed cell becomes 'opened'.
  }

  toggleFlag() {
    // TODO 2: a closed cell becomes 'flagged', and a flagged one 'closed'.
  }
}
