import { Model } from './Model.js';
import { addInspector, ROWS } from './page.js';

const model = new Model(ROWS);
const heard = [];
model.subscribe((change) => heard.push(change));
addInspector(
  () => [{ status: model.status }, ...model.cells.map((cells) => cells.map((cell) => cell.state[0])), ...heard],
  {
    'openCell(0, 4)': () => model.openCell(0, 4),
    'openCell(0, 0)': () => model.openCell(0, 0),
    'toggleFlag(0, 0)': () => model.toggleFlag(0, 0),
    'restart()': () => model.restart(),
  },
);
