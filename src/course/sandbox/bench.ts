import { MinesweeperController, MinesweeperModel, MinesweeperView } from '../../index.ts';
import type { Exhibit } from '../../lab/Workbench.ts';

/** Stands in for the lab, which needs a whole screen: the student's part, and the game's own view. */
export function openBench(own: Partial<Exhibit>): void {
  const { model = new MinesweeperModel(), controller = new MinesweeperController(model), guestView } = own;
  model.startGame(5, 7, 5);
  guestView?.(model, controller, document.body);
  new MinesweeperView(model, controller, document.body);
}
