import { describe, expect, test } from 'vitest';
import { modelOf } from '../boards.ts';
import { recorderOf } from '../coach/games.ts';
import { newFile, run } from './command.ts';

const POSITION = '5x1x2\nH2HHH\n';

/** A forced guess, a flag, and then a needless guess that loses. */
function lostGame() {
  const model = modelOf('.*...*.*');
  const recorder = recorderOf(model);
  model.openCell(0, 0);
  model.openCell(0, 2);
  model.nextCellMark(0, 1);
  model.openCell(0, 5);
  return JSON.stringify(recorder.game);
}

const json = (command, input) => JSON.parse(run([command, '-', '--json'], { input }).stdout);

describe('analyse', () => {
  test('shows the chances, and the next move with its reason', () => {
    const { status, stdout } = run(['analyse', newFile('board.mine', '7x1x2\nH1HHHHH\n')]);
    expect(status).toBe(0);
    expect(stdout).toContain('1  50% (1) 50% 25% 25% 25% 25%');
    expect(stdout).toContain('you have to guess');
  });

  test('gives the probabilities and the move as JSON', () => {
    expect(json('analyse', POSITION)).toMatchObject({
      exact: true,
      probabilities: [1, 0, 1, 0, 0],
      next: {
        kind: 'safe',
        cells: [{ column: 3 }, { column: 4 }],
        risk: 0,
        reason: expect.stringContaining('accounted for'),
      },
    });
  });

  test('takes a lost game before its last move, and a layout before its first', () => {
    expect(json('analyse', lostGame()).next).toMatchObject({ kind: 'safe', cells: [{ row: 0, column: 3 }] });
    expect(json('analyse', '*...\n').probabilities).toEqual([0.25, 0.25, 0.25, 0.25]);
  });

  test('has no move for a cleared board', () => {
    expect(json('analyse', '2x1x1\n1H\n').next).toBeNull();
  });

  test('refuses an impossible position in a sentence', () => {
    expect(run(['analyse', '-'], { input: '5x1x1\nH2HHH\n' })).toEqual({
      status: 1,
      stdout: '',
      stderr:
        'standard input: no layout of mines fits these numbers and this mine total. Impossible: the lit numbers need at least 2 mines, and the total is 1. Lit: row 1, column 2.\n',
    });
  });

  test('speaks the chosen language', () => {
    expect(run(['analyse', '-', '--lang', 'hu'], { input: POSITION }).stdout).toContain(
      'A tábla összes aknája megvan.',
    );
  });
});

describe('review', () => {
  test('gives a verdict on every move, the reason for the better one, and the cause of the loss', () => {
    const { stdout } = run(['review', newFile('game.json', lostGame())]);
    expect(stdout).toMatch(/1 +1 +First move\n.*1 +3 +Forced guess +33\.3%\n.*1 +6 +Needless guess +50%\n/);
    expect(stdout).toContain('The 1 at row 1, column 3 already touches one flagged mine');
    expect(stdout).toContain('Lost to a needless guess, when the cell at row 1, column 4 was provably safe.');
  });

  test('gives the same as JSON, with the marks in their places', () => {
    const { outcome, survival, moves } = json('review', lostGame());
    expect(outcome).toBe('lost');
    expect(survival).toBeCloseTo(1 / 3);
    expect(moves.map(({ verdict }) => verdict)).toEqual(['first', 'forced', 'mark', 'needless']);
    expect(moves[3]).toMatchObject({ fatal: true, better: { kind: 'safe' }, proof: null });
  });

  test('refuses a file without moves', () => {
    expect(run(['review', '-'], { input: POSITION })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no moves'),
    });
  });
});
