import { MinesweeperController } from '../../controller/MinesweeperController.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import { GameRecorder } from '../../history/GameRecorder.ts';
import type { Origin } from '../../history/origin.ts';
import type { Coordinate, MineLayout } from '../../model/layout.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { Background } from './Background.ts';
import { type Clocks, newId } from './defaults.ts';
import { checkOptions, type Options } from './options.ts';

interface GameTools extends Pick<Clocks, 'now' | 'random'> {
  /** The origin of a newly dealt board. */
  dealt(): Origin;
  /** The moves that a retry of the game on the board is to race against, if any. */
  ghostOfRetry(): string | undefined;
  /** Sees each open before the controller does, and returns true to hold it back. */
  holdsOpen(cell: Coordinate): boolean;
}

/** The game on the board: the model, its controller and recorder, and when its clock runs. */
export class LiveGame {
  readonly model: MinesweeperModel;
  readonly recorder: GameRecorder;
  /** A gesture passes the click counter, then `holdsOpen`, then the controller. */
  readonly actions: PlayerActions;
  options = checkOptions({ version: 1 });
  isHidden = false;
  isPausedByPlayer = false;
  isCovered = false;
  /** The replays, drills and other boards that are on show in front of the game. */
  readonly viewers = new Set<object>();
  readonly #background: Background;
  #cancelTick: (() => void) | undefined;

  constructor(background: Background, { now, random, dealt, ghostOfRetry, holdsOpen }: GameTools) {
    const model = new MinesweeperModel({ random });
    const recorder = new GameRecorder(model, { now, newId });
    const controller = new MinesweeperController(model);
    this.model = model;
    this.recorder = recorder;
    this.#background = background;
    const unlessHeld = (action: 'onLeftClick' | 'onOpen') => (row: number, column: number) => {
      if (!holdsOpen({ row, column })) controller[action](row, column);
    };
    this.actions = recorder.countClicks({
      startNewGame: (settings) => recorder.start(dealt(), () => controller.startNewGame(settings)),
      retry: () => {
        const retried: Origin = { ...recorder.facts.origin, kind: 'retry', attempt: undefined, setUp: undefined };
        const ghost = model.minesAreLaid ? ghostOfRetry() : undefined;
        recorder.start(model.minesAreLaid ? { ...retried, ...(ghost && { ghost }) } : dealt(), () =>
          controller.retry(),
        );
      },
      onLeftClick: unlessHeld('onLeftClick'),
      onOpen: unlessHeld('onOpen'),
      onRightClick: (row, column) => controller.onRightClick(row, column),
      onChord: (row, column) => controller.onChord(row, column),
    });
    recorder.subscribe(({ kind }) => {
      if (kind === 'start') this.setPaused(false);
    });
  }

  /** A paused board is to be concealed, and takes no move. */
  get isPaused(): boolean {
    return this.model.status === 'playing' && (this.isPausedByPlayer || this.isCovered || this.viewers.size > 0);
  }

  /** A daily board or a challenge is to be concealed until it is started, and takes no move. */
  get isWaiting(): boolean {
    const { day, rival } = this.recorder.facts.origin;
    return this.model.status === 'ready' && Boolean(day ?? rival);
  }

  setPaused(paused: boolean): void {
    this.isPausedByPlayer = paused && this.model.status === 'playing';
  }

  /** Throws a RangeError for a bad option. */
  applyOptions(changes: Partial<Options>): void {
    this.options = checkOptions({ ...this.options, ...changes });
    const { questionMarks, safeNeighbours } = this.options;
    Object.assign(this.model.options, { questionMarks, safeNeighbours });
  }

  /** Clears the board of a game that has been given up. */
  giveUp(): void {
    this.recorder.giveUp();
    this.actions.startNewGame(this.options.settings);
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
    // The command is empty: running it is what publishes the next second.
    if (recorder.isRunning) this.#cancelTick = this.#background.after(1000 - (recorder.elapsed % 1000), () => {});
  }
}

/** Makes a dealt game's first open, on mines that have been chosen for it. */
export function openOn(mines: readonly Coordinate[], start: Coordinate, model: MinesweeperModel): void {
  const { options } = model;
  const { placeMines } = options;
  options.placeMines = () => mines;
  model.openCell(start.row, start.column);
  options.placeMines = placeMines;
}
