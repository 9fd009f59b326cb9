import { MinesweeperController, MinesweeperModel, MinesweeperView } from '../../src/index.ts';
import { element, setText } from '../../src/view/dom.ts';
import { trackStreak } from './starter/trackStreak.ts';

const figures = element('p', { role: 'status' });
const page = element('main', { class: 'window exercise' }, element('h1', {}, 'Add a feature as a listener'), figures);
document.body.append(page);

const model = new MinesweeperModel();
model.startGame(5, 5, 2);
new MinesweeperView(model, new MinesweeperController(model), page);

// The whole feature attaches here.
trackStreak(model, ({ current, best }) => setText(figures, `Wins in a row: ${current}. Best: ${best}.`));
