import { Model } from './Model.js';
import { expectEqual, pictureOf, test } from './testing.js';

test('opening a mine loses', () => {
  const model = new Model(['*..']);
  model.openCell(0, 0);
  expectEqual(pictureOf(model), '*##');
  expectEqual(model.status, 'lost');
});

/* STARTER b9
// TODO 1: add a test for each planted bug.
SOLUTION */
test('one safe cell of two does not win', () => {
  const model = new Model(['.*.']);
  model.openCell(0, 0);
  expectEqual(model.status, 'playing');
});

test('a flag on a mine does not lose', () => {
  const model = new Model(['*.']);
  model.toggleFlag(0, 0);
  expectEqual(model.status, 'playing');
});

test('a flag protects its cell', () => {
  const model = new Model(['*.']);
  model.toggleFlag(0, 1);
  model.openCell(0, 1);
  expectEqual(pictureOf(model), '#F');
});

test('nothing opens after a win', () => {
  const model = new Model(['*.']);
  model.openCell(0, 1);
  model.openCell(0, 0);
  expectEqual(pictureOf(model), '#1');
});

test('a flood spreads as far as the digits', () => {
  const model = new Model(['....*']);
  model.openCell(0, 0);
  expectEqual(pictureOf(model), '...1#');
});

test('a restart takes the flags off', () => {
  const model = new Model(['*.']);
  model.toggleFlag(0, 1);
  model.restart();
  expectEqual(pictureOf(model), '##');
});

test('a refused move is not announced', () => {
  const model = new Model(['*.']);
  const heard = [];
  model.subscribe((change) => heard.push(change));
  model.openCell(9, 9);
  expectEqual(heard, []);
});

test('a listener sees the finished move', () => {
  const model = new Model(['*.']);
  const seen = [];
  model.subscribe(() => seen.push(pictureOf(model)));
  model.openCell(0, 1);
  expectEqual(seen, ['#1']);
});
// END
