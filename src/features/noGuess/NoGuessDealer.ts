import type { Origin } from '../../history/origin.ts';
import type { Coordinate, MineLayout } from '../../model/layout.ts';
import type { Asked, Background } from '../../session/parts/Background.ts';
import { type LiveGame, openOn } from '../../session/parts/LiveGame.ts';
import type { searchNoGuess } from '../../solver/generating/generateNoGuess.ts';

/** After `gaveUp` and `failed` the click is still held, for `tryAgain`, `dealOrdinary` or `cancel`. */
export type DealerState =
  | { readonly kind: 'idle' | 'gaveUp' }
  | { readonly kind: 'waiting'; readonly progress: number }
  | { readonly kind: 'failed'; readonly cause: string };

interface DealerTools {
  readonly game: Pick<LiveGame, 'model' | 'recorder' | 'options'>;
  readonly background: Background<{ searchNoGuess: typeof searchNoGuess }>;
  /** Gives each search its seed. */
  random(): number;
  /** Called when a search ends without a board. */
  onFailure(): void;
}

/** Stands in front of the controller. It holds the first click, awaits a layout that needs no guess, and forwards it. */
export class NoGuessDealer {
  state: DealerState = { kind: 'idle' };
  readonly #tools: DealerTools;
  #held: { readonly start: Coordinate; readonly search: Asked } | undefined;

  constructor(tools: DealerTools) {
    this.#tools = tools;
    // The held click was not meant for another game, and cannot open a cell that has since been flagged.
    tools.game.model.subscribe((change) => {
      if (change.kind === 'start' || (this.#held && !this.#wouldDeal(this.#held.start))) this.cancel();
    });
  }

  /** Holds back an open that would lay the mines, if no-guess boards are on. Returns whether it did. */
  holds(start: Coordinate): boolean {
    const { game, background, random, onFailure } = this.#tools;
    if (!game.options.noGuess || !this.#wouldDeal(start)) return false;
    if (this.state.kind === 'waiting') return true;
    const { rowCount, columnCount, mineCount } = game.model;
    const { grade } = game.options;
    const search = background.ask(
      'searchNoGuess',
      [{ rowCount, columnCount, mineCount, start, seed: Math.floor(random() * 2 ** 32), grade }],
      ({ answer, failure }) => {
        if (answer) return this.#lay(answer, start, grade);
        this.state = failure ? { kind: 'failed', cause: failure.message } : { kind: 'gaveUp' };
        onFailure();
      },
      (progress) => {
        if (this.state.kind === 'waiting') this.state = { kind: 'waiting', progress };
      },
    );
    this.#held = { start, search };
    this.state = { kind: 'waiting', progress: 0 };
    return true;
  }

  /** To be called after each command. */
  followUp(): void {
    if (!this.#tools.game.options.noGuess) this.cancel();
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
    if (start) this.#tools.game.model.openCell(start.row, start.column);
  }

  #wouldDeal(start: Coordinate): boolean {
    const { model } = this.#tools.game;
    return !model.minesAreLaid && !model.refusal({ kind: 'open', ...start });
  }

  #lay({ mines }: MineLayout, start: Coordinate, grade: Origin['grade']): void {
    const { model, recorder } = this.#tools.game;
    recorder.setSafeStart(start, grade);
    openOn(mines, start, model);
  }
}
