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
    /* STARTER 6
    // TODO 3: add a button called 'Hint', which asks the session's coach.
    SOLUTION */
    this.#addButton('Hint', () => session.coach.showHint());
    // END
    parent.append(this.#root);
    /* STARTER 6
    // TODO 1: draw after every change of the session, and keep the function that stops that in this.#unsubscribe.
    SOLUTION */
    this.#unsubscribe = session.subscribe(() => this.syncWithModel());
    // END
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
    /* STARTER 6
    // TODO 2: show the time in this.#clock.
    // TODO 4: show the hint's name in this.#hint, or nothing if there is no hint.
    SOLUTION */
    this.#clock.textContent = clockText(state.elapsed);
    this.#hint.textContent = state.coach.hint ? coachWording().title(state.coach.hint) : '';
    // END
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
