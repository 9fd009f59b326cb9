import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { COMMAND, environment, newFile, newFolder, run } from './command.ts';

describe('line mode', () => {
  it('starts at Beginner, and ends with its input', () => {
    const { status, stdout } = run([]);
    expect(status).toBe(0);
    expect(stdout.match(/#/g)).toHaveLength(81);
    expect(stdout).toMatch(/Mines left: 10 {3}Moves: 0\n$/);
  });

  it('takes a level, or a size and mines', () => {
    expect(run(['play', '--level', 'Expert', '--plain']).stdout.match(/#/g)).toHaveLength(480);
    expect(run(['--size', '５×６', '--mines', '29'], { input: 'O 2,3' }).stdout).toContain('You won');
  });

  it('deals the same board for the same seed', () => {
    const deal = (seed) => run(['--level', 'expert', '--seed', seed], { input: 'open 5 5\n' }).stdout;
    expect(deal('7')).toBe(deal('7'));
    expect(deal('7')).not.toBe(deal('8'));
  });

  it('answers a bad line with a sentence, and goes on until "quit"', () => {
    const { status, stdout } = run([], { input: 'dig\r\nopen 1\nopen 10 1\nnew 5 5 0\nf 1 1\nquit\nf 1 2\n' });
    expect(status).toBe(0);
    expect(stdout.split('\n').filter((line) => /^[A-Z]/.test(line))).toEqual([
      'Mines left: 10   Moves: 0',
      'Expected a command such as "open 3 4". Type "help" for the list.',
      'Expected a row and a column, as in "open 3 4".',
      'Expected a row from 1 to 9 and a column from 1 to 9.',
      'The number of mines must be a whole number from 1 to 24.',
      'Mines left: 9   Moves: 0',
    ]);
  });

  it('takes back a new game with "undo", and writes the board once', () => {
    const board = newFile('a.txt', '*..*\n...*\n');
    const { stdout } = run(['--board', board], { input: 'u\nopen 1 2\nflag 1 1\nnew\nundo\n' });
    expect(stdout).toContain('There is no unfinished game to go back to.');
    expect(stdout).toMatch(
      /Mines left: 10 {3}Moves: 0\n {3}1 2 3 4\n1 {2}F 1 # #\n2 {2}# # # #\nMines left: 2 {3}Moves: 1\n$/,
    );
  });

  it('saves nothing when piped', () => {
    const home = newFolder();
    const { stdout } = run(['--size', '5x5', '--mines', '24'], { input: 'open 1 1', env: { MINESWEEPER_HOME: home } });
    expect(stdout).toMatch(/You won.*\n$/);
    expect(readdirSync(home)).toEqual([]);
  });

  it('leaves at "quit" although the pipe stays open', async () => {
    const child = spawn(process.execPath, [COMMAND], { env: environment() });
    child.stdin.write('quit\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it('ends quietly when its output is closed', async () => {
    const child = spawn(process.execPath, [COMMAND], { env: environment() });
    await once(child.stdout, 'data');
    child.stdout.destroy();
    child.stdin.write('new\n'.repeat(100));
    expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([[0, null], '']);
  });
});

describe('--board', () => {
  const saved = { version: 1, rowCount: 5, columnCount: 5, mineCount: 1, kind: 'ordinary', questionMarks: true };
  const untouched = { ...saved, moves: [], elapsed: 0, clicks: { left: 0, right: 0, chord: 0 }, ranked: true };

  it.each([
    ['grid.txt', '.*.\n...\n'],
    ['board.mbf', Uint8Array.of(3, 2, 0, 1, 1, 0)],
    ['game.json', JSON.stringify({ ...untouched, mines: [{ row: 0, column: 1 }] })],
  ])('plays the mines in %s', (name, content) => {
    const { stdout } = run(['--board', newFile(name, content)], { input: 'open 1 2' });
    expect(stdout).toContain('You lost: there was a mine at row 1, column 2.');
  });

  it('plays a whole .mine board from where it stands', () => {
    expect(run(['--board', newFile('board.mine', '5x1x2\nF2?HH\n')]).stdout).toContain('1  F 2 # # #');
  });

  it('reads standard input for -', () => {
    expect(run(['--board', '-'], { input: '*..' })).toEqual({
      status: 0,
      stdout: '   1 2 3\n1  # # #\nMines left: 1   Moves: 0\n',
      stderr: '',
    });
  });

  it.each([
    ['*..\n.\n', 'Line 2: This row has a length of 1, but should have 3.'],
    [JSON.stringify(untouched), 'it does not say where the mines are.'],
    ['.'.repeat(21 * 2 ** 20), 'it is larger than 20 MB.'],
  ])('refuses bad input with status 1: case %#', (input, sentence) => {
    const { status, stdout, stderr } = run(['--board', '-'], { input });
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(`standard input: ${sentence}`);
  });
});
