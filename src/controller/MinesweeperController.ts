import type { MinesweeperModel } from '../model/MinesweeperModel.ts';
import type { GameSettings } from '../model/settings.ts';
import type { PlayerActions } from './PlayerActions.ts';

/**
 * Decides what a gesture means, and gives the model that command. Whether the move is allowed
 * is the model's business, and drawing it is a view's: there is no rule and no view here.
 */
export class MinesweeperController implements PlayerActions {
  readonly #model: MinesweeperModel;

  constructor(model: MinesweeperModel) {
    this.#model = model;
  }

  startNewGame(settings: GameSettings = this.#model.settings): void {
    this.#model.startGame(settings.rowCount, settings.columnCount, settings.mineCount);
  }

  /** Opens a closed cell. On an opened number it asks for a *chord*, which opens the unflagged cells around it. */
  onLeftClick(row: number, column: number): void {
    if (this.#model.getCell(row, column)?.state === 'opened') this.#model.chord(row, column);
    else this.#model.openCell(row, column);
  }

  onRightClick(row: number, column: number): void {
    this.#model.nextCellMark(row, column);
  }

  // MinesweeperView needs no more. These are for typed commands, and for the two-button mouse of the full game.

  retry(): void {
    this.#model.retry();
  }

  onOpen(row: number, column: number): void {
    this.#model.openCell(row, column);
  }

  onChord(row: number, column: number): void {
    this.#model.chord(row, column);
  }
}
