import { Model } from './Model.js';
import { ROWS } from './page.js';
import { View } from './View.js';

const model = new Model(ROWS);
const standIn = {
  onLeftClick: (row, column) => model.openCell(row, column),
  onRightClick: (row, column) => model.toggleFlag(row, column),
};
new View(model, standIn, document.body);
