import { startGame } from './game.js';
import { addConsole, ROWS } from './page.js';

const type = startGame(document.body, ROWS);
const show = addConsole((line) => show(type(line)));
show(type(''));
