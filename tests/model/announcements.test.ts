import { describe, expect, it, vi } from 'vitest';
import { CascadeModel } from '../../src/cascade/index.ts';
import { ConsoleView, MinesweeperModel } from '../../src/index.ts';
import { BOARD_A, modelOf } from '../boards.ts';

const fail = (message) => () => {
  throw new Error(message);
};

describe('a listener that gives a command', () => {
  it('lets the others hear the change in hand first, with the model in that state', () => {
    const model = modelOf(BOARD_A);
    const heard = [];
    model.subscribe(() => model.status === 'lost' && model.startGame(5, 5, 3));
    model.subscribe(({ kind }) => heard.push([kind, model.status, model.rowCount]));
    model.openCell(0, 0);
    expect(heard).toEqual([
      ['open', 'lost', 4],
      ['start', 'ready', 5],
    ]);
  });

  it('has its commands run in order, each judged when its turn comes', () => {
    const model = modelOf(BOARD_A);
    const heard = [];
    const unsubscribe = model.subscribe(() => {
      unsubscribe();
      model.nextCellMark(0, 0);
      model.openCell(0, 0);
      model.chord(0, 1);
    });
    model.subscribe(({ kind }) => heard.push(kind));
    model.openCell(0, 1);
    expect([heard, model.status]).toEqual([['open', 'mark', 'chord'], 'playing']);
  });

  it('is told of bad settings at once', () => {
    const model = modelOf(BOARD_A);
    const check = vi.fn(() => expect(() => model.startGame(1, 1)).toThrow(RangeError));
    model.subscribe(check);
    model.nextCellMark(0, 0);
    expect(check).toHaveReturnedTimes(1);
  });

  it('can play any number of moves, with no recursion', () => {
    const model = modelOf(BOARD_A);
    let marks = 0;
    model.subscribe(() => ++marks < 50_000 && model.nextCellMark(0, 0));
    model.nextCellMark(0, 0);
    expect(marks).toBe(50_000);
  });

  it('is served in the same way by the colour puzzle', () => {
    const model = new CascadeModel();
    const heard = [];
    model.subscribe(({ kind }) => kind === 'select' && model.startGame(5, 5, 5));
    model.subscribe(({ kind }) => heard.push([kind, model.rowCount]));
    model.select({ row: 9, column: 9 });
    expect(heard).toEqual([
      ['select', 10],
      ['start', 5],
    ]);
  });
});

it('a listener that throws silences no other, its error surfaces, and the game goes on', () => {
  const model = modelOf(BOARD_A);
  const written = [];
  const unsubscribe = model.subscribe(fail('first'));
  new ConsoleView(model, (text) => written.push(text));
  expect(() => model.openCell(0, 1)).toThrow('first');
  const second = model.subscribe(fail('second'));
  expect(() => model.nextCellMark(0, 0)).toThrow(
    expect.objectContaining({ errors: [new Error('first'), new Error('second')] }),
  );
  unsubscribe();
  second();
  model.chord(0, 1);
  expect(written).toHaveLength(4);
});

it('a listener that is removed, or added, during an announcement does not hear it', () => {
  const model = new MinesweeperModel();
  const [removed, added] = [vi.fn(), vi.fn()];
  model.subscribe(() => {
    unsubscribe();
    model.subscribe(added);
  });
  const unsubscribe = model.subscribe(removed);
  model.nextCellMark(0, 0);
  expect([removed.mock.calls, added.mock.calls]).toEqual([[], []]);
});
