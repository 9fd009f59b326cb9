import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MinesweeperModel } from '../../src/model/MinesweeperModel.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { openSafeCells } from '../boards.ts';

const games = fc.record({
  rowCount: fc.integer({ min: 5, max: 8 }),
  columnCount: fc.integer({ min: 9, max: 13 }),
  mineCount: fc.integer({ min: 1, max: 20 }),
  tall: fc.boolean(),
  seed: fc.integer(),
  moves: fc.array(
    fc.tuple(fc.constantFrom('openCell', 'nextCellMark', 'nextCellMark', 'chord'), fc.nat(12), fc.nat(12)),
    {
      maxLength: 80,
      size: 'max',
    },
  ),
});

function forEveryGame(check) {
  const property = fc.property(games, ({ rowCount, columnCount, mineCount, tall, seed, moves }) => {
    const model = new MinesweeperModel({ random: seededRandom(seed) });
    model.startGame(tall ? columnCount : rowCount, tall ? rowCount : columnCount, mineCount);
    check(model, moves);
  });
  fc.assert(property, { seed: 2026, numRuns: 120 });
}

const KINDS = { openCell: 'open', nextCellMark: 'mark', chord: 'chord' };
const cellsOf = (model) => model.getRows().flat();
const touches = (a, b) => a !== b && Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;

it('announces exactly the cells whose look changed, and counts exactly the accepted opens and chords', () => {
  forEveryGame((model, moves) => {
    const looks = () => cellsOf(model).map(({ row, column }) => model.getCellLook(row, column));
    for (const [command, row, column] of moves) {
      const [before, movesBefore, heard] = [looks(), model.moveCount, []];
      const refusal = model.refusal({ kind: KINDS[command], row, column });
      const unsubscribe = model.subscribe((change) => heard.push(change));
      model[command](row, column);
      unsubscribe();
      const changed = looks().flatMap((look, index) => (look === before[index] ? [] : [index]));
      const announced = heard.map(({ cells }) =>
        cells.map((cell) => cell.row * model.columnCount + cell.column).sort((a, b) => a - b),
      );
      expect(announced).toEqual(changed.length > 0 ? [changed] : []);
      expect(refusal === undefined, 'refusal() foretells it').toBe(changed.length > 0);
      expect(model.moveCount - movesBefore).toBe(changed.length > 0 && command !== 'nextCellMark' ? 1 : 0);
    }
  });
});

it('keeps its digits, its counter and its status true to the board', () => {
  forEveryGame((model, moves) => {
    for (const [command, row, column] of moves) model[command](row, column);
    const cells = cellsOf(model);
    const opened = cells.filter((cell) => cell.state === 'opened');
    for (const cell of opened)
      expect(cell.counter).toBe(cells.filter((other) => other.mined && touches(cell, other)).length);
    expect(cells.filter((cell) => cell.state !== 'opened' && cell.counter !== 0)).toEqual([]);
    expect(model.minesLeft).toBe(model.mineCount - cells.filter((cell) => cell.state === 'flagged').length);
    expect(model.isGameOver()).toBe(opened.some((cell) => cell.mined));
    expect(model.isWin()).toBe(!model.isGameOver() && opened.length === cells.length - model.mineCount);
  });
});

it('starts with an opening, floods exactly to its rim, and can be won', () => {
  forEveryGame((model, [[, row, column] = [0, 0, 0]]) => {
    const first = model.getCell(row % model.rowCount, column % model.columnCount);
    model.openCell(first.row, first.column);
    expect(first).toMatchObject({ mined: false, counter: 0 });
    const cells = cellsOf(model);
    const zeros = cells.filter((cell) => cell.state === 'opened' && cell.counter === 0);
    const reached = cells.filter((cell) => cell === first || zeros.some((zero) => touches(zero, cell)));
    expect(cells.filter((cell) => cell.state === 'opened')).toEqual(reached);
    openSafeCells(model);
    expect([model.status, model.minesLeft]).toEqual(['won', 0]);
  });
});
