import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CascadeModel } from '../../src/cascade/index.ts';
import { CascadeConsoleView } from '../../src/cascade/view/CascadeConsoleView.ts';
import locale from '../../src/i18n/en/index.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { newFolder, run } from '../terminal/command.ts';
import { hasTmux, openTerminal } from '../terminal/tmux.ts';
import { at, boardOf, clearingSwap, coloursOf, giving } from './boards.ts';

const english = locale.cascade;

describe('the console view', () => {
  function setUp(refills) {
    const colours = coloursOf('00134 23402 40323 22340 11012');
    const model = new CascadeModel({ colours, colourCount: 8, random: giving(refills, 8) });
    const written = [];
    const view = new CascadeConsoleView(model, (text) => written.push(text), { wording: english });
    return { model, view, written };
  }

  test('lists the waves of a swap, and then draws the board', () => {
    const { model, written } = setUp([5, 6, 7]);
    model.swap(at(0, 2), at(4, 2));
    expect(written.at(-1).split('\n')).toEqual([
      'Wave 1: R×3 B×4',
      '    1  2  3  4  5',
      ' 1  O  W  P  W  V',
      ' 2  W  P  O  G  Y',
      ' 3  Y  G  V  R  G',
      ' 4  V  R  G  Y  R',
      ' 5  Y  Y  G  V  Y',
      'Combo: 2   Best: 2',
      'Cleared 2 groups. A new best!',
      '',
    ]);
  });

  test('sums up the rest of a long cascade', () => {
    const { model, written } = setUp([7]);
    model.swap(at(0, 2), at(4, 2));
    expect(written.at(-1)).toMatch(/^(Wave .*\n){8}… and 193 more waves\n/);
  });

  test('writes nothing once it is disposed of', () => {
    const { model, view, written } = setUp([5, 6, 7]);
    view.dispose();
    model.swap(at(0, 2), at(4, 2));
    expect(written).toHaveLength(1);
  });
});

describe('minesweeper cascade', () => {
  test('plays the game of its seed, in plain text when piped', () => {
    const twin = new CascadeModel({ rowCount: 9, columnCount: 12, colourCount: 5, random: seededRandom(8) });
    const cells = clearingSwap(boardOf(twin));
    twin.swap(...cells);
    const input = `S ${cells.map(({ row, column }) => `${row + 1},${column + 1}`).join(' ')}\n`;
    const { status, stdout } = run(['cascade', '--seed', '8', '--size', '9x12', '--colours', '5'], { input });
    const rows = stdout.match(/^ \d( {2}[A-Z]){12}$/gm).slice(9);
    expect(rows.map((row) => row.match(/[A-Z]/g).map((letter) => 'RBYGV'.indexOf(letter)))).toEqual(boardOf(twin));
    expect(stdout).toContain(`Combo: ${twin.combo}   Best: ${twin.combo}`);
    expect(status).toBe(0);
  });

  test('answers a bad line with a sentence, keeps the board, and goes on until "quit"', () => {
    const input = 'dig\n\nswap 1 2 3\nswap 1 1 11 1\nswap 2 2 2 2\nnew 8\nnew 8 31\nnew 8 8 x9\nquit\nnew\n';
    const { status, stdout } = run(['cascade'], { input });
    expect(stdout.split('\n').slice(12, -1)).toEqual([
      english.unknown,
      english.needsCells,
      'Expected a row from 1 to 10 and a column from 1 to 10.',
      english.sameCell,
      english.needsSettings,
      'The number of columns must be a whole number from 5 to 30.',
      'The number of colours must be a whole number from 5 to 8.',
    ]);
    expect(status).toBe(0);
  });

  test('starts new games, and speaks the chosen language', () => {
    const { stdout } = run(['cascade', '--lang', 'hu'], { input: 'new 5×7\nn\n?\n' });
    expect(stdout.match(/^ \d( {2}[A-Z]){7}$/gm)).toHaveLength(10);
    expect(stdout).toContain('kilépés');
  });

  test.each([
    [['--size', '4x10'], 'The number of rows must be a whole number from 5 to 30.'],
    [['--size', '10'], '--size must be rows and columns'],
    [['--colours', '9'], '--colours must be a whole number from 5 to 8.'],
    [['--seed', 'x'], '--seed must be a whole number'],
  ])('refuses %j as a bad call', (args, message) => {
    expect(run(['cascade', ...args])).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('the best combo in the console', () => {
  /** Swaps all over a large board: some are sure to clear a group. */
  const swaps = Array.from(
    { length: 90 },
    (_, index) => `s ${1 + (index % 4)} ${1 + (index % 30)} 6 ${1 + (index % 29)}`,
  );
  const size = ['--size', '8x30', '--colours', '5'];

  async function playTyped(terminal, ...args) {
    terminal.enter(['minesweeper cascade', ...size, ...args].join(' '));
    await terminal.shows(/^>/m);
    terminal.enter([...swaps, 'help'].join('\r'));
    await terminal.shows(/A first letter is enough/);
    const best = terminal
      .screen()
      .match(/Best: [1-9]\d*/g)
      .at(-1);
    terminal.enter('quit');
    await terminal.shows(/^\$\s*$/m);
    return best;
  }

  test.runIf(hasTmux)('is there next time, when the game was typed', async () => {
    const terminal = openTerminal();
    const best = await playTyped(terminal);
    terminal.enter('clear; minesweeper cascade --colours 5');
    await terminal.shows(/Combo: 0 {3}Best: 0\n.*\n.*\n>/);
    terminal.enter('new 8x30');
    await terminal.shows(`Combo: 0   ${best}\n`);
  });

  test.runIf(hasTmux)('is not saved from a seeded game', async () => {
    const terminal = openTerminal();
    await playTyped(terminal, '--seed', '1');
    expect(readdirSync(terminal.home)).toEqual([]);
  });

  test('is not saved from a script', () => {
    const home = newFolder();
    const { stdout } = run(['cascade', ...size], { input: swaps.join('\n'), env: { MINESWEEPER_HOME: home } });
    expect(stdout).toContain('A new best!');
    expect(readdirSync(home)).toEqual([]);
  });
});
