import { coachWording, litNow } from '../../../src/library/coach.ts';
import { clockText, type Session } from '../../../src/library/session.ts';
import { element } from '../../../src/view/dom.ts';

const SIGNS = { closed: '#', opened: '.', flagged: 'F', questioned: '?', mine: '*', exploded: '*', wrongFlag: 'X' };
const ENDINGS = { ready: '', playing: '', won: 'You won', lost: 'You lost' };

/** A view of the whole application: the board, the clock and the coach. */
export class SessionView {
  readonly #session: Session;
  readonly #clock = element('p', { class: 'clock' });
  readonly #board = element('div');
  readonly #message = element('p', { class: 'message', role: 'status' });
  readonly #hint = element('p', { class: 'hint' });
  readonly #root = element('div', { class: 'symbol-view' }, this.#clock, this.#board, this.#message, this.#hint);
  #unsubscribe = (): void => {};

  constructor(session: Session, parent: HTMLElement) {
    this.#session = session;
    this.#addButton('New game', () => session.actions.startNewGame());
    this.#addButton('Hint', () => session.coach.showHint());
    parent.append(this.#root);
    this.#unsubscribe = session.subscribe(() => this.syncWithModel());
    this.syncWithModel();
  }

  syncWithModel(): void {
    const { model, actions } = this.#session;
    const state = this.#session.getState();
    const lit = litNow(state.coach, model);
    const rows = model.getRows().map((cells) =>
      cells.map(({ row, column, counter }) => {
        const look = model.getCellLook(row, column);
        const button = element(
          'button',
          { class: look },
          look === 'opened' && counter > 0 ? String(counter) : SIGNS[look],
        );
        button.addEventListener('click', () => actions.onLeftClick(row, column));
        button.addEventListener('contextmenu', (event) => {
          event.preventDefault();
          actions.onRightClick(row, column);
        });
        button.dataset.role = lit.find((cell) => cell.row === row && cell.column === column)?.role ?? '';
        return button;
      }),
    );
    this.#board.replaceChildren(...rows.map((buttons) => element('div', { class: 'row' }, ...buttons)));
    this.#message.textContent = ENDINGS[state.status];
    this.#clock.textContent = clockText(state.elapsed);
    this.#hint.textContent = state.coach.hint ? coachWording().title(state.coach.hint) : '';
  }

  dispose(): void {
    this.#unsubscribe();
    this.#root.remove();
  }

  #addButton(label: string, onClick: () => void): void {
    const button = element('button', {}, label);
    button.addEventListener('click', onClick);
    this.#root.append(button);
  }
}
