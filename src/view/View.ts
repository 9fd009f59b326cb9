import type english from '../i18n/en/board.ts';
import type { ModelChange } from '../model/ReadonlyModel.ts';

/**
 * What every view does. It draws itself when it is made, subscribes to the model, and from then on
 * only reads: it passes the player's gestures to the controller, and redraws when the model announces a change.
 */
export interface View {
  /** Draws the game from the model alone. Given a change, it may redraw just the cells in it. */
  syncWithModel(change?: ModelChange): void;
  /** Stops listening, and takes away whatever the view put up. */
  dispose(): void;
}

export type BoardWording = typeof english.board;

export interface ViewOptions {
  /** Messages to use instead of the English ones. */
  readonly wording?: Partial<BoardWording>;
}
