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
    /* STARTER b2
    // TODO 1: a closed cell becomes 'opened'.
    SOLUTION */
    if (this.state === 'closed') this.state = 'opened';
    // END
  }

  toggleFlag() {
    /* STARTER b2
    // TODO 2: a closed cell becomes 'flagged', and a flagged one 'closed'.
    SOLUTION */
    if (this.state === 'closed') this.state = 'flagged';
    else if (this.state === 'flagged') this.state = 'closed';
    // END
  }
}
