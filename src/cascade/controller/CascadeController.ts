import type { Coordinate } from '../../model/layout.ts';
import { type CascadeModel, isSamePlace } from '../model/CascadeModel.ts';
import type { CascadeSettings } from '../model/settings.ts';

/** Decides what a gesture means, and gives the model that command. There is no rule and no view here. */
export class CascadeController {
  readonly #model: CascadeModel;

  constructor(model: CascadeModel) {
    this.#model = model;
  }

  /** Whatever is left out stays as it is. Bad settings throw a RangeError. */
  startNewGame(settings: Partial<CascadeSettings> = {}): void {
    const model = this.#model;
    const { rowCount = model.rowCount, columnCount = model.columnCount, colourCount = model.colourCount } = settings;
    model.startGame(rowCount, columnCount, colourCount);
  }

  /** The first click selects. The second swaps, or on the same cell cancels. */
  onClick(cell: Coordinate): void {
    const { selected } = this.#model;
    if (!selected) this.#model.select(cell);
    else if (isSamePlace(cell, selected)) this.#model.deselect();
    else this.#model.swap(selected, cell);
  }

  /** A drag selects its gem, whatever was selected before. */
  onDragStart(cell: Coordinate): void {
    this.#model.select(cell);
  }

  /** A drop is the second click. Off the board it cancels, and after a cancel it does nothing. */
  onDrop(cell: Coordinate | undefined): void {
    if (cell && this.#model.selected) this.onClick(cell);
    else this.onCancel();
  }

  onCancel(): void {
    this.#model.deselect();
  }

  onSwap(first: Coordinate, second: Coordinate): void {
    this.#model.swap(first, second);
  }
}
