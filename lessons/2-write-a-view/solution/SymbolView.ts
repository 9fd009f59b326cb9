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
    this.syncWithModel();
    this.#unsubscribe = model.subscribe(() => this.syncWithModel());
  }

  syncWithModel(): void {
    const drawRow = (cells: readonly VisibleCell[]): HTMLElement =>
      element('div', { class: 'row' }, ...cells.map((cell) => this.#drawCell(cell)));
    this.#board.replaceChildren(...this.#model.getRows().map(drawRow));
    if (this.#model.status === 'won') this.#message.textContent = 'You won';
    else if (this.#model.status === 'lost') this.#message.textContent = 'You lost';
    else this.#message.textContent = '';
  }

  dispose(): void {
    this.#unsubscribe();
    this.#root.remove();
  }

  #drawCell(cell: VisibleCell): HTMLElement {
    const look = this.#model.getCellLook(cell.row, cell.column);
    const text = look === 'opened' && cell.counter > 0 ? String(cell.counter) : SYMBOLS[look];
    const button = element('button', {}, text);
    button.addEventListener('click', () => this.#controller.onLeftClick(cell.row, cell.column));
    button.addEventListener('contextmenu', (event) => {
      event.preventDefault();
      this.#controller.onRightClick(cell.row, cell.column);
    });
    return button;
  }
}
