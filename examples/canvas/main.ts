import { openSession } from 'minesweeper-mvc/session';
import { canvasView } from './canvasView';

const session = await openSession();
canvasView(session, document.body);
document.querySelector('button')?.addEventListener('click', () => session.actions.startNewGame());
