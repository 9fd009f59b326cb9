import { MinesweeperController } from '../../controller/MinesweeperController.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import { NoGuessDealer } from '../../features/noGuess/NoGuessDealer.ts';
import { GameRecorder } from '../../history/GameRecorder.ts';
import type { Origin } from '../../history/origin.ts';
import type { Coordinate, MineLayout } from '../../model/layout.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { Random } from '../../model/minePlacement.ts';
import type { Options } from '../../storage/options.ts';
import type { Background } from './Background.ts';

interface GameTools {
  now(): number;
  newId(): string;
  /** Called twice: the mines and the no-guess seeds each have a source, so that neither shifts the other's boards. */
  newRandom(): Random;
  /** The origin of a newly dealt board. */
  readonly dealt: Origin;
  onStuck(): void;
}

/** The game on the board: the model, what listens to it and stands in front of it, and when its clock runs. */
export class LiveGame {
  readonly model: MinesweeperModel;
  readonly recorder: GameRecorder;
  readonly dealer: NoGuessDealer;
  /** A gesture passes the click counter, then the no-guess dealer, then the controller. */
  readonly actions: PlayerActions;
  isHidden = false;
  isPausedByPlayer = false;
  /** The replays and positions that are on show in front of the game. */
  readonly viewers = new Set<symbol>();
  readonly #background: Background;
  #options: Partial<Options> = {};
  #cancelTick: (() => void) | undefined;

  constructor(background: Background, { now, newId, newRandom, dealt, onStuck }: GameTools) {
    const model = new MinesweeperModel({ random: newRandom() });
    const recorder = new GameRecorder(model, { now, newId });
    const controller = new MinesweeperController(model);
    const seeds = newRandom();
    this.model = model;
    this.recorder = recorder;
    this.#background = background;
    this.dealer = new NoGuessDealer(model, background, {
      newWish: () => ({ seed: Math.floor(seeds() * 2 ** 32), grade: this.#options.grade }),
      onDealt: (start) => recorder.setSafeStart(start),
      onStuck,
    });
    const unlessHeld = (action: 'onLeftClick' | 'onOpen') => (row: number, column: number) => {
      if (!(this.#options.noGuess && this.dealer.holds({ row, column }))) controller[action](row, column);
    };
    this.actions = recorder.countClicks({
      startNewGame: (settings) => recorder.start(dealt, () => controller.startNewGame(settings)),
      retry: () => {
        const origin: Origin = { ...recorder.facts.origin, kind: 'retry', attempt: undefined, setUp: undefined };
        // A board that has not been started is as new already, and must not become practice by a slip.
        if (!this.isWaiting) recorder.start(model.minesAreLaid ? origin : dealt, () => controller.retry());
      },
      onLeftClick: unlessHeld('onLeftClick'),
      onOpen: unlessHeld('onOpen'),
      onRightClick: (row, column) => controller.onRightClick(row, column),
      onChord: (row, column) => controller.onChord(row, column),
    });
    recorder.subscribe(({ kind }) => kind === 'start' && this.setPaused(false));
  }

  /** A paused board is to be concealed, and takes no move. */
  get isPaused(): boolean {
    return this.model.status === 'playing' && (this.isPausedByPlayer || this.viewers.size > 0);
  }

  /** A daily board or a challenge is to be concealed until it is started. */
  get isWaiting(): boolean {
    const { day, rival } = this.recorder.facts.origin;
    return this.model.status === 'ready' && Boolean(day ?? rival);
  }

  setPaused(paused: boolean): void {
    this.isPausedByPlayer = paused && this.model.status === 'playing';
  }

  applyOptions(options: Options): void {
    const { questionMarks, safeNeighbours, noGuess } = options;
    Object.assign(this.model.options, { questionMarks, safeNeighbours });
    this.#options = options;
    if (!noGuess) this.dealer.cancel();
  }

  playLayout(layout: MineLayout, origin: Origin, start?: Coordinate): void {
    this.recorder.start(origin, () => {
      this.model.loadLayout(layout);
      if (start) this.actions.onOpen(start.row, start.column);
    });
  }

  /** To be called after each command. The clock runs exactly while the board is in play and in sight. */
  followUp(): void {
    const { recorder } = this;
    if (this.isPaused || this.isHidden) recorder.pause();
    else recorder.resume();
    this.#cancelTick?.();
    // The empty command has the state looked at again as each second turns.
    if (recorder.isRunning) this.#cancelTick = this.#background.after(1000 - (recorder.elapsed % 1000), () => {});
  }
}
