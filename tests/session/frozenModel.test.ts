import { expect, it } from 'vitest';
import { LEVELS, MinesweeperModel } from '../../src/index.ts';
import { openSession } from '../../src/library/session.ts';
import { at, open } from './rig.ts';

const BOARD = '*..* ...* ...* ****';

function isPlainAndFrozen(value) {
  if (typeof value !== 'object') return typeof value !== 'function';
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.isFrozen(value) && Object.values(value).every(isPlainAndFrozen);
}

it('all that a view reads is plain and frozen, and a closed mine looks like any closed cell', async () => {
  const { model, actions, getState } = await open({ board: BOARD });
  const changes = [];
  model.subscribe((change) => changes.push(change));
  actions.onOpen(0, 1);
  expect({ ...model.getCell(0, 0) }).toEqual({ row: 0, column: 0, state: 'closed', counter: 0 });
  expect({ ...model.getCell(1, 0) }).toEqual({ row: 1, column: 0, state: 'closed', counter: 0 });
  actions.onRightClick(0, 2);
  actions.onChord(0, 1);
  actions.retry();
  actions.onOpen(0, 0);
  expect(model.loss).toEqual({ mine: at(0, 0) });
  const all = [model.getRows(), model.getCellNeighbours(1, 1), model.loss, model.settings, getState(), ...changes];
  expect(all.filter((each) => !isPlainAndFrozen(each))).toEqual([]);
  expect(changes).toHaveLength(5);
});

it('a move makes new objects of the cells that look different and of their rows, and of nothing else', async () => {
  const { model, actions } = await open({ board: BOARD, start: [0, 1] });
  const before = model.getRows();
  expect(model.getRows()).toBe(before);
  actions.onRightClick(1, 0);
  const after = model.getRows();
  expect(after.map((cells, row) => cells === before[row])).toEqual([true, false, true, true]);
  expect(after[1].map((cell, column) => cell === before[1][column])).toEqual([false, true, true, true]);
  expect([before[1][0].state, after[1][0].state]).toEqual(['closed', 'flagged']);
  actions.onOpen(0, 0);
  expect([model.getCellLook(3, 3), model.getCell(3, 3) === after[3][3]]).toEqual(['mine', false]);
});

it('the model and its cells work through a proxy', async () => {
  const { model } = await open({ board: BOARD, start: [0, 1] });
  const proxy = new Proxy(model, {});
  expect([proxy.status, new Proxy(proxy.getCell(0, 1), {}).state]).toEqual(['playing', 'opened']);
});

it('a model or a size in place of options is refused, with what to pass instead', async () => {
  await expect(openSession({ model: new MinesweeperModel() })).rejects.toThrow(/"model" is not.*session\.model/);
  expect(() => new MinesweeperModel(LEVELS.beginner)).toThrow(/"rowCount" is not.*startGame/);
  expect(() => new MinesweeperModel(9, 9, 10)).toThrow(/startGame/);
});
