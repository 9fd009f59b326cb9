import { expect, test } from 'vitest';
import { FileStore } from '../../src/library/session.ts';
import { PLAYERS, playGames } from '../features/players.ts';
import { open } from '../session/rig.ts';
import { newFolder, run } from './command.ts';

test('progress names the weakness, and drill takes its positions from the same games', async () => {
  const [env, clock] = [{ MINESWEEPER_HOME: newFolder() }, { time: 0 }];
  const rig = await open({ store: new FileStore(env.MINESWEEPER_HOME), now: () => clock.time });
  await playGames(rig, clock, PLAYERS.guessesBadly, 14, { rowCount: 12, columnCount: 12, mineCount: 28 });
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
}, 30_000);

test('with no games, both still answer', () => {
  expect(run(['progress']).stdout).toBe('Finish a few games, and your progress will show here.\n');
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

test('--grade deals a board of its own, and names its choices', () => {
  const board = (...args) => run(['--level', 'expert', '--seed', '1', '--no-guess', ...args], { input: 'o 8 8\n' });
  expect(board('--grade', 'easy').stdout).not.toBe(board('--grade', 'hard').stdout);
  expect(board('--grade', 'x')).toMatchObject({ status: 2, stderr: expect.stringContaining('easy, medium, hard') });
});
