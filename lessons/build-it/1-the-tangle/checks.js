import { expect, it, rightClick } from '../../checking.js';
import { itPlaysLikeTheSolution } from '../../comparing.js';
import { startGame as startSolution } from './solution/game.js';
import { startGame } from './starter/game.js';

function game() {
  const parent = document.createElement('div');
  const type = startGame(parent, ['*...', '....', '...*']);
  return { buttons: parent.querySelectorAll('button'), type: (line) => type(line).replaceAll('\n', ' ') };
}

it('the console shows the board', () => {
  const { buttons, type } = game();
  expect(
    type(''),
    'TODO 1: a button that is not disabled is a closed cell. Compare with ===, and let an empty line make no move',
  ).toBe('#### #### ####');
  buttons[3].click();
  expect(type(''), 'TODO 1: an open button shows its digit, or nothing if the cell is empty').toBe('#1.. #111 ####');
  rightClick(buttons[0]);
  expect(type(''), "TODO 1: a flag is 'F', and signOf must look for the same text that the right click writes").toBe(
    'F1.. #111 ####',
  );
});

it('the console opens and flags', () => {
  const { type } = game();
  expect(type('open 1 4'), 'TODO 2: only the click listener knows how to open, so call button.click()').toBe(
    '#1.. #111 ####',
  );
  expect(type('flag 1 1'), "TODO 2: a right click is button.dispatchEvent(new Event('contextmenu'))").toBe(
    'F1.. #111 ####',
  );
  expect(
    () => type('open 9 9'),
    'TODO 2: there may be no such button; button?.click() does nothing then',
  ).not.toThrow();
});

it('a flag is drawn as !', () => {
  const [button] = game().buttons;
  rightClick(button);
  expect(button.textContent, 'TODO 3: the right click writes the flag').toBe('!');
  rightClick(button);
  expect(
    button.textContent,
    'a second right click takes the flag off, and it looks for the old text to know that',
  ).toBe('');
});

it('a flag still protects its cell', () => {
  const { type } = game();
  type('flag 1 1');
  expect(type('open 1 1'), 'a change of look has broken a rule: the click listener still looks for ⚑').toBe(
    'F### #### ####',
  );
});

itPlaysLikeTheSolution({
  hint: 'the console and the buttons must show the same game, and only "open" and "flag" are moves',
  yours: startGame,
  solution: startSolution,
  gameCount: 100,
  movesAt: (row, column) => [
    ['click', row, column],
    ['rightClick', row, column],
    ...['open', 'flag', 'jump'].map((word) => ['type', `${word} ${row + 1} ${column + 1}`]),
    ['type', 'flag 9 9'],
  ],
  start(startOne, rows) {
    const parent = document.createElement('div');
    const type = startOne(parent, rows);
    const buttons = [...parent.querySelectorAll('button')];
    const buttonAt = (row, column) => buttons[row * rows[0].length + column];
    const texts = () => buttons.map((button) => button.textContent || '_').join('');
    return {
      type,
      click: (row, column) => buttonAt(row, column).click(),
      rightClick: (row, column) => rightClick(buttonAt(row, column)),
      look: () => `console ${type('').replaceAll('\n', ' ')}; buttons ${texts()}`,
    };
  },
});
