// Decides what a gesture means, and gives the model that command. It holds no rule, and draws nothing.
export class Controller {
  constructor(model) {
    this.model = model;
  }

  onLeftClick(row, column) {
    /* STARTER b6
    // TODO 2: open the cell or, if the game is over, restart.
    SOLUTION */
    if (this.model.status === 'playing') this.model.openCell(row, column);
    else this.model.restart();
    // END
  }

  onRightClick(row, column) {
    /* STARTER b6
    // TODO 1: toggle the flag.
    SOLUTION */
    this.model.toggleFlag(row, column);
    // END
  }
}
