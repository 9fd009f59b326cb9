import { clockText } from '../../history/Stopwatch.ts';
import type { BoardWording } from '../../i18n/board/en.ts';
import type { GameWording } from '../../i18n/game/en.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import type { Panel } from '../../view/settingsPanel.ts';
import { face, type Mood } from '../widgets/art.ts';
import { readout } from '../widgets/controls.ts';

/** Mines left, the face that starts a new game, the clock and the move count. */
export class GamePanel implements Panel {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #values: Record<'mines' | 'time' | 'moves', HTMLElement>;
  readonly #face: HTMLButtonElement;
  #pressing = false;

  constructor(session: Session, wording: GameWording, board: BoardWording, openSettings: () => void) {
    this.#session = session;
    const [mines, time, moves] = [
      readout(board.minesLeft, 'mines'),
      readout(wording.time, 'time'),
      readout(board.moves, 'moves'),
    ];
    this.#values = { mines: mines.value, time: time.value, moves: moves.value };
    time.value.role = 'timer';

    this.#face = element('button', {
      type: 'button',
      class: 'face',
      'aria-label': board.newGame,
      title: wording.faceTip,
    });
    this.#face.append(face());
    this.#face.addEventListener('click', () => session.actions.startNewGame());
    this.#face.addEventListener('contextmenu', (event) => {
      event.preventDefault();
      openSettings();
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
    const resting = paused ? 'asleep' : this.#pressing ? 'tense' : 'calm';
    const mood: Mood = status === 'won' || status === 'lost' ? status : resting;
    if (this.#face.dataset.mood !== mood) this.#face.dataset.mood = mood;
  }

  setPressing(pressing: boolean): void {
    this.#pressing = pressing;
    this.sync();
  }
}
