import { expect, it, sourceOf } from '../../checking.js';
import { itPlaysLikeTheSolution } from '../../comparing.js';
import { commandsAt, commandsOf, pictureOf, ROWS } from '../small.js';
import { Model as Solution } from './solution/Model.js';
import { Model } from './starter/Model.js';

function after(rows, ...cells) {
  const model = new Model(rows);
  for (const [row, column] of cells) model.openCell(row, column);
  return model;
}

it('knows how the game stands', () => {
  expect(after(['*.']).status, "TODO 1: before the end, the status is 'playing'").toBe('playing');
  expect(after(['*.'], [0, 0]).status, "TODO 1: lost means that some cell is mined and its state is 'opened'").toBe(
    'lost',
  );
  expect(after(['*.'], [0, 1]).status, "TODO 1: won means that every cell is either mined or 'opened'").toBe('won');
  expect(
    after(['.*.'], [0, 0]).status,
    'TODO 1: one safe cell is still closed; a win needs every safe cell, and not just some',
  ).toBe('playing');
});

it('takes no flag for an opened cell', () => {
  const model = new Model(['*.']);
  model.toggleFlag(0, 0);
  expect(model.status, "TODO 1: a mine with a flag is not 'opened', so it loses nothing").toBe('playing');
  model.toggleFlag(0, 1);
  expect(model.status, "TODO 1: a safe cell with a flag is not 'opened', so it wins nothing").toBe('playing');
});

it('refuses a move after the end, or off the board', () => {
  expect(pictureOf(after(['**.'], [0, 0], [0, 2])), "TODO 2: return unless this.status is 'playing'").toBe('*##');
  expect(pictureOf(after(['*.'], [0, 1], [0, 0])), 'TODO 2: a game that is won is over too').toBe('#1');
  expect(
    () => after(ROWS, [9, 9]),
    'TODO 2: off the board there is no cell; cell?.state is then undefined',
  ).not.toThrow();
});

it('floods from an empty cell, and from no other', () => {
  expect(pictureOf(after(ROWS, [0, 1])), 'TODO 3: a cell whose counter is above 0 opens alone').toBe('#1## #### ####');
  expect(pictureOf(after(ROWS, [0, 3])), 'TODO 3: call this.flood for each closed neighbour, so that it spreads').toBe(
    '#1.. #111 ####',
  );
  expect(pictureOf(after(ROWS, [0, 0])), 'TODO 3: a mine may have a counter of 0, and must not flood').toBe(
    '*### #### ####',
  );
});

it('lets a flag stop a flood before it starts', () => {
  const model = new Model(ROWS);
  model.toggleFlag(0, 3);
  model.openCell(0, 3);
  expect(pictureOf(model), "TODO 2: return unless the cell's state is 'closed'").toBe('###F #### ####');
});

it('floods around flags', () => {
  const hint = "TODO 3: a flagged cell never opens, so go on only to neighbours that are 'closed'";
  const model = new Model(['......*']);
  model.toggleFlag(0, 1);
  model.toggleFlag(0, 2);
  expect(() => model.openCell(0, 0), hint).not.toThrow();
  expect(pictureOf(model), hint).toBe('.FF####');
});

it('knows nothing of the page', () => {
  const [word = ''] = sourceOf('Model.js').match(/\b(document|textContent|alert)\b/) ?? [];
  expect(word, 'the model keeps the game; showing it is for a view').toBe('');
});

itPlaysLikeTheSolution({
  hint: 'play these moves on paper, and find the rule of TODO 1, 2 or 3 that your model breaks',
  yours: Model,
  solution: Solution,
  movesAt: (row, column) => [...commandsAt(row, column), ['openCell', row, -1]],
  start(AnyModel, rows) {
    const model = new AnyModel(rows);
    return { ...commandsOf(model), look: () => `${pictureOf(model)}, ${model.status}` };
  },
});
