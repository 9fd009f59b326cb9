import { distanceBetween } from '../../coach/distance.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Random } from '../../model/options.ts';
import { type LiveGame, openOn } from '../../session/parts/LiveGame.ts';
import type { Options } from '../../session/parts/options.ts';
import { type BbbvRange, searchBbbv } from './search.ts';

/** The range that new boards are to have, if any. A board that needs no guess has none. */
export function rangeIn({ bbbvRange, noGuess }: Options): BbbvRange | undefined {
  return noGuess ? undefined : bbbvRange;
}

/** Stands in front of the controller. It lays mines within the chosen range of 3BV, or holds back the first click. */
export class RangeDealer {
  /** The nearest 3BV that was found, while the range is out of reach. */
  outOfReach: (BbbvRange & { readonly nearest: number }) | undefined;
  readonly #game: Pick<LiveGame, 'model' | 'recorder' | 'options'>;
  readonly #random: Random;

  constructor(game: Pick<LiveGame, 'model' | 'recorder' | 'options'>, random: Random) {
    this.#game = game;
    this.#random = random;
    game.model.subscribe(() => {
      this.outOfReach = undefined;
    });
  }

  /** Makes the first open itself, or refuses it. Returns whether it did either. */
  holds(start: Coordinate): boolean {
    const { model, recorder, options } = this.#game;
    const range = rangeIn(options);
    // A game that began as ranked keeps its random mines.
    if (!range || recorder.facts.ranked || model.minesAreLaid || model.refusal({ kind: 'open', ...start }))
      return false;
    const others = model
      .getRows()
      .flat()
      .filter(({ row, column }) => row !== start.row || column !== start.column);
    const distant = others.filter((cell) => distanceBetween(cell, start) > 1);
    const free = options.safeNeighbours && distant.length >= model.mineCount ? distant : others;
    const { mines, bbbv } = searchBbbv(model, free, range, this.#random);
    if (bbbv < range.least || bbbv > range.most) this.outOfReach = { ...range, nearest: bbbv };
    else openOn(mines, start, model);
    return true;
  }
}
