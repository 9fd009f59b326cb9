import type { BoardSize, Coordinate } from './layout.ts';
import type { CellState } from './MinesweeperCell.ts';
import type { GameSettings } from './settings.ts';

export type GameStatus = 'ready' | 'playing' | 'won' | 'lost';

/** A cell as a player sees it: there is no `mined` here. */
export interface VisibleCell extends Coordinate {
  readonly state: CellState;
  readonly counter: number;
}

/** What a cell shows: its state, or after a loss the truth about it. */
export type CellLook = CellState | 'mine' | 'exploded' | 'wrongFlag';

export interface Move extends Coordinate {
  readonly kind: 'open' | 'mark' | 'chord';
}

/** Why a move is refused. The last three are for a chord: its cell is closed, has too few or too many flags, or is done. */
export type Refusal = 'offBoard' | 'ended' | 'flagged' | 'alreadyOpen' | 'notOpen' | 'flagCount' | 'nothingLeft';

/** What the model announces: a game has started, or a move has changed the look of these cells. */
export type ModelChange = { readonly kind: 'start' } | (Move & { readonly cells: readonly VisibleCell[] });

export type ModelListener = (change: ModelChange) => void;

/** Why a game was lost. */
export interface Loss {
  readonly mine: Coordinate;
  /** The flag that let a chord open the mine. */
  readonly wrongFlag?: Coordinate;
}

/** The model as a view gets it: no commands, and nothing about the mines until the game has ended. */
export interface ReadonlyModel extends BoardSize {
  readonly mineCount: number;
  readonly minesLeft: number;
  readonly moveCount: number;
  readonly status: GameStatus;
  readonly settings: Required<GameSettings>;
  readonly loss: Loss | undefined;
  getCell(row: number, column: number): VisibleCell | undefined;
  getCellNeighbours(row: number, column: number): readonly VisibleCell[];
  getCellLook(row: number, column: number): CellLook;
  getRows(): readonly (readonly VisibleCell[])[];
  isWin(): boolean;
  /** True after a loss only. */
  isGameOver(): boolean;
  hasEnded(): boolean;
  readonly minesAreLaid: boolean;
  refusal(move: Move): Refusal | undefined;
  subscribe(listener: ModelListener): () => void;
}
