import { Cell } from './Cell.js';
import { addInspector } from './page.js';

const cell = new Cell(0, 0, false);
addInspector(() => [cell], { 'cell.open()': () => cell.open(), 'cell.toggleFlag()': () => cell.toggleFlag() });
