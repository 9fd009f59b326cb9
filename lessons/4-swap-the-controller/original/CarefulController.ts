import { MinesweeperController, type MinesweeperModel } from '../../../src/index.ts';

/** One button plays the whole game, and no single slip can lose it. All but the left click is inherited. */
export class CarefulController extends MinesweeperController {
  readonly #model: MinesweeperModel;

  constructor(model: MinesweeperModel) {
    super(model);
    this.#model = model;
  }

  override onLeftClick(row: number, column: number): void {
    /* STARTER 4
    // TODO 1: once the game is being played, a click on a closed cell flags it.
    // TODO 2: a click on a flag opens the cell.
    // TODO 3: after the end, a click anywhere starts a new game.
    SOLUTION */
    // END
    const model = this.#model;
    const state = model.getCell(row, column)?.state;
    /* STARTER 4
    if (state === 'opened') model.chord(row, column);
    else model.openCell(row, column);
    SOLUTION */
    if (model.hasEnded()) this.startNewGame();
    else if (state === 'opened') model.chord(row, column);
    else if (state === 'closed' && model.status === 'playing') model.nextCellMark(row, column);
    else {
      // The model opens no flagged cell, whoever asks.
      if (state === 'flagged') model.nextCellMark(row, column);
      model.openCell(row, column);
    }
    // END
  }
}
