import { MinesweeperController } from '../controller/MinesweeperController.ts';
import type { PlayerActions } from '../controller/PlayerActions.ts';
import { GameRecorder } from '../history/GameRecorder.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { MineLayout } from '../model/layout.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';

export interface Practice {
  readonly model: MinesweeperModel;
  readonly actions: PlayerActions;
  readonly recorder: GameRecorder;
  /** The game so far. It has no id until a player continues it. */
  readonly game: SavedGame;
}

/** A separate model, controller and recorder on which a file's moves are made, so that no reader repeats the rules. */
export function startPractice(layout: MineLayout, { questionMarks = true, now = (): number => 0 } = {}): Practice {
  const model = new MinesweeperModel({ questionMarks });
  model.loadLayout(layout);
  const recorder = new GameRecorder(model, { now, newId: () => '' });
  return {
    model,
    recorder,
    actions: recorder.countClicks(new MinesweeperController(model)),
    get game() {
      return { ...recorder.game, id: undefined, origin: undefined };
    },
  };
}
