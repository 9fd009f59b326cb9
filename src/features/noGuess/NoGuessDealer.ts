import type { Coordinate, MineLayout } from '../../model/layout.ts';
import type { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { Asked, Background } from '../../session/parts/Background.ts';
import type { NoGuessRequest } from '../../solver/generating/generateNoGuess.ts';

/** After `gaveUp` and `failed` the click is still held, for `tryAgain`, `dealOrdinary` or `cancel`. */
export type DealerState =
  | { readonly kind: 'idle' | 'gaveUp' }
  | { readonly kind: 'waiting'; readonly progress: number }
  | { readonly kind: 'failed'; readonly cause: string };

interface DealerTools {
  /** A new seed each time, and the grade that is wanted. */
  newWish(): Pick<NoGuessRequest, 'seed' | 'grade'>;
  /** Called just before the open that lays a no-guess board. */
  onDealt(start: Coordinate): void;
  onStuck(): void;
}

/** Stands in front of the controller. It holds the first click, awaits a layout that needs no guess, and forwards it. */
export class NoGuessDealer {
  state: DealerState = { kind: 'idle' };
  readonly #model: MinesweeperModel;
  readonly #background: Background;
  readonly #tools: DealerTools;
  #held: { readonly start: Coordinate; readonly search: Asked } | undefined;

  constructor(model: MinesweeperModel, background: Background, tools: DealerTools) {
    this.#model = model;
    this.#background = background;
    this.#tools = tools;
    // Whoever starts or restores a game, the held click was not meant for it. Nor can it open a cell since flagged.
    model.subscribe((change) => {
      if (change.kind === 'start' || (this.#held && !this.#wouldDeal(this.#held.start))) this.cancel();
    });
  }

  /** Takes an open that would lay the mines. Returns whether it did. */
  holds(start: Coordinate): boolean {
    if (!this.#wouldDeal(start)) return false;
    if (this.state.kind === 'waiting') return true;
    const { rowCount, columnCount, mineCount } = this.#model;
    const search = this.#background.ask(
      'searchNoGuess',
      [{ rowCount, columnCount, mineCount, start, ...this.#tools.newWish() }],
      ({ answer, failure }) => {
        if (answer) return this.#lay(answer, start);
        this.state = failure ? { kind: 'failed', cause: failure.message } : { kind: 'gaveUp' };
        this.#tools.onStuck();
      },
      (progress) => {
        if (this.state.kind === 'waiting') this.state = { kind: 'waiting', progress };
      },
    );
    this.#held = { start, search };
    this.state = { kind: 'waiting', progress: 0 };
    return true;
  }

  /** Forgets the held click. The board stays untouched. */
  cancel(): void {
    if (!this.#held) return;
    this.#held.search.cancel();
    this.#held = undefined;
    this.state = { kind: 'idle' };
  }

  /** Searches again for the held click, with a new seed. */
  tryAgain(): void {
    if (this.#held) this.holds(this.#held.start);
  }

  /** Lets the held click through to a board dealt at random, which is not called no-guess. */
  dealOrdinary(): void {
    const start = this.#held?.start;
    if (start) this.#model.openCell(start.row, start.column);
  }

  #wouldDeal(start: Coordinate): boolean {
    return !this.#model.minesAreLaid && !this.#model.refusal({ kind: 'open', ...start });
  }

  #lay({ mines }: MineLayout, start: Coordinate): void {
    const { options } = this.#model;
    const { placeMines } = options;
    options.placeMines = () => mines;
    this.#tools.onDealt(start);
    this.#model.openCell(start.row, start.column);
    options.placeMines = placeMines;
  }
}
