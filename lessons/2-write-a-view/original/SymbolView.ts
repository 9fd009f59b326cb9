import type { CellLook, PlayerActions, ReadonlyModel, View, VisibleCell } from '../../../src/index.ts';
import { element } from '../../../src/view/dom.ts';

/** Choose your own, emoji too. The checks read the board through this table, so keep them all different. */
export const SYMBOLS: Record<CellLook, string> = {
  closed: '■',
  opened: '·',
  flagged: '⚑',
  questioned: '?',
  mine: '●',
  exploded: '✸',
  wrongFlag: '✗',
};

export class SymbolView implements View {
  readonly #model: ReadonlyModel;
  readonly #controller: PlayerActions;
  readonly #board = element('div');
  readonly #message = element('p', { role: 'status' });
  readonly #root = element('div', { class: 'symbol-view' }, this.#board, this.#message);
  #unsubscribe = (): void => {};

  constructor(model: ReadonlyModel, controller: PlayerActions, parent: HTMLElement) {
    this.#model = model;
    this.#controller = controller;
    parent.append(this.#root);
    /* STARTER 2
    // TODO 2: draw the game as it stands now.
    // TODO 3: have the model call this.syncWithModel() after every change. Keep what subscribe returns.
    SOLUTION */
    this.syncWithModel();
    this.#unsubscribe = model.subscribe(() => this.syncWithModel());
    // END
  }

  syncWithModel(): void {
    const drawRow = (cells: readonly VisibleCell[]): HTMLElement =>
      element('div', { class: 'row' }, ...cells.map((cell) => this.#drawCell(cell)));
    this.#board.replaceChildren(...this.#model.getRows().map(drawRow));
    /* STARTER 2
    // TODO 4: set this.#message.textContent to 'You won', 'You lost' or ''.
    SOLUTION */
    if (this.#model.status === 'won') this.#message.textContent = 'You won';
    else if (this.#model.status === 'lost') this.#message.textContent = 'You lost';
    else this.#message.textContent = '';
    // END
  }

  dispose(): void {
    this.#unsubscribe();
    /* STARTER 2
    // TODO 5: take this.#root off the page.
    SOLUTION */
    this.#root.remove();
    // END
  }

  #drawCell(cell: VisibleCell): HTMLElement {
    /* STARTER 2
    // TODO 1: ask the model how this cell looks. If the look is 'opened' and its counter is above 0, show that digit.
    const text = SYMBOLS.closed;
    SOLUTION */
    const look = this.#model.getCellLook(cell.row, cell.column);
    const text = look === 'opened' && cell.counter > 0 ? String(cell.counter) : SYMBOLS[look];
    // END
    const button = element('button', {}, text);
    /* STARTER 2
    // TODO 6: pass a click on to the controller, as the right click is passed on below.
    SOLUTION */
    button.addEventListener('click', () => this.#controller.onLeftClick(cell.row, cell.column));
    // END
    button.addEventListener('contextmenu', (event) => {
      event.preventDefault();
      this.#controller.onRightClick(cell.row, cell.column);
    });
    return button;
  }
}
