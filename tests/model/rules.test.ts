import { describe, expect, it, vi } from 'vitest';
import { MinesweeperCell } from '../../src/model/MinesweeperCell.ts';
import { MinesweeperModel } from '../../src/model/MinesweeperModel.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { BOARD_A, layoutOf, modelOf, openSafeCells, pictureOf } from '../boards.ts';

const minesOf = (model) =>
  model
    .getRows()
    .flat()
    .filter((cell) => cell.mined);

function listenTo(model) {
  const listener = vi.fn();
  model.subscribe(listener);
  return listener;
}

describe('a cell', () => {
  it('goes round its marks, with or without the question mark', () => {
    const cell = new MinesweeperCell(0, 0);
    const states = [true, true, true, false, false].map((questionMarks) => cell.nextMark(questionMarks) && cell.state);
    expect(states).toEqual(['flagged', 'questioned', 'closed', 'flagged', 'closed']);
  });

  it('takes no mark once it is open', () => {
    const cell = new MinesweeperCell(0, 0);
    expect([cell.open(), cell.open(), cell.nextMark()]).toEqual([true, false, false]);
    cell.flag();
    expect(cell.state).toBe('opened');
  });
});

describe('settings', () => {
  it('are 15×15 with 15 mines at first', () => {
    expect(new MinesweeperModel()).toMatchObject({ rowCount: 15, columnCount: 15, mineCount: 15, status: 'ready' });
  });

  it('fill in the default density', () => {
    const model = new MinesweeperModel();
    model.startGame(16, 30);
    expect(model.mineCount).toBe(75);
  });

  it.each([
    [[5, 5, 0], /mines .* 1 to 24/],
    [[5, 5, 25], /mines .* 1 to 24/],
    [[4, 5, 1], /rows .* 5 to 100/],
    [[5, 101, 1], /columns .* 5 to 100/],
    [[5.5, 5, 1], /rows/],
    [[5, Number.NaN], /columns/],
    [['9', 9, 10], /rows/],
    [[9, 9, Infinity], /mines/],
  ])('refuse %j whole, and the old game goes on', (settings, message) => {
    const model = new MinesweeperModel({ random: seededRandom(1) });
    model.startGame(15, 15, 100);
    model.openCell(7, 7);
    const [before, listener] = [pictureOf(model), listenTo(model)];
    expect(() => model.startGame(...settings)).toThrow(RangeError);
    expect(() => model.startGame(...settings)).toThrow(message);
    expect([pictureOf(model), model.status, model.settings.mineCount]).toEqual([before, 'playing', 100]);
    expect(listener).not.toHaveBeenCalled();
  });
});

describe('laying mines', () => {
  it('waits for an accepted open', () => {
    const model = new MinesweeperModel();
    model.nextCellMark(2, 2);
    model.openCell(2, 2);
    expect([model.status, model.layout, minesOf(model)]).toEqual(['ready', undefined, []]);
  });

  it.each([16, 17, 24])('deals %i mines on 5×5, clearing the neighbours only when they fit', (mineCount) => {
    const model = new MinesweeperModel({ random: seededRandom(mineCount) });
    model.startGame(5, 5, mineCount);
    model.openCell(2, 2);
    expect(minesOf(model)).toHaveLength(mineCount);
    expect(model.getCell(2, 2)).toMatchObject({ mined: false, state: 'opened' });
    expect(model.getCell(2, 2).counter === 0).toBe(mineCount === 16);
  });

  it.each([0, 0.999999, 1])('is not stalled by randomness that is always %d', (value) => {
    const model = new MinesweeperModel({ random: () => value });
    model.startGame(100, 100, 9999);
    model.openCell(0, 0);
    expect([minesOf(model).length, model.status]).toEqual([9999, 'won']);
  });

  it('gives every other cell the same chance when only the first is kept safe', () => {
    const model = new MinesweeperModel({ random: seededRandom(7) });
    model.options.safeNeighbours = false;
    const counts = Array(30).fill(0);
    for (let game = 0; game < 2900; game++) {
      model.startGame(5, 6, 10);
      model.openCell(0, 0);
      for (const { row, column } of model.layout.mines) counts[row * 6 + column]++;
    }
    expect(counts[0]).toBe(0);
    // 1,000 are expected, with a standard deviation of 26.
    expect(counts.slice(1).filter((count) => Math.abs(count - 1000) > 100)).toEqual([]);
  });

  it('asks the injected placer, and keeps earlier flags', () => {
    const model = new MinesweeperModel({ placeMines: () => [{ row: 4, column: 4 }] });
    model.startGame(5, 5, 1);
    model.nextCellMark(0, 4);
    model.openCell(0, 0);
    expect(pictureOf(model)).toBe('....F ..... ..... ...11 ...1#');
  });
});

describe('a given layout', () => {
  it('is never altered, so its first open can lose', () => {
    const model = modelOf(BOARD_A);
    model.openCell(0, 0);
    expect([model.isGameOver(), model.layout]).toEqual([true, layoutOf(BOARD_A)]);
  });

  it.each([
    [{ rowCount: 256, columnCount: 2, mines: [{ row: 0, column: 0 }] }, /rows .* 1 to 255/],
    [{ rowCount: 2, columnCount: 2, mines: [] }, /mines .* 1 to 3/],
    [{ rowCount: 2, columnCount: 2, mines: [{ row: 2, column: 0 }] }, /row 3, column 1 is off the board/],
    [{ rowCount: 2, columnCount: 2, mines: Array(2).fill({ row: 0, column: 1 }) }, /row 1, column 2 is listed twice/],
  ])('is refused when it is %j', (layout, message) => {
    const model = modelOf(BOARD_A);
    expect(() => model.loadLayout(layout)).toThrow(message);
    expect(model.layout).toEqual(layoutOf(BOARD_A));
  });

  it('comes back on retry, as a dealt one does', () => {
    const model = new MinesweeperModel({ random: seededRandom(3) });
    model.openCell(0, 0);
    const { layout } = model;
    model.retry();
    expect(model).toMatchObject({ status: 'ready', moveCount: 0, minesLeft: 15, layout });
  });
});

describe('flags', () => {
  it('protect a mine from opening', () => {
    const model = modelOf(BOARD_A);
    model.nextCellMark(0, 0);
    const listener = listenTo(model);
    model.openCell(0, 0);
    expect([model.status, model.moveCount, listener.mock.calls]).toEqual(['ready', 0, []]);
  });

  it('never win', () => {
    const model = modelOf('*..');
    model.nextCellMark(0, 1);
    model.nextCellMark(0, 2);
    expect(model.isWin()).toBe(false);
    model.openCell(0, 0);
    expect([model.status, pictureOf(model)]).toEqual(['lost', '*XX']);
  });

  it('may outnumber the mines', () => {
    const model = new MinesweeperModel();
    model.startGame(9, 12, 10);
    for (let column = 0; column < 12; column++) model.nextCellMark(0, column);
    expect(model.minesLeft).toBe(-2);
  });
});

describe('a flood', () => {
  it('finishes on the largest board, as one change', () => {
    const model = new MinesweeperModel();
    model.loadLayout({ rowCount: 255, columnCount: 255, mines: [{ row: 254, column: 254 }] });
    const sizes = [];
    model.subscribe((change) => sizes.push(change.cells.length));
    model.openCell(0, 0);
    expect([model.status, sizes]).toEqual(['won', [255 * 255]]);
  });

  it('stops at a flag', () => {
    const model = modelOf('....*');
    model.nextCellMark(0, 2);
    model.openCell(0, 0);
    expect(pictureOf(model)).toBe('..F##');
    model.nextCellMark(0, 2);
    model.nextCellMark(0, 2);
    model.openCell(0, 2);
    expect([model.status, pictureOf(model), model.minesLeft]).toEqual(['won', '...1F', 0]);
  });

  it('opens a question mark', () => {
    const model = modelOf('....*');
    model.nextCellMark(0, 2);
    model.nextCellMark(0, 2);
    model.openCell(0, 0);
    expect(pictureOf(model)).toBe('...1F');
  });

  it('does not start from a mine', () => {
    const model = modelOf('*....');
    model.openCell(0, 0);
    expect(pictureOf(model)).toBe('*####');
  });
});

describe('a chord', () => {
  function chordWith(...flags) {
    const model = modelOf(BOARD_A);
    model.openCell(0, 1);
    for (const flag of flags) model.nextCellMark(...flag);
    model.chord(0, 1);
    return model;
  }

  it('opens the other neighbours, as one move', () => {
    const model = chordWith([0, 0]);
    expect([pictureOf(model), model.moveCount]).toEqual(['F12# 113# #### ####', 2]);
    model.chord(0, 1);
    expect(model.moveCount).toBe(2);
  });

  it('does nothing with too few flags, too many, or a question mark', () => {
    const moveCounts = [chordWith(), chordWith([0, 0], [1, 0]), chordWith([0, 0], [0, 0])].map(
      (model) => model.moveCount,
    );
    expect(moveCounts).toEqual([1, 1, 1]);
  });

  it('loses on a wrong flag, and says which', () => {
    const model = chordWith([0, 2]);
    expect(model.loss).toMatchObject({ mine: { row: 0, column: 0 }, wrongFlag: { row: 0, column: 2 } });
    expect([0, 2, 3].map((column) => model.getCellLook(0, column))).toEqual(['exploded', 'wrongFlag', 'mine']);
  });
});

describe('announcements', () => {
  it('come once, when the state is whole', () => {
    const model = modelOf('*..');
    const heard = [];
    model.subscribe((change) => heard.push([change.kind, model.status, model.moveCount, pictureOf(model)]));
    model.openCell(0, 2);
    model.retry();
    expect(heard).toEqual([
      ['open', 'won', 1, 'F1.'],
      ['start', 'ready', 0, '###'],
    ]);
  });

  it('are not made for moves off the board or after the end', () => {
    const model = modelOf(BOARD_A);
    const listener = listenTo(model);
    const tryAll = (row, column) => ['openCell', 'nextCellMark', 'chord'].map((command) => model[command](row, column));
    for (const place of [
      [-1, 0],
      [0, 4],
      [0.5, 0],
      [Number.NaN, 0],
    ])
      tryAll(...place);
    expect(listener).not.toHaveBeenCalled();
    openSafeCells(model);
    listener.mockClear();
    tryAll(0, 0);
    expect([model.status, listener.mock.calls]).toEqual(['won', []]);
  });

  it('stop after unsubscribing', () => {
    const model = modelOf(BOARD_A);
    const listener = vi.fn();
    model.subscribe(listener)();
    model.openCell(0, 1);
    expect(listener).not.toHaveBeenCalled();
  });
});
