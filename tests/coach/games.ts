import { findHint } from '../../src/coach/hint.ts';
import { MinesweeperController } from '../../src/controller/MinesweeperController.ts';
import { followHint } from '../../src/features/hints/hintMoves.ts';
import { GameRecorder } from '../../src/history/GameRecorder.ts';
import { MinesweeperModel } from '../../src/model/MinesweeperModel.ts';
import { positionOf } from '../../src/solver/position.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';

export const at = (row, column) => ({ row, column });

export const hintOn = (model) => findHint(positionOf(model));

export const recorderOf = (model) => new GameRecorder(model, { now: () => 0, newId: () => 'game' });

/** Plays a whole game by its hints, with or without placing the flags that they ask for. */
export function playByHints({ rowCount, columnCount, mineCount }, seed, { flags }) {
  const model = new MinesweeperModel({ random: seededRandom(seed) });
  const recorder = recorderOf(model);
  const controller = new MinesweeperController(model);
  const actions = flags ? controller : { onOpen: (row, column) => controller.onOpen(row, column), onRightClick() {} };
  model.startGame(rowCount, columnCount, mineCount);
  const hints = [];
  while (!model.hasEnded()) {
    if (hints.length > rowCount * columnCount) throw new Error('The hints lead nowhere.');
    hints.push(hintOn(model));
    followHint(hints.at(-1), model, actions);
  }
  return { model, hints, game: recorder.game };
}
