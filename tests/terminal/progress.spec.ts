import { expect, test } from 'vitest';
import { FileStore } from '../../src/library/session.ts';
import { DENSE, PLAYERS, playGames } from '../features/players.ts';
import { open } from '../session/rig.ts';
import { newFolder, run } from './command.ts';
import { eventually, hasTmux, openTerminal } from './tmux.ts';

test('progress names the weakness, and drill takes its positions from the same games', async () => {
  const [env, clock] = [{ MINESWEEPER_HOME: newFolder() }, { time: 0 }];
  const rig = await open({ store: new FileStore(env.MINESWEEPER_HOME), now: () => clock.time });
  await playGames(rig, clock, PLAYERS.guessesBadly, 14, DENSE);
  const progress = JSON.parse(run(['progress', '--json'], { env }).stdout);
  expect(progress).toMatchObject({
    games: 14,
    weakness: 'guessing',
    causes: { wrongFlag: 0 },
    patterns: { '1-1': { missed: 0 } },
  });
  expect(run(['progress'], { env }).stdout).toMatch(
    /Win rate .*[▁-█][\s\S]*Poor guess +\d+[\s\S]*: minesweeper drill guessing\n$/,
  );
  expect(run(['progress', '--csv'], { env }).stdout.trim().split('\r\n')).toHaveLength(15);

  const { stdout } = run(['drill', 'guessing'], { env, input: `what\nopen 99 1\n${'skip\n'.repeat(10)}` });
  expect(stdout).toMatch(/From one of your games[\s\S]*Answer as in[\s\S]*The best guess is[\s\S]*0 of 10 right/);
  expect(run(['drill'], { env, input: 'quit\n' }).stdout).toContain('You missed this one before.');
});

test.runIf(hasTmux)('a drill is played in full screen, and its answers are kept', async () => {
  const terminal = openTerminal();
  terminal.enter('minesweeper drill 1-1');
  await terminal.shows(/1 of 10 +\.{10}/);
  expect(terminal.modes()).toContain('screen=1');
  for (let position = 1; position <= 10; position++) {
    await terminal.shows(`${position} of 10`);
    terminal.press('s');
    await terminal.shows(new RegExp(` x{${position}}\\.{${10 - position}} `));
    terminal.press('Enter');
  }
  await terminal.shows(/\$ minesweeper drill 1-1\nRound over: 0 of 10 right.\n\$/);
  await eventually(terminal.modes).toBe('screen=0 cursor=1 mouse=0 wrap=1');
  const progress = JSON.parse(run(['progress', '--json'], { env: { MINESWEEPER_HOME: terminal.home } }).stdout);
  expect(progress).toMatchObject({ drills: { answered: 10, right: 0 }, dueDrills: 10 });
});

test('with no games, both still answer', () => {
  expect(run(['progress']).stdout).toBe(
    'Play ten games, or import your replays, and the coach will say what holds you back.\n',
  );
  expect(JSON.parse(run(['progress', '--json']).stdout)).toMatchObject({
    games: 0,
    causes: { luck: 0 },
    weakness: null,
  });
  expect(run(['drill', '1-2-1', '--book']).stdout).toMatch(/^1-2-1: These three[\s\S]*\(1\)\(2\)\(1\)/);
  expect(run(['drill', '2-2'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('all-mines, all-safe, 1-1'),
  });
});

test.runIf(hasTmux)('the grade is shown in play', async () => {
  const terminal = openTerminal();
  terminal.enter('minesweeper --grade easy');
  await terminal.shows('Easy grade');
  terminal.press('Space');
  await terminal.shows(/Easy grade.*Moves: 1/);
});

test('--grade deals a board of its own, and names its choices', () => {
  const board = (...args) => run(['--level', 'expert', '--seed', '1', '--no-guess', ...args], { input: 'o 8 8\n' });
  expect(board('--grade', 'easy').stdout).not.toBe(board('--grade', 'hard').stdout);
  expect(board('--grade', 'x')).toMatchObject({ status: 2, stderr: expect.stringContaining('easy, medium, hard') });
});
