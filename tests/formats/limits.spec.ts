import { describe, expect, test, vi } from 'vitest';
import { readBackup } from '../../src/features/backup/backupFile.ts';
import { pack } from '../../src/storage/packedGame.ts';
import { packTrace } from '../../src/storage/traces.ts';
import { isOversize } from '../../src/storage/versioned.ts';
import { layoutOf } from '../boards.ts';
import { rawvfOf, read, refusalOf } from './files.ts';
import { evfOf, evfsOf, rmvOf } from './replayFiles.ts';

vi.setConfig({ testTimeout: 60_000 });

const filled = (text) => text.repeat(19_000_000 / text.length);
const numbered = (make) => Array.from({ length: 1_000_000 }, (_, index) => make(index)).join(',');
const REPLAY = rawvfOf('*.*..', ['0 lr (24 8)']);
const HOSTILE_JSON = {
  brackets: () => filled('['),
  objects: () => `[${filled('{},')}{}]`,
  numbers: () => `[${filled('0,')}0]`,
  keys: () => `{${numbered((index) => `"k${index}":0`)}}`,
  'one string': () => `"${filled('#')}"`,
};

/** Its moves take three bytes each, the least of any format. */
function endlessRmv() {
  const file = Buffer.from(rmvOf(layoutOf('*.*..'), []));
  const moves = Buffer.from(filled('\x1c\x01\x00'));
  file.writeUInt32BE(moves.length + 4, 24);
  return Buffer.concat([file.subarray(0, -22), moves, file.subarray(-22)]);
}

test.each([
  ...Object.entries(HOSTILE_JSON).map(([name, make]) => [
    `a saved game of ${name}`,
    () => `{"moves":${make()}}`,
    'tooLong',
  ]),
  ['one long row', () => filled('*'), 'badSize'],
  ['blank lines', () => `${filled('\n')}*.`, 'tooLong'],
  ['a board among blank lines', () => `*.${'\n'.repeat(1_900_000)}*.`, 'tooLong'],
  ['a long link', () => `#mbf=${filled('0')}`, 'badSize'],
  ['a link of spaced bytes', () => `#mbf=00${filled(' 00')}`, 'badSize'],
  ['a long border', () => `${'='.repeat(1_000_000)}x`, 'unknownFormat'],
  ['a letter with endless accents', () => `a${'\u0301\u0316'.repeat(400_000)}`, 'unknownFormat'],
  ['accents between invisible signs', () => `[real]\n*${'\u0301\u0316\u200B'.repeat(300_000)}`, 'unknownFormat'],
  ['a position with an endless row', () => `5x1x1\n${'#'.repeat(1_000_000)}a`, 'badCell'],
  ['arrays of endless rows', () => `[[${'1]['.repeat(300)}1]]\n`.repeat(1000), 'tooLong'],
  ['one wide row among many', () => `1 #${' '.repeat(100_000)}2#\n${'1#\n'.repeat(4000)}`, 'badSize'],
  ['signs that normalise to many', () => '\uFDFA'.repeat(500_000), 'badSize'],
  ['an AVF of unclosed summaries', () => `4\0\0\0\0\x06\x04\0\0\x01\x01\x01${filled('[0|')}`, 'cutShort'],
  ['an endless header', () => `RawVF_Version: 6\n${filled('a\n')}`, 'noBoard'],
  ['endless moves', endlessRmv, 'tooLong'],
  ['endless clicks', () => REPLAY + filled('1 rc (1 1)\n1 rr (1 1)\n'), 'tooLong'],
  ['endless games', () => filled(`Description:\n${REPLAY}`), 'tooManyGames'],
  [
    'a set of the largest boards',
    () => evfsOf(Array(2000).fill(evfOf({ ...layoutOf('*.'), rowCount: 255, columnCount: 255 }, []))),
    'tooManyGames',
  ],
])('%s: refused', (_, make, code) => {
  expect(refusalOf(make()).code).toBe(code);
});

test('a replay of hours is read whole, and its trace is stored short enough for a backup', () => {
  const moves = Array.from({ length: 1_050_000 }, (_, at) => `${(at * 0.04).toFixed(2)} mv (${(at % 2) * 70} 1)\n`);
  const { trace } = read(REPLAY + moves.join('').slice(0, 2e7).replace(/.*$/, '')).game;
  expect(trace.points.length).toBeGreaterThan(1_000_000);
  expect(isOversize(JSON.stringify(packTrace(trace)))).toBe(false);
});

describe('a backup', () => {
  const { game } = read(REPLAY);
  const board = { rowCount: 1, columnCount: 5, mineCount: 2, kind: 'ordinary' };
  const figures = { won: false, ranked: false, time: 0, bbbv: 2, solvedBbbv: 1, clicks: 1 };
  // The name has all that could be taken for the end of a game.
  const imported = { batch: 'b', source: '"games":[{"\\"}],\\', player: '山田' };
  const result = { version: 1, id: 'a', date: 0, ...board, ...figures, imported };
  const backupOf = (version, count) => ({
    format: 'minesweeper-mvc-backup',
    version,
    combos: [],
    unfinished: version === 1 ? undefined : [],
    games: Array(count).fill({ result, replay: version === 1 ? game : pack(game) }),
  });

  /** How many games it has, or its fault. */
  async function countGames(text) {
    let count = 0;
    for await (const part of readBackup(new Blob([text]))) {
      if ('fault' in part) return part;
      count += part.games.filter((each) => each.result.imported.source === imported.source && each.replay).length;
    }
    return count;
  }

  test.each([1, 2])('of version %i is read in any layout, however many games it has', async (version) => {
    const backup = backupOf(version, 5000);
    const reversed = Object.fromEntries(Object.entries(backup).reverse());
    expect(await countGames(JSON.stringify(backup))).toBe(5000);
    expect(await countGames(JSON.stringify(reversed, null, 4))).toBe(5000);
    expect(await countGames(JSON.stringify(backupOf(version, 0), null, 4))).toBe(0);
  });

  test.each(Object.entries(HOSTILE_JSON))('of %s is refused, in its games or beside them', async (_, make) => {
    const start = '{"format":"minesweeper-mvc-backup","version":2,';
    expect(await countGames(`${start}"games":[\n${make()}\n]}`)).toEqual({ fault: 'notJson' });
    expect(await countGames(`${start}"combos":${make()}}`)).toEqual({ fault: 'notJson' });
  });

  test.each([
    ['a stray comma', (text) => text.replace(/\]\}$/, ',]}'), { fault: 'notJson' }],
    ['no end', (text) => text.slice(0, -2), { fault: 'notJson' }],
    ['an empty game', (text) => text.replace(/\]\}$/, ',{}]}'), { fault: 'damaged', where: 'games.2.result' }],
    ['games of a newer version', (text) => text.replace(/"version":\d/g, '"version":3'), { fault: 'newer' }],
    ['no byte order mark', (text) => Buffer.from(text, 'utf16le'), { fault: 'noBom' }],
  ])('with %s is refused for that cause', async (_, damage, fault) => {
    expect(await countGames(damage(JSON.stringify(backupOf(2, 2))))).toEqual(fault);
  });
});
