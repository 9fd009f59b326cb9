import type { ModelChange } from '../model/ReadonlyModel.ts';

/**
 * What every view does. It draws itself when it is made, subscribes to the model, and from then on
 * only reads: a player's wishes go to the controller, and come back as the model's announcements.
 */
export interface View {
  /** Draws the game from the model alone. Given a change, it may redraw just the cells in it. */
  syncWithModel(change?: ModelChange): void;
  /** Stops listening, and takes away whatever the view put up. */
  dispose(): void;
}
