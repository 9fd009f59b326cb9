import { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element } from '../../view/dom.ts';
import type { GameWindow } from '../window/GameWindow.ts';
import { highlightOverlay } from '../window/overlays.ts';

/** A digit or `.` is open, `*` a mine on show, `F` a flag, and `s` a closed cell with the coach's tick. */
const EXAMPLES = {
  numbers: ['*1.', '121', '.1*'],
  flags: ['1FF', '122', '...'],
  chords: ['F1s', '11s', 'sss'],
};
const CLOSED_LOOKS: Record<string, string | undefined> = { '*': 'mine', F: 'flagged', s: 'closed' };

export type ExampleName = keyof typeof EXAMPLES;

/** A picture made of the game's own cells, so that it follows the theme. The number in its middle is lit. */
export function exampleBoard(ui: GameWindow, name: ExampleName, description: string): HTMLElement {
  const grid = new ButtonGrid(description, ui.board.edges);
  const cells = EXAMPLES[name].flatMap((line, row) => [...line].map((sign, column) => ({ row, column, sign })));
  grid.resize({ rowCount: 3, columnCount: 3 });
  for (const cell of cells) {
    const [button, look] = [grid.buttonAt(cell), CLOSED_LOOKS[cell.sign]];
    const digit = look || cell.sign === '.' ? '' : cell.sign;
    button.dataset.state = look === 'mine' ? 'closed' : (look ?? 'opened');
    button.dataset.look = look ?? (digit || 'opened');
    button.textContent = digit;
  }
  const safe = cells.filter(({ sign }) => sign === 's').map((cell) => ({ ...cell, role: 'safe' as const }));
  highlightOverlay(grid)([...safe, { row: 1, column: 1, role: 'clue' }]);
  grid.element.inert = true;
  return element('div', { class: 'minesweeper', role: 'img', 'aria-label': description }, grid.element);
}
