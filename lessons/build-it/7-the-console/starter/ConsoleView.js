// A second view: the same model as text, played by typing "open 1 5" or "flag 1 1". People count from 1.
export class ConsoleView {
  constructor(model, controller, write) {
    this.model = model;
    this.controller = controller;
    this.write = write;
    // TODO 2: draw now, and after every change.
  }

  syncWithModel() {
    this.write(this.model.cells.map((cells) => cells.map((cell) => this.signOf(cell)).join('')).join('\n'));
  }

  signOf(cell) {
    // TODO 1: the sign for this cell.
    return '?';
  }

  type(line) {
    const [word, row, column] = line.trim().split(' ');
    // TODO 3: pass the move on to the controller.
  }
}
