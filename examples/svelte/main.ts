// The markup is that of the React example, so one stylesheet serves both.
import '../react/style.css';
import { IndexedDbStore, openSession, workerSolver } from 'minesweeper-mvc/session';
import SolverWorker from 'minesweeper-mvc/worker?worker';
import { mount } from 'svelte';
import Game from './Game.svelte';

const session = await openSession({
  store: new IndexedDbStore('minesweeper-svelte'),
  solver: workerSolver(() => new SolverWorker()),
});
document.addEventListener('visibilitychange', () => session.setHidden(document.hidden));
mount(Game, { target: document.body.appendChild(document.createElement('main')), props: { session } });
