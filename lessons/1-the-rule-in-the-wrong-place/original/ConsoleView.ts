import type { Controller } from './Controller.ts';
import type { Model } from './Model.ts';

/** The row as text, played by typing `open 3` or `flag 3`. */
export class ConsoleView {
  readonly #model: Model;
  readonly #controller: Controller;
  readonly #write: (text: string) => void;

  constructor(model: Model, controller: Controller, write: (text: string) => void) {
    this.#model = model;
    this.#controller = controller;
    this.#write = write;
    model.subscribe(() => this.syncWithModel());
    this.syncWithModel();
  }

  type(line: string): void {
    const [word, number] = line.trim().toLowerCase().split(/\s+/);
    const index = Number(number) - 1;
    if (word === 'open') this.#controller.onOpen(index);
    else if (word === 'flag') this.#controller.onFlag(index);
    else this.#write('Type "open 3" or "flag 3".');
  }

  syncWithModel(): void {
    const signs = this.#model.cells.map((cell) => {
      if (cell.opened) return cell.mined ? '*' : '.';
      return cell.flagged ? 'F' : '#';
    });
    this.#write(signs.join(' ') + (this.#model.lost ? '   You lost' : ''));
  }
}
