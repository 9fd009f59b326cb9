import { expect, test } from 'vitest';
import { measureGame } from '../../src/history/figures.ts';
import { BOARD_A, layoutOf } from '../boards.ts';
import { avfOf, read, refusalOf } from './files.ts';

const layout = layoutOf(BOARD_A);
/** Opens the 1 in the top row, and flags its mine. */
const EVENTS = [
  [0, 3, 24, 8],
  [0, 5, 24, 8],
  [1250, 9, 8, 8],
  [1300, 145, 8, 8],
];

test('rows come before columns, and the time is computed and not taken from the stamp', () => {
  const wide = layoutOf(`${'.'.repeat(19)}* ${'.'.repeat(20)}`);
  const events = [...EVENTS.slice(0, 2), [300_120, 3, 312, 24], [300_450, 21, 312, 24]];
  const { game } = read(avfOf(wide, events));
  expect(game).toMatchObject({ ...wide, player: 'Ada', ranked: false, questionMarks: false });
  expect(measureGame(game)).toMatchObject({ outcome: 'won', time: 300_450 });
});

test.each([
  [3, 8, 8, 10],
  [4, 16, 16, 40],
  [5, 16, 30, 99],
])('level %i has %i rows, %i columns and %i mines', (level, rowCount, columnCount, mineCount) => {
  const mines = Array.from({ length: mineCount }, (_, at) => ({ row: Math.floor(at / 8), column: at % 8 }));
  expect(read(avfOf({ mines }, EVENTS, { level })).game).toMatchObject({ rowCount, columnCount, mines });
});

test.each([[[33, 65]], [[33, 193]], [[11, 5]], [[3, 1, 9, 17, 5]]])('the codes %j are one chord', (codes) => {
  const { game } = read(avfOf(layout, [...EVENTS, ...codes.map((code) => [2000, code, 24, 8])]));
  expect(game.clicks).toEqual({ left: 1, right: 1, chord: 1 });
  expect(game.moves.at(-1)).toEqual({ kind: 'chord', row: 0, column: 1, time: 2000 });
});

test('question marks can be on', () => {
  expect(read(avfOf(layout, EVENTS, { marks: true })).game.questionMarks).toBe(true);
});

test('an old file has a shorter stamp and trailer', () => {
  const old = { version: 45, stamp: '[3|W4H4M8|1.03:04:05:0006|1.03:04:09:0006B9T2,30]', fields: '' };
  expect(read(avfOf(layout, EVENTS, old)).game).toEqual({
    ...read(avfOf(layout, EVENTS)).game,
    date: undefined,
    wallTime: undefined,
  });
});

test.each([
  [[0x52, 0x65, 0x6e, 0xe9], 'René'],
  ['Anonymous! Press F5 for Setup', undefined],
  ['', undefined],
])('the name %j is %s', (name, player) => {
  expect(read(avfOf(layout, EVENTS, { name })).game.player).toBe(player);
});

test('a file that is cut anywhere before its banner is refused', () => {
  const file = avfOf(layout, EVENTS);
  for (let offset = 6; offset <= file.indexOf('Minesweeper'); offset++) {
    expect(refusalOf(file.subarray(0, offset), 'game.avf')).toEqual({ code: 'cutShort', offset });
  }
});

test.each([
  [avfOf({ ...layout, rowCount: 3 }, EVENTS), { code: 'mineOffBoard', row: 3, column: 0, offset: 18 }],
  [avfOf({ ...layout, mines: [{ row: -1, column: 0 }] }, EVENTS), { code: 'mineOffBoard', offset: 10 }],
  [avfOf({ ...layout, rowCount: 256 }, EVENTS), { code: 'badSize', offset: 6 }],
  [avfOf(layout, [...EVENTS, [2000, 7, 8, 8]]), { code: 'badEvent' }],
  [avfOf(layout, EVENTS, { version: 0 }), { code: 'unsupported', format: 'FreeSweeper AVF' }],
])('a damaged or foreign file is refused (%#)', (file, refusal) => {
  expect(refusalOf(file)).toMatchObject(refusal);
});
