import { expect, test } from 'vitest';
import { writeContent } from '../../src/formats/files.ts';
import { read, refusalOf, textOf } from './files.ts';

const UNTOUCHED = {
  version: 1,
  rowCount: 5,
  columnCount: 5,
  mineCount: 2,
  kind: 'ordinary',
  questionMarks: true,
  moves: [{ kind: 'mark', row: 0, column: 1, time: 0 }],
  elapsed: 0,
  clicks: { left: 0, right: 1, chord: 0 },
  ranked: false,
};
const fileOf = (changes) => JSON.stringify({ ...UNTOUCHED, ...changes }, null, 2);

test('a saved game from a file is practice, has no id, and its name stays text', () => {
  const { game } = read(`\uFEFF${fileOf({ ranked: true, id: 'stored', player: 'A\nB' })}`);
  expect(game).toEqual({ ...UNTOUCHED, player: 'A\uFFFDB' });
});

test.each([
  [fileOf().slice(0, -9), { code: 'notJson' }],
  [fileOf({ version: 2 }), { code: 'newer' }],
  [fileOf({ elapsed: -1 }), { code: 'damagedGame', path: 'elapsed' }],
  [fileOf({ rowCount: 1e9 }), { code: 'damagedGame' }],
  ['{"format":"minesweeper-mvc-backup","version":1,"games":[],"combos":[]}', { code: 'backup' }],
  ['{"name":"something else"}', { code: 'unknownFormat' }],
])('other JSON is refused (%#)', (text, refusal) => {
  expect(refusalOf(text)).toMatchObject(refusal);
});

test('a game whose mines are not laid can be written only as itself or as a position', () => {
  const content = read(fileOf());
  expect(read(writeContent(content, 'json'))).toEqual(content);
  expect(textOf(writeContent(content, 'mine'))).toBe(`5x5x2\nHFHHH\n${'HHHHH\n'.repeat(4)}`);
  for (const ending of ['txt', 'mbf', 'rawvf']) {
    expect(() => writeContent(content, ending)).toThrow(expect.objectContaining({ code: 'minesUnknown' }));
  }
});
