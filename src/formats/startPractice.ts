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
  /** The game as it stands. It gets an id only when somebody plays on. */
  readonly game: SavedGame;
}

/** A second model, wired as the real game is, on which a file's moves are made. So no reader knows a rule. */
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
