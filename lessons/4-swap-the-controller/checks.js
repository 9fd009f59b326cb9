import { MinesweeperView } from '../../src/index.ts';
import { BOARD_A, layoutOf, modelOf, openSafeCells, pictureOf } from '../boards.js';
import { expect, it } from '../checking.js';
import { itPlaysLikeTheSolution } from '../comparing.js';
import { CarefulController as Solution } from './solution/CarefulController.ts';
import { CarefulController } from './starter/CarefulController.ts';

/** Clicks the cells in turn, in the game's own view. The board is `*..* ...* ...* ****`. */
function play(...cells) {
  const model = modelOf(BOARD_A);
  const parent = document.createElement('div');
  new MinesweeperView(model, new CarefulController(model), parent);
  const click = ([row, column]) => parent.querySelector(`[data-row="${row}"][data-column="${column}"]`).click();
  cells.forEach(click);
  return { model, click, picture: pictureOf(model) };
}

it('opens at once at the first click of a game', () => {
  const { model, picture } = play([0, 1]);
  expect(
    model.rowCount === modelOf(BOARD_A).rowCount ? 'the same game' : 'a new game',
    'TODO 3: start a new game only if model.hasEnded(); without its () a method always counts as true',
  ).toBe('the same game');
  expect(picture, "while model.status is 'ready' there is nothing to be careful of").toBe('#1## #### #### ####');
});

it('flags a closed cell', () => {
  expect(
    play([0, 1], [1, 1]).picture,
    "TODO 1: when the state is 'closed' and model.status is 'playing', the command is nextCellMark",
  ).toBe('#1## #F## #### ####');
});

it('opens a flagged cell', () => {
  const { model, click } = play([0, 1]);
  model.nextCellMark(1, 1);
  click([1, 1]);
  expect(
    pictureOf(model),
    'TODO 2: the model refuses to open a flag, for you too, so move the mark on with nextCellMark and then open',
  ).toBe('#1## #1## #### ####');
});

it('still chords a number', () => {
  expect(play([0, 1], [0, 0], [0, 1]).picture, 'a click on an opened cell is still model.chord').toBe(
    'F12# 113# #### ####',
  );
});

it('starts a new game after a loss', () => {
  const { model, click } = play([0, 1]);
  model.openCell(0, 0);
  click([2, 2]);
  expect(model.status, 'TODO 3: before all else ask model.hasEnded(), then call this.startNewGame() and no more').toBe(
    'ready',
  );
});

it('starts a new game after a win, but not with the click that wins', () => {
  const { model, click } = play([0, 1], [2, 2]);
  openSafeCells(model);
  click([2, 2]);
  expect(model.status, 'the player should see the win: ask model.hasEnded() before the move, not after').toBe('won');
  click([2, 2]);
  expect(
    model.status,
    "TODO 3: a game has ended when its status is 'won' or 'lost', which is what hasEnded() asks",
  ).toBe('ready');
});

itPlaysLikeTheSolution({
  hint: 'find the row of the table for the last click; a flag opens even before the first move',
  yours: CarefulController,
  solution: Solution,
  movesAt: (row, column) => [...Array(5).fill(['click', row, column]), ['putFlag', row, column]],
  start(AnyController, rows) {
    const model = modelOf(rows.join(' '));
    const controller = new AnyController(model);
    return {
      click: (row, column) => controller.onLeftClick(row, column),
      // The table says nothing of question marks, so these games have none.
      putFlag: (row, column) => model.getCell(row, column).state === 'closed' && model.nextCellMark(row, column),
      look() {
        if (model.minesAreLaid) return `${pictureOf(model)}, ${model.status}`;
        // A new game would get random mines, so the games go on with the old ones.
        const isUntouched = /^[# ]+$/.test(pictureOf(model));
        model.loadLayout(layoutOf(rows.join(' ')));
        return isUntouched ? 'a new game' : 'a new game, with a move in it';
      },
    };
  },
});
