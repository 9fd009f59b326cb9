import { MinesweeperController } from '../controller/MinesweeperController.ts';
import type { PlayerActions } from '../controller/PlayerActions.ts';
import { GameRecorder } from '../history/GameRecorder.ts';
import type { MineLayout } from '../model/layout.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';

export interface Practice {
  readonly model: MinesweeperModel;
  readonly recorder: GameRecorder;
  readonly actions: PlayerActions;
}

/** A second model, wired as the real game is, on which a file's moves are made. So no reader knows a rule. */
export function startPractice(layout: MineLayout, { questionMarks = true, now = (): number => 0 } = {}): Practice {
  const model = new MinesweeperModel({ questionMarks });
  model.loadLayout(layout);
  const recorder = new GameRecorder(model, { now, newId: () => 'file' });
  return { model, recorder, actions: recorder.countClicks(new MinesweeperController(model)) };
}
