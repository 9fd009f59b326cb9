import type { Controller } from './Controller.ts';
import type { Model } from './Model.ts';

/** The row as buttons: a click opens, and a right click flags. */
export class ButtonView {
  readonly #model: Model;
  readonly #buttons: HTMLButtonElement[];

  constructor(model: Model, controller: Controller, parent: HTMLElement) {
    this.#model = model;
    this.#buttons = model.cells.map((_, index) => {
      const button = document.createElement('button');
      /* STARTER 1
      button.addEventListener('click', () => {
        if (model.cells[index].flagged) return;
        controller.onOpen(index);
      });
      SOLUTION */
      button.addEventListener('click', () => controller.onOpen(index));
      // END
      button.addEventListener('contextmenu', (event) => {
        event.preventDefault();
        controller.onFlag(index);
      });
      return button;
    });
    parent.append(...this.#buttons);
    model.subscribe(() => this.syncWithModel());
    this.syncWithModel();
  }

  syncWithModel(): void {
    for (const [index, cell] of this.#model.cells.entries()) {
      const button = this.#buttons[index];
      button.disabled = cell.opened;
      if (cell.opened) button.textContent = cell.mined ? '✸' : '·';
      else button.textContent = cell.flagged ? '⚑' : String(index + 1);
    }
  }
}
