import type { CellLook, VisibleCell } from '../model/ReadonlyModel.ts';
import { setText } from './dom.ts';
import type { BoardWording } from './View.ts';

/**
 * Writes on a button what its cell is, for style.css to draw: a flag from `data-state`, and a digit's colour, a mine or
 * a wrong flag from `data-look`. The label leaves out the row and the column, which a screen reader says in any grid.
 */
export function drawCell(button: HTMLElement, cell: VisibleCell, look: CellLook, wording: BoardWording): void {
  const digit = digitOf(cell, look);
  button.setAttribute('data-state', cell.state);
  button.setAttribute('data-look', digit || look);
  button.setAttribute('aria-label', nameOfCell(cell, look, wording));
  setText(button, look === 'questioned' ? '?' : digit);
}

export function nameOfCell(cell: VisibleCell, look: CellLook, wording: BoardWording): string {
  return digitOf(cell, look) || wording.looks[look];
}

function digitOf({ counter }: VisibleCell, look: CellLook): string {
  return look === 'opened' && counter > 0 ? String(counter) : '';
}
