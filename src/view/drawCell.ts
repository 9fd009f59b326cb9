import type { CellLook, VisibleCell } from '../model/ReadonlyModel.ts';
import { setText } from './dom.ts';
import type { BoardWording } from './View.ts';

/**
 * Writes on a button what its cell is, for style.css to draw: a flag from `data-state`, and a digit's colour, a mine or
 * a wrong flag from `data-look`. The label leaves out the row and the column, which a screen reader says in any grid.
 */
export function drawCell(button: HTMLElement, cell: VisibleCell, look: CellLook, wording: BoardWording): void {
  const digit = look === 'opened' && cell.counter > 0 ? String(cell.counter) : '';
  button.setAttribute('data-state', cell.state);
  button.setAttribute('data-look', digit || look);
  button.setAttribute('aria-label', digit || wording.looks[look]);
  setText(button, look === 'questioned' ? '?' : digit);
}
