/** The lab's windows, for a frame beside its experiments. The one-file course has no lab.html to send a student to. */
import { MinesweeperController } from '../../controller/MinesweeperController.ts';
import english from '../../i18n/en/index.ts';
import { LabWindows, startLabGame } from '../../lab/LabWindows.ts';
import style from '../../lab/lab.css?inline';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import { element } from '../../view/dom.ts';

const model = new MinesweeperModel();
startLabGame(model);
const windows = new LabWindows({ model, controller: new MinesweeperController(model) }, english);
document.head.append(element('style', {}, style));
document.body.append(windows.element);
