import { expect, test } from 'vitest';
import { writeContent } from '../../src/formats/files.ts';
import { Replay } from '../../src/history/Replay.ts';
import { layoutOf, pictureOf } from '../boards.ts';
import { rawvfOf, read, refusalOf, textOf } from './files.ts';

const POSITION = '4x3x3\n01HH\n01FH\n01HH\n';
const WHOLE = '3x2x2\n12?\nF2H\n';

function pictureAtEnd(game) {
  const replay = new Replay(game);
  replay.seek(game.moves.length);
  return pictureOf(replay.model);
}

test('a position has digits and flags, and no game', () => {
  expect(read(POSITION)).toEqual({
    kind: 'position',
    position: {
      rowCount: 3,
      columnCount: 4,
      mineCount: 3,
      cells: [0, 1, -1, -1, 0, 1, -1, -1, 0, 1, -1, -1],
      flags: [{ row: 1, column: 2 }],
    },
  });
});

test('a whole board comes with a practice game that stands at the position', () => {
  const { game } = read(WHOLE);
  expect(game).toMatchObject({ mines: layoutOf('..* *..').mines, ranked: false });
  expect(pictureAtEnd(game)).toBe('12# F2#');
});

test('a won game is a whole board, also with a flag that touches no number', () => {
  expect(read('4x1x2\n01FF').game.mines).toEqual(layoutOf('..**').mines);
});

test('a closed cell beside a zero stays closed', () => {
  expect(pictureAtEnd(read('5x1x1\n00HH?').game)).toBe('..###');
});

test.each(['3x1x1\n1HF', '3x1x1\n0FH', '3x1x1\nF1F', '2x1x2\nFF', '2x1x0\n0H'])('%j is only a position', (text) => {
  const content = read(text);
  expect([content.kind, content.game]).toEqual(['position', undefined]);
});

test.each([
  '3X2X2\r\n12?\r\nf2h\r\n',
  'Puzzle 4\n\n  3 x 2 x 2\n  1 2 M\n  F 2 H\n',
  '３×２×２\n１２？\nＦ２Ｈ',
  '3x2x2,,\n1,2,?\nF,2,H\n',
  '3x2x2\n12m\nM2h\n',
  `${WHOLE}Game created by a program\n`,
])('%j is the same board', (text) => {
  expect(read(text)).toEqual(read(WHOLE));
});

test.each([
  ['3x2x2\n12?\n', { code: 'disagrees', field: 'rows', stated: 2, found: 1, line: 1 }],
  ['3x2x1\n12?\n?2H', { code: 'disagrees', field: 'mines', stated: 1, found: 2, line: 1 }],
  ['3x2x2\n12?\nF2', { code: 'raggedRow', expected: 3, found: 2, line: 3 }],
  ['3x2x2\n19?\nF2H', { code: 'badCell', text: '9', line: 2 }],
  ['3x2x2\n1.1\nHHH', { code: 'badCell', text: '.', line: 2 }],
  ['3x2x7\nHHH\nHHH', { code: 'badMineCount', line: 1 }],
  ['999999999x999999999x1\nH', { code: 'badSize', line: 1 }],
  ['0x0x0', { code: 'badSize', line: 1 }],
])('%j is refused', (text, refusal) => {
  expect(refusalOf(text)).toMatchObject(refusal);
});

test.each([POSITION, WHOLE])('%j is written as it was read', (text) => {
  expect(textOf(writeContent(read(text), 'mine'))).toBe(text);
});

test('a game is written without its wrong flags, and with the mine that was hit', () => {
  const events = [
    '0 rc (8 8)',
    '0 rr (8 8)',
    '0 rc (40 8)',
    '0 rr (40 8)',
    '0 lc (24 8)',
    '0 lr (24 8)',
    '1 lc (56 8)',
    '1 lr (56 8)',
  ];
  expect(textOf(writeContent(read(rawvfOf('*..*', events)), 'mine'))).toBe('4x1x2\nF1H?\n');
});

test.each(['txt', 'mbf', 'rawvf', 'json'])('a position cannot be written as %s', (ending) => {
  expect(() => writeContent(read(POSITION), ending)).toThrow(expect.objectContaining({ code: 'minesUnknown' }));
});
