import { ConsoleView } from './ConsoleView.js';
import { Controller } from './Controller.js';
import { Model } from './Model.js';
import { addButton, addConsole, ROWS } from './page.js';
import { trackUndo } from './trackUndo.js';
import { View } from './View.js';

const model = new Model(ROWS);
const controller = new Controller(model);
new View(model, controller, document.body);

const write = addConsole((line) => consoleView.type(line));
const consoleView = new ConsoleView(model, controller, write);

// The whole feature attaches here.
addButton('Undo', trackUndo(model));
