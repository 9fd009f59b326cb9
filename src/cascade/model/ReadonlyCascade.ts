import type { Coordinate } from '../../model/layout.ts';
import type { CascadeSettings } from './settings.ts';

/** Three or more cells of one colour, joined by their edges in any shape. */
export interface Group {
  readonly colour: number;
  readonly cells: readonly Coordinate[];
}

/** A colour lands here, from higher up its column. A new one comes from above the board: its `fromRow` is negative. */
export interface Fall extends Coordinate {
  readonly fromRow: number;
  readonly colour: number;
}

/** These groups vanish together, and then these falls make the board full again. */
export interface Wave {
  readonly groups: readonly Group[];
  readonly falls: readonly Fall[];
}

/** The steps that lead from the board before a swap to the board after it. */
export interface Swap {
  readonly kind: 'swap';
  readonly first: Coordinate;
  readonly second: Coordinate;
  readonly waves: readonly Wave[];
  /** Whether its combo beat the best one so far. */
  readonly newBest: boolean;
}

/** What the model announces: a game has started, the selection has changed, an earlier best is known, or a swap. */
export type CascadeChange = { readonly kind: 'start' | 'select' | 'best' } | Swap;

export type CascadeListener = (change: CascadeChange) => void;

/** The model as a view gets it: no commands. */
export interface ReadonlyCascade extends CascadeSettings {
  readonly combo: number;
  readonly bestCombo: number;
  readonly selected: Coordinate | undefined;
  colourAt(row: number, column: number): number | undefined;
  subscribe(listener: CascadeListener): () => void;
}
