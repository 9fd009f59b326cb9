import { Controller } from './Controller.js';
import { Model } from './Model.js';
import { ROWS } from './page.js';
import { View } from './View.js';

/* STARTER b6
// TODO 3: make the model, the controller and the view.
SOLUTION */
const model = new Model(ROWS);
const controller = new Controller(model);
new View(model, controller, document.body);
// END
