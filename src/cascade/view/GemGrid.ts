import type { BoardSize, Coordinate } from '../../model/layout.ts';
import { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element } from '../../view/dom.ts';

/** A grid with a gem in each button. The gems move, and the buttons stay where they are, so the focus does too. */
export class GemGrid extends ButtonGrid {
  /** Lies over the gems, for what floats above them. */
  readonly overlay = element('div', { class: 'overlay', 'aria-hidden': 'true' });
  /** Every cell, in reading order. */
  cells: readonly Coordinate[] = [];

  override resize(size: BoardSize): void {
    super.resize(size);
    this.element.append(this.overlay);
    this.cells = [...this.element.querySelectorAll('button')].map((button) => this.cellOf(button) as Coordinate);
    for (const button of this.element.querySelectorAll('button:empty')) button.append(element('i', { class: 'gem' }));
  }

  gemAt(cell: Coordinate): HTMLElement {
    return this.buttonAt(cell).firstElementChild as HTMLElement;
  }

  /** Puts a gem back at rest in its cell. */
  resetGem(cell: Coordinate): void {
    this.gemAt(cell).style.cssText = '';
  }

  colourAt(cell: Coordinate): number {
    return Number(this.buttonAt(cell).dataset.colour);
  }

  /** Says which colour the cell has. The stylesheet decides what that looks like. */
  paint(cell: Coordinate, colour: number | undefined): void {
    if (this.colourAt(cell) !== colour) this.buttonAt(cell).dataset.colour = String(colour);
  }

  /** Rings the cell that a dragged gem would swap with. */
  showDropTarget(cell: Coordinate | undefined): void {
    this.element.querySelector('.drop-target')?.classList.remove('drop-target');
    if (cell) this.buttonAt(cell).classList.add('drop-target');
  }

  showSelected(cell: Coordinate | undefined): void {
    this.element.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
    if (cell) this.buttonAt(cell).setAttribute('aria-selected', 'true');
  }
}
