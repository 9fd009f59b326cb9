import { expect, it, spy } from '../../checking.js';
import { itPlaysLikeTheSolution } from '../../comparing.js';
import { commandsAt, commandsOf, pictureOf, ROWS } from '../small.js';
import { trackUndo as solution } from './solution/trackUndo.js';
import { Model } from './starter/Model.js';
import { trackUndo } from './starter/trackUndo.js';

function played() {
  const model = new Model(ROWS);
  const undo = trackUndo(model);
  model.openCell(0, 1);
  model.toggleFlag(0, 0);
  model.openCell(0, 3);
  return { model, undo };
}

it('takes back the last move, with all that it opened', () => {
  const { model, undo } = played();
  undo();
  expect(
    pictureOf(model),
    'TODO 1 and 2: copy the moves before the restart empties the list, and replay opens and flags alike',
  ).toBe('F1## #### ####');
});

it('goes back move by move, and stops at the start', () => {
  const { model, undo } = played();
  undo();
  undo();
  expect(pictureOf(model), 'TODO 1: a start empties the list, or the replayed moves are in it twice').toBe(
    '#1## #### ####',
  );
  undo();
  undo();
  expect(pictureOf(model), 'with no move to take back, the board stays closed').toBe('#### #### ####');
});

it('forgets the last game when a new one starts', () => {
  const { model, undo } = played();
  model.restart();
  undo();
  expect(pictureOf(model), "TODO 1: when change.kind is 'start', empty the list").toBe('#### #### ####');
});

it('goes through the model’s commands, so that every view follows', () => {
  const { model, undo } = played();
  const view = spy();
  model.subscribe(() => view(pictureOf(model)));
  undo();
  expect(
    view.calls.at(-1)?.[0],
    'a cell that is changed directly is not announced: use restart, openCell and toggleFlag',
  ).toBe(pictureOf(model));
});

itPlaysLikeTheSolution({
  hint: 'an undo takes back exactly one move of the present game, whether it opened, flagged or ended the game',
  yours: trackUndo,
  solution,
  movesAt: (row, column) => [...commandsAt(row, column), ['undo'], ['undo'], ['undo']],
  start(track, rows) {
    const model = new Model(rows);
    const undo = track(model);
    let shown = pictureOf(model);
    model.subscribe(() => {
      shown = pictureOf(model);
    });
    return { ...commandsOf(model), undo, look: () => `model ${pictureOf(model)}; a view ${shown}` };
  },
});
