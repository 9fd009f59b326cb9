import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { Coordinate, MineLayout } from '../../model/layout.ts';
import type { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { GameSettings } from '../../model/settings.ts';
import type { NoGuessRequest } from '../index.ts';

/** After `gaveUp` and `failed` the click is still held, for `tryAgain`, `dealOrdinary` or `cancel`. */
export type DealerState =
  | { readonly kind: 'idle' | 'gaveUp' }
  | { readonly kind: 'waiting'; readonly progress: number }
  | { readonly kind: 'failed'; readonly error: unknown };

/** A generator at work somewhere else. Its layout is undefined if it gives up. */
export interface Search {
  readonly layout: Promise<MineLayout | undefined>;
  cancel(): void;
}

export interface DealerTools {
  /** `onProgress` takes the share of the generator's budget that is spent. */
  search(request: NoGuessRequest, onProgress: (share: number) => void): Search;
  newSeed(): number;
  /** Called just before the open that lays a no-guess board. */
  onDealt(): void;
  onChange(state: DealerState): void;
}

/** A wrapper in front of the controller. It holds the first click, awaits a layout that needs no guess, and forwards it. */
export class NoGuessDealer implements PlayerActions {
  readonly #model: MinesweeperModel;
  readonly #actions: PlayerActions;
  readonly #tools: DealerTools;
  #enabled = false;
  #state: DealerState = { kind: 'idle' };
  #held: { readonly start: Coordinate; search?: Search } | undefined;

  constructor(model: MinesweeperModel, actions: PlayerActions, tools: DealerTools) {
    this.#model = model;
    this.#actions = actions;
    this.#tools = tools;
    // Whoever starts or restores a game, the held click was not meant for it. Nor can it open a cell since flagged.
    model.subscribe((change) => {
      if (change.kind === 'start' || (this.#held && !this.#wouldDeal(this.#held.start))) this.cancel();
    });
  }

  get state(): DealerState {
    return this.#state;
  }

  /** While this is off, as it is at first, every action passes straight through. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    this.#enabled = enabled;
    if (!enabled) this.cancel();
  }

  startNewGame(settings?: GameSettings): void {
    this.#actions.startNewGame(settings);
  }

  retry(): void {
    this.#actions.retry();
  }

  onLeftClick(row: number, column: number): void {
    if (!this.#holds({ row, column })) this.#actions.onLeftClick(row, column);
  }

  onOpen(row: number, column: number): void {
    if (!this.#holds({ row, column })) this.#actions.onOpen(row, column);
  }

  onRightClick(row: number, column: number): void {
    this.#actions.onRightClick(row, column);
  }

  onChord(row: number, column: number): void {
    this.#actions.onChord(row, column);
  }

  /** Forgets the held click. The board stays untouched. */
  cancel(): void {
    if (!this.#held) return;
    if (this.#state.kind === 'waiting') this.#held.search?.cancel();
    this.#held = undefined;
    this.#enter({ kind: 'idle' });
  }

  /** Searches again for the held click, with a new seed. */
  tryAgain(): void {
    if (this.#held) this.#holds(this.#held.start);
  }

  /** Lets the held click through to a board dealt at random, which is not called no-guess. */
  dealOrdinary(): void {
    const start = this.#held?.start;
    this.cancel();
    if (start) this.#actions.onOpen(start.row, start.column);
  }

  #wouldDeal(start: Coordinate): boolean {
    return !this.#model.layout && !this.#model.refusal({ kind: 'open', ...start });
  }

  #holds(start: Coordinate): boolean {
    if (!this.#enabled || !this.#wouldDeal(start)) return false;
    if (this.#state.kind !== 'waiting') void this.#deal(start);
    return true;
  }

  async #deal(start: Coordinate): Promise<void> {
    const { rowCount, columnCount, mineCount } = this.#model;
    const held: { start: Coordinate; search?: Search } = { start };
    const report = (state: DealerState): void => {
      if (this.#held === held && this.#state.kind === 'waiting') this.#enter(state);
    };
    this.#held = held;
    this.#enter({ kind: 'waiting', progress: 0 });
    let layout: MineLayout | undefined;
    try {
      const request = { rowCount, columnCount, mineCount, start, seed: this.#tools.newSeed() };
      held.search = this.#tools.search(request, (progress) => report({ kind: 'waiting', progress }));
      layout = await held.search.layout;
    } catch (error) {
      report({ kind: 'failed', error });
      return;
    }
    if (!layout) report({ kind: 'gaveUp' });
    else if (this.#held === held) this.#lay(layout, start);
  }

  #lay({ mines }: MineLayout, { row, column }: Coordinate): void {
    const { options } = this.#model;
    const { placeMines } = options;
    this.#held = undefined;
    options.placeMines = () => mines;
    try {
      this.#tools.onDealt();
      this.#actions.onOpen(row, column);
    } finally {
      options.placeMines = placeMines;
      this.#enter({ kind: 'idle' });
    }
  }

  #enter(state: DealerState): void {
    this.#state = state;
    this.#tools.onChange(state);
  }
}
