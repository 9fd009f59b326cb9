// Decides what a gesture means, and gives the model that command. It holds no rule, and draws nothing.
export class Controller {
  constructor(model) {
    this.model = model;
  }

  onLeftClick(row, column) {
    // TODO 2: open the cell or, if the game is over, restart.
  }

  onRightClick(row, column) {
    // TODO 1: toggle the flag.
  }
}
