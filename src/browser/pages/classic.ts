import { MinesweeperController } from '../../controller/MinesweeperController.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';

const model = new MinesweeperModel();
const controller = new MinesweeperController(model);
new MinesweeperView(model, controller, document.querySelector('main') as HTMLElement);
