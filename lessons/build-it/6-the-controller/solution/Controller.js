// Decides what a gesture means, and gives the model that command. It holds no rule, and draws nothing.
export class Controller {
  constructor(model) {
    this.model = model;
  }

  onLeftClick(row, column) {
    if (this.model.status === 'playing') this.model.openCell(row, column);
    else this.model.restart();
  }

  onRightClick(row, column) {
    this.model.toggleFlag(row, column);
  }
}
