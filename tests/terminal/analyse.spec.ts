import { encode as encodeJpeg } from 'jpeg-js';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { drawScreenshot, SKINS } from '../../scripts/screenshot-art.js';
import { seededRandom } from '../../src/solver/seededRandom.ts';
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

describe('analyse, of a screenshot', () => {
  const ROWS = ['######', '######', '12211#', '00001#', '00001#'];
  const draw = (rows) => drawScreenshot(rows, SKINS.bevelled, seededRandom(1));
  const png = (rows) => PNG.sync.write(draw(rows));

  test('shows how it read a PNG, and then the move', () => {
    const { status, stdout } = run(['analyse', newFile('shot.png', png(ROWS))]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Read from the picture, 5 by 6 cells:.*3 {2}1 {2}2 {2}2 {2}1 {2}1 {2}#.*safe/s);
  });

  test('gives the reading of a JPEG as JSON', () => {
    const { picture, next } = json('analyse', encodeJpeg(draw(ROWS), 80).data);
    expect([picture.rows, picture.doubtful, next.kind]).toEqual([ROWS, [], 'safe']);
  });

  test('names its doubts', () => {
    const rows = ['##########', '##########', '1221111111', '0000000000', '0000000030'];
    expect(run(['analyse', '-'], { input: png(rows) }).stdout).toMatch(/in doubt: .*row 5, column 9/);
  });

  test.each([
    ['No Minesweeper board', png([''])],
    ['damaged', png(ROWS).subarray(0, 200)],
    ['8K', png(ROWS).fill(1, 16, 24)],
    ['PNG or JPEG', Buffer.from('GIF89a\x09\0\x09\0')],
  ])('is refused with "%s"', (cause, input) => {
    expect(run(['analyse', '-'], { input })).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });
});

test('analyse says how it read a typed board, and how else it could be read', () => {
  const { stderr } = run(['analyse', '-'], { input: '0001.\n0001.\n0111.\n01...\n01...' });
  expect(stderr).toMatch(/Read as a position.*“\.” is closed.*could also be a layout/s);
});
