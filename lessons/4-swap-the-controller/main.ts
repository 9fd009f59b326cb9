import { MinesweeperModel } from '../../src/index.ts';
import { openLab } from '../../src/lab/openLab.ts';
import { CarefulController } from './starter/CarefulController.ts';
import controller from './starter/CarefulController.ts?methods';

const model = new MinesweeperModel();
void openLab({ model, controller: new CarefulController(model), guestMethods: { controller } }, '../');
