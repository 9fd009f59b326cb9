import type { Model } from './Model.ts';

export class Controller {
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
  }

  onOpen(index: number): void {
    this.#model.open(index);
  }

  onFlag(index: number): void {
    this.#model.toggleFlag(index);
  }
}
