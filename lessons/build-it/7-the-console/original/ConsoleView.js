// A second view: the same model as text, played by typing "open 1 5" or "flag 1 1". People count from 1.
export class ConsoleView {
  constructor(model, controller, write) {
    this.model = model;
    this.controller = controller;
    this.write = write;
    /* STARTER b7
    // TODO 2: draw now, and after every change.
    SOLUTION */
    model.subscribe(() => this.syncWithModel());
    this.syncWithModel();
    // END
  }

  syncWithModel() {
    this.write(this.model.cells.map((cells) => cells.map((cell) => this.signOf(cell)).join('')).join('\n'));
  }

  signOf(cell) {
    /* STARTER b7
    // TODO 1: the sign for this cell.
    return '?';
    SOLUTION */
    if (cell.state === 'flagged') return 'F';
    if (cell.state === 'closed') return '#';
    return cell.mined ? '*' : String(cell.counter || '.');
    // END
  }

  type(line) {
    const [word, row, column] = line.trim().split(' ');
    /* STARTER b7
    // TODO 3: pass the move on to the controller.
    SOLUTION */
    if (word === 'open') this.controller.onLeftClick(row - 1, column - 1);
    if (word === 'flag') this.controller.onRightClick(row - 1, column - 1);
    // END
  }
}
