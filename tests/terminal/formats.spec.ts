import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rawvfOf } from '../formats/files.ts';
import { newFile, newFolder, run } from './command.ts';

const GRID = '..*..\n';
const POSITION = '3x1x1\n1HH\n';
const EVENTS = [
  '0.000 lc (8 8)',
  '0.000 lr (8 8)',
  '1.000 rc (40 8)',
  '1.000 rr (40 8)',
  '1.250 lc (72 8)',
  '1.250 lr (72 8)',
];
const REPLAY = rawvfOf('..*..', EVENTS, ['Player: Ada\x1b[2J']);
const cellsOf = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => line.split(/ {2,}/));

describe('inspect', () => {
  it("gives a replay's figures as JSON", () => {
    const file = newFile('game.rawvf', REPLAY);
    const { status, stdout } = run(['inspect', file, '--json']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      ...{ file, kind: 'game', rowCount: 1, columnCount: 5, mineCount: 1, bbbv: 2, openings: 2, outcome: 'won' },
      ...{ seconds: 1.25, leftClicks: 2, rightClicks: 1, chords: 0, solvedBbbv: 2, bbbvPerSecond: 1.6 },
      ...{ zini: 2, islands: 0, path: null, date: null, efficiency: 2 / 3, player: 'Ada\uFFFD[2J' },
    });
  });

  it('reads standard input, and shows a board without the columns of a replay', () => {
    expect(cellsOf(run(['inspect', '-'], { input: GRID }).stdout)).toEqual([
      ['File', 'Size', 'Mines', '3BV', 'ZiNi', 'Openings'],
      ['standard input', '1×5', '1', '2', '2', '2'],
    ]);
  });

  it('gives a row for each file, and goes on past a bad one', () => {
    const files = [
      newFile('a.txt', '*..\n..'),
      newFile('b.rawvf', REPLAY),
      join(newFolder(), 'c'),
      newFile('d', POSITION),
    ];
    const { status, stdout, stderr } = run(['inspect', ...files]);
    expect(status).toBe(1);
    expect(cellsOf(stdout).slice(1)).toEqual([
      [files[1], '1×5', '1', '2', '2', '2', 'won', '1.250', '1.60', '2', '1', '0', '67%', 'Ada\uFFFD[2J'],
      [files[3], '1×3', '1'],
    ]);
    const errors = [
      `${files[0]}: Line 2: This row has a length of 2, but should have 3.`,
      `Cannot read ${files[2]}: there is no such file or folder.`,
    ];
    expect(stderr).toBe(`${errors.join('\n')}\n`);
    expect(JSON.parse(run(['inspect', '--json', ...files]).stdout)).toMatchObject([
      { file: files[0], error: errors[0] },
      { outcome: 'won' },
      { file: files[2], error: errors[1] },
      { kind: 'position', bbbv: null, openings: null },
    ]);
  });

  it('words a bad file in the chosen language, and prints nothing else', () => {
    const result = run(['inspect', '-', '--json', '--lang', 'hu'], { input: '*..\n..' });
    expect(result).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(': 2. sor: Ebben a sorban'),
    });
  });

  it('needs a file', () => {
    expect(run(['inspect'])).toMatchObject({ status: 2, stderr: expect.stringContaining('FILE is missing') });
  });
});

describe('convert', () => {
  it('takes the format from the ending, and leaves no other file', () => {
    const folder = newFolder();
    const names = ['a.json', 'b.rawvf', 'c.mine', 'd.MBF', 'e.txt'];
    let from = '-';
    for (const to of names.map((name) => join(folder, name))) {
      expect(run(['convert', from, to], { input: from === '-' ? REPLAY : '' })).toEqual({
        status: 0,
        stdout: '',
        stderr: '',
      });
      from = to;
    }
    expect(readFileSync(join(folder, 'c.mine'), 'utf8')).toBe('5x1x1\n01F10\n');
    expect(readFileSync(from, 'utf8')).toBe(GRID);
    expect(readdirSync(folder).sort()).toEqual(names);
  });

  it.each([
    ['*..\n..', 'Line 2'],
    [POSITION, 'needs the places of the mines'],
  ])('leaves the old file as it was when given %j', (input, cause) => {
    const to = newFile('board.txt', GRID);
    expect(run(['convert', '-', to], { input })).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    expect(readFileSync(to, 'utf8')).toBe(GRID);
  });

  it('says why it cannot write, and leaves nothing behind', () => {
    const to = join(newFolder(), 'taken.txt');
    mkdirSync(to);
    for (const path of [to, join(to, 'missing', 'board.txt'), join(newFile('file', ''), 'board.txt')]) {
      const { status, stderr } = run(['convert', '-', path], { input: GRID });
      expect([status, stderr]).toEqual([1, expect.stringContaining(`Cannot write ${path}: `)]);
    }
    expect(readdirSync(dirname(to), { recursive: true })).toEqual(['taken.txt']);
  });

  it('refuses to write over a file that has more games, by any name, or over a backup', () => {
    const [from, link] = [
      newFile('games.rawvf', `${REPLAY}Description:\n${rawvfOf('.*...', EVENTS)}`),
      join(newFolder(), 'link.rawvf'),
    ];
    const backup = newFile('backup.json', readFileSync('tests/storage/fixtures/backup-v1.json'));
    symlinkSync(from, link);
    for (const [to, cause] of [
      [from, 'games or moves'],
      [link, 'games or moves'],
      [backup, 'another kind'],
    ]) {
      const before = readFileSync(to, 'utf8');
      expect(run(['convert', from, to])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
      expect(readFileSync(to, 'utf8')).toBe(before);
    }
  });

  it('writes through a link, and leaves it a link', () => {
    const [target, link] = [newFile('board.txt', '*....\n'), join(newFolder(), 'link.txt')];
    symlinkSync(target, link);
    run(['convert', '-', link], { input: GRID });
    expect([readlinkSync(link), readFileSync(target, 'utf8')]).toEqual([target, GRID]);
  });

  it.each(['game.avf', 'game'])('cannot write "%s"', (name) => {
    const { status, stderr } = run(['convert', 'board.txt', join(newFolder(), name)]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('.txt, .mbf, .mine, .rawvf, .json')]);
  });
});
