import { ConsoleView, MinesweeperController, MinesweeperView } from '../../src/index.ts';
import { layoutOf, pictureOf } from '../boards.js';
import { expect, it } from '../checking.js';
import { itPlaysLikeTheSolution } from '../comparing.js';
import { WrappingModel as Solution } from './solution/WrappingModel.ts';
import { WrappingModel } from './starter/WrappingModel.ts';

const CORNER_MINE = '*.... ..... ..... .....';

function boardOf(picture, AnyModel = WrappingModel) {
  const model = new AnyModel();
  model.loadLayout(layoutOf(picture));
  return model;
}

/** Each neighbour as `row,column`, in order. */
function neighbours(picture, row, column) {
  const cells = boardOf(picture).getCellNeighbours(row, column);
  return cells
    .map((cell) => `${cell.row},${cell.column}`)
    .sort()
    .join(' ');
}

it('wraps past the last row and column', () => {
  expect(
    neighbours(CORNER_MINE, 3, 4),
    'TODO 1: the remainder, % this.rowCount, turns the row after the last into 0',
  ).toBe('0,0 0,3 0,4 2,0 2,3 2,4 3,0 3,3');
});

it('wraps before the first row and column', () => {
  expect(neighbours(CORNER_MINE, 0, 0), 'TODO 1: in JavaScript -1 % 4 is -1, so add the count first').toBe(
    '0,1 0,4 1,0 1,1 1,4 3,0 3,1 3,4',
  );
});

it('names no neighbour twice', () => {
  expect(
    neighbours('*... ....', 0, 1),
    'TODO 2: with two rows, up and down reach the same cell; a Set drops repeats',
  ).toBe('0,0 0,2 1,0 1,1 1,2');
});

it('makes no cell its own neighbour', () => {
  expect(neighbours('*...', 0, 0), 'TODO 2: with one row, a step up comes back to the cell itself').toBe('0,1 0,3');
});

it('floods and chords across the edges', () => {
  const hint = 'floods and chords ask getCellNeighbours, so they need no code of yours';
  const walled = boardOf('...*... ...*... ...*...');
  walled.openCell(0, 0);
  expect(pictureOf(walled), hint).toBe('..3F3.. ..3F3.. ..3F3..');

  const model = boardOf('*.... ..*.. ..... .....');
  model.openCell(3, 4);
  model.nextCellMark(0, 0);
  model.chord(3, 4);
  expect(model.getCell(0, 3).state, hint).toBe('opened');
});

it('plays behind the same controller and views', () => {
  const model = boardOf(CORNER_MINE);
  const parent = document.createElement('div');
  let text = '';
  new MinesweeperView(model, new MinesweeperController(model), parent);
  new ConsoleView(model, (written) => {
    text = written;
  });
  const corner = parent.querySelector('[data-row="3"][data-column="4"]');
  corner.click();
  expect(corner.textContent, 'the bottom right corner touches the mine in the top left').toBe('1');
  expect(text, 'the console shows the same model').toContain('4  # # # # 1');
});

itPlaysLikeTheSolution({
  hint: 'on a board of any size, a cell touches each cell around it once, across the edges too, and never itself',
  yours: WrappingModel,
  solution: Solution,
  gameCount: 100,
  maxRows: 6,
  movesAt: (row, column) => ['getCellNeighbours', 'openCell'].map((name) => [name, row, column]),
  start(AnyModel, rows) {
    const model = boardOf(rows.join(' '), AnyModel);
    const asked = [];
    return {
      getCellNeighbours: (row, column) => asked.push(...model.getCellNeighbours(row, column)),
      openCell: (row, column) => model.openCell(row, column),
      look() {
        const places = asked.splice(0).map((cell) => `${cell.row},${cell.column}`);
        return places.sort().join(' ') || pictureOf(model);
      },
    };
  },
});
