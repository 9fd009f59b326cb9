import { expect, it, sourceOf } from '../../checking.js';
import { itPlaysLikeTheSolution } from '../../comparing.js';
import { Cell as Solution } from './solution/Cell.js';
import { Cell } from './starter/Cell.js';

function stateAfter(...methods) {
  const cell = new Cell(0, 0, false);
  for (const method of methods) cell[method]();
  return cell.state;
}

it('opens', () => {
  expect(stateAfter('open'), "TODO 1: set this.state to 'opened'").toBe('opened');
});

it('takes a flag, and lets it go', () => {
  expect(
    stateAfter('toggleFlag'),
    "TODO 2: a closed cell becomes 'flagged'; with two plain ifs, the second undoes the first",
  ).toBe('flagged');
  expect(stateAfter('toggleFlag', 'toggleFlag'), "TODO 2: a flagged cell becomes 'closed'").toBe('closed');
});

it('is protected by its flag', () => {
  expect(stateAfter('toggleFlag', 'open'), "TODO 1: open only if the state is 'closed'").toBe('flagged');
});

it('stays open', () => {
  expect(stateAfter('open', 'toggleFlag'), 'TODO 2: an opened cell is neither case, so it is left alone').toBe(
    'opened',
  );
});

it('knows nothing of the page', () => {
  const [word = ''] = sourceOf('Cell.js').match(/\b(document|textContent|button)\b|⚑/) ?? [];
  expect(word, 'a cell keeps facts; how it looks is for a view to say').toBe('');
});

itPlaysLikeTheSolution({
  hint: 'this is the first cell of that board: a method changes only its state, whatever the cell hides',
  yours: Cell,
  solution: Solution,
  gameCount: 50,
  maxRows: 1,
  movesAt: () => [['open'], ['toggleFlag'], ['toggleFlag']],
  start(AnyCell, [signs]) {
    const cell = new AnyCell(0, 0, signs[0] === '*');
    cell.counter = signs[1] === '*' ? 1 : 0;
    return {
      open: () => cell.open(),
      toggleFlag: () => cell.toggleFlag(),
      look: () => `state ${cell.state}, mined ${cell.mined}, counter ${cell.counter}`,
    };
  },
});
