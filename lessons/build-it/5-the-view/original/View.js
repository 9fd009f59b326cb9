const FLAG = '⚑';

// Shows the model as buttons, and passes on what the player does. It holds no rule, and changes nothing itself.
export class View {
  constructor(model, controller, parent) {
    this.model = model;
    this.message = document.createElement('p');
    this.buttons = model.cells.map((cells) => {
      const line = document.createElement('div');
      line.className = 'row';
      parent.append(line);
      return cells.map((cell) => {
        const button = document.createElement('button');
        /* STARTER b5
        // TODO 3: pass a click on to the controller.
        SOLUTION */
        button.addEventListener('click', () => controller.onLeftClick(cell.row, cell.column));
        // END
        button.addEventListener('contextmenu', (event) => {
          event.preventDefault();
          controller.onRightClick(cell.row, cell.column);
        });
        line.append(button);
        return button;
      });
    });
    parent.append(this.message);
    /* STARTER b5
    // TODO 2: draw now, and after every change.
    SOLUTION */
    model.subscribe(() => this.syncWithModel());
    this.syncWithModel();
    // END
  }

  // Draws everything afresh from the model, whatever was there before.
  syncWithModel() {
    for (const cell of this.model.cells.flat()) {
      const button = this.buttons[cell.row][cell.column];
      button.className = cell.state;
      button.textContent = this.textOf(cell);
    }
    this.message.textContent = { playing: '', won: 'You won', lost: 'You lost' }[this.model.status];
  }

  textOf(cell) {
    /* STARTER b5
    // TODO 1: the text for this cell.
    return '';
    SOLUTION */
    if (cell.state === 'flagged') return FLAG;
    if (cell.state === 'closed') return '';
    return cell.mined ? '*' : String(cell.counter || '');
    // END
  }
}
