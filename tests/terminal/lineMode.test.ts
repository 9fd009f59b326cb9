import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { COMMAND, environment, run } from './command.ts';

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
