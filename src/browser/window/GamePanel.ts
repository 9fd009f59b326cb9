import { clockText } from '../../history/Stopwatch.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import type { Mood } from '../widgets/art.ts';
import { face } from '../widgets/art.ts';
import { readout } from '../widgets/controls.ts';

/** Mines left, the face that starts a new game, the clock and the move count. */
export class GamePanel {
  readonly element: HTMLElement;
  readonly #session: Pick<Session, 'model' | 'getState'>;
  readonly #values: Record<'mines' | 'time' | 'moves', HTMLElement>;
  readonly #face: HTMLButtonElement;
  #isPressing = false;

  constructor(session: Pick<Session, 'model' | 'getState'>, locale: Locale, run: (name: 'newGame' | 'custom') => void) {
    const { board, window: wording } = locale;
    const mines = readout(board.minesLeft, 'mines');
    const time = readout(wording.time, 'time');
    const moves = readout(board.moves, 'moves');
    this.#session = session;
    this.#values = { mines: mines.value, time: time.value, moves: moves.value };
    time.value.role = 'timer';

    this.#face = element('button', {
      type: 'button',
      class: 'face',
      'aria-label': board.newGame,
      title: wording.faceTip,
    });
    this.#face.append(face());
    this.#face.addEventListener('click', () => run('newGame'));
    this.#face.addEventListener('contextmenu', (event) => {
      event.preventDefault();
      run('custom');
    });
    this.element = element(
      'div',
      { class: 'panel' },
      element('div', {}, mines.element),
      this.#face,
      element('div', {}, time.element, moves.element),
    );
  }

  sync(): void {
    const { model, getState } = this.#session;
    const { status, elapsed, paused } = getState();
    setText(this.#values.mines, String(model.minesLeft));
    setText(this.#values.time, clockText(elapsed));
    setText(this.#values.moves, String(model.moveCount));
    const resting = paused ? 'asleep' : this.#isPressing ? 'tense' : 'calm';
    const mood: Mood = status === 'won' || status === 'lost' ? status : resting;
    if (this.#face.dataset.mood !== mood) this.#face.dataset.mood = mood;
  }

  setPressing(isPressing: boolean): void {
    this.#isPressing = isPressing;
    this.sync();
  }
}
