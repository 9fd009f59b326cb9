import { Controller } from './Controller.js';
import { Model } from './Model.js';
import { ROWS } from './page.js';
import { View } from './View.js';

const model = new Model(ROWS);
const controller = new Controller(model);
new View(model, controller, document.body);
