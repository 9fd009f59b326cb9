import { clockText } from '../../history/Stopwatch.ts';
import type { BoardWording } from '../../i18n/board/en.ts';
import type { GameWording } from '../../i18n/game/en.ts';
import { element, setText } from '../../view/dom.ts';
import type { Panel } from '../../view/settingsPanel.ts';
import { face, type Mood } from '../art.ts';
import { iconButton, readout } from '../controls.ts';
import type { Session } from './session.ts';

/** Mines left, the flag-mode switch, the face that starts a new game, the clock and the move count. */
export class GamePanel implements Panel {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #values: Record<'mines' | 'time' | 'moves', HTMLElement>;
  readonly #face: HTMLButtonElement;
  readonly #stops: (() => void)[];
  #pressing = false;
  #nextTick: number | undefined;

  constructor(session: Session, wording: GameWording, board: BoardWording, openSettings: () => void) {
    const { actions, flagMode, paused, recorder } = session;
    this.#session = session;
    const [mines, time, moves] = [
      readout(board.minesLeft, 'mines'),
      readout(wording.time, 'time'),
      readout(board.moves, 'moves'),
    ];
    this.#values = { mines: mines.value, time: time.value, moves: moves.value };
    time.value.role = 'timer';

    const flagSwitch = iconButton('flag', wording.flagMode, () => flagMode.set(!flagMode.value));
    this.#face = element('button', {
      type: 'button',
      class: 'face',
      'aria-label': board.newGame,
      title: wording.faceTip,
    });
    this.#face.append(face());
    this.#face.addEventListener('click', () => actions.startNewGame());
    this.#face.addEventListener('contextmenu', (event) => {
      event.preventDefault();
      openSettings();
    });
    this.element = element(
      'div',
      { class: 'panel sunken' },
      element('div', {}, mines.element, flagSwitch),
      this.#face,
      element('div', {}, time.element, moves.element),
    );
    this.#stops = [
      flagMode.watch((isOn) => flagSwitch.setAttribute('aria-pressed', String(isOn))),
      paused.watch(() => this.sync()),
      recorder.subscribe(() => this.#tick()),
    ];
    this.#tick();
  }

  sync(): void {
    const { model } = this.#session;
    setText(this.#values.mines, String(model.minesLeft));
    setText(this.#values.moves, String(model.moveCount));
    const mood = this.#mood();
    if (this.#face.dataset.mood !== mood) this.#face.dataset.mood = mood;
  }

  setPressing(pressing: boolean): void {
    this.#pressing = pressing;
    this.sync();
  }

  dispose(): void {
    clearTimeout(this.#nextTick);
    for (const stop of this.#stops) stop();
  }

  #mood(): Mood {
    const { model, paused } = this.#session;
    if (model.hasEnded()) return model.isWin() ? 'won' : 'lost';
    if (paused.value) return 'asleep';
    return this.#pressing ? 'tense' : 'calm';
  }

  /** Wakes when the next second is due, and not at all while the clock stands. */
  #tick(): void {
    const { elapsed, isRunning } = this.#session.recorder;
    setText(this.#values.time, clockText(elapsed));
    clearTimeout(this.#nextTick);
    if (isRunning) this.#nextTick = window.setTimeout(() => this.#tick(), 1000 - (elapsed % 1000));
  }
}
