import { IndexedDbStore, openSession, workerSolver } from 'minesweeper-mvc/session';
import SolverWorker from 'minesweeper-mvc/worker?worker';
import { createRoot } from 'react-dom/client';
import { Game } from './Game';

const session = await openSession({
  store: new IndexedDbStore('minesweeper-react'),
  solver: workerSolver(() => new SolverWorker()),
});
document.addEventListener('visibilitychange', () => session.setHidden(document.hidden));
createRoot(document.body.appendChild(document.createElement('main'))).render(<Game session={session} />);
