import { describe, expect, test } from 'vitest';
import { writeContent } from '../../src/formats/files.ts';
import { measureGame } from '../../src/history/figures.ts';
import { BOARD_A } from '../boards.ts';
import { rawvfOf, read, refusalOf, textOf } from './files.ts';

// On board A: the number N, its mine M, a closed safe cell S, and a place off the board.
const PLACES = { N: '(24 8)', M: '(8 8)', S: '(40 8)', X: '(-1 8)' };

/** Reads events such as `lc N, lr N`, a second apart. */
function play(events, header) {
  const lines = events.split(', ').map((event, at) => `${at}.000 ${event.replace(/[NMSX]/, (name) => PLACES[name])}`);
  return read(rawvfOf(BOARD_A, lines, header)).game;
}

const kindsOf = (game) => game.moves.map(({ kind }) => kind).join(' ');

describe('the mouse', () => {
  const READY = 'lc N, lr N, rc M, rr M';

  test.each([
    ['lc N, rc N, rr N, lr N', 'chord', 0, 0, 1],
    ['rc N, lc N, lr N, rr N', 'chord', 0, 0, 1],
    ['rc N, lc N, rr N, lr S', 'chord', 0, 0, 1],
    ['mc S, mr N', 'chord', 0, 0, 1],
    ['sc S, lr N', 'chord', 0, 0, 1],
    ['sc N, lc N, lr N', 'chord', 0, 0, 1],
    ['sc X, lr X, lc S, lr S', 'open', 1, 0, 0],
    ['lc N, lr N', '', 1, 0, 0],
    ['lc N, mv S, lr S', 'open', 1, 0, 0],
    ['lc M, lr M', '', 1, 0, 0],
    ['lc X, lr S', 'open', 1, 0, 0],
    ['lc S, lr X', '', 0, 0, 0],
    ['lc N, rc N, rr X, lr S', '', 0, 0, 0],
    ['rc N, rr S', '', 0, 1, 0],
    ['rc X, rr S', '', 0, 1, 0],
    ['rc N, rr X', '', 0, 0, 0],
    ['rc S, lc N, lr N, rr N', 'mark', 0, 1, 1],
    ['lr S, rr S', '', 0, 0, 0],
    ['mr N', 'chord', 0, 0, 1],
    ['lc N, rr N', 'chord', 0, 0, 1],
    ['rc N, lr N, rr N', 'chord', 0, 0, 1],
  ])('%s makes the moves "%s"', (events, kinds, left, right, chord) => {
    const game = play(`${READY}, ${events}`);
    expect(kindsOf(game)).toBe(`open mark ${kinds}`.trim());
    expect(game.clicks).toEqual({ left: left + 1, right: right + 1, chord });
  });

  test('the first left press need not be recorded', () => {
    expect(kindsOf(play('lr N'))).toBe('open');
  });

  test('SuperClick chords on a number, and still opens after a slide from one', () => {
    expect(play(`${READY}, lc S, lr N`, ['SuperClick: ON']).clicks).toEqual({ left: 1, right: 1, chord: 1 });
    expect(kindsOf(play(`${READY}, lc N, lr S`, ['SuperClick: on']))).toBe('open mark open');
  });

  test.each([
    [[], '', false],
    [['Marks: On'], '', true],
    [['QuestionMarks: on'], '', true],
    [[], 'mt, ', true],
    [['Marks: on'], 'mt M, ', false],
  ])('question marks follow %j and "%s"', (header, first, areOn) => {
    // Three marks leave a flag, which protects the cell, unless a question mark is among them.
    const game = play(`${first}rc S, rr S, rc S, rr S, rc S, rr S, lc S, lr S`, header);
    expect(kindsOf(game)).toBe(areOn ? 'mark mark mark open' : 'mark mark mark');
  });
});

describe('the figures', () => {
  test('are computed, from the first open to the end', () => {
    const events = [
      '-0.376 rc (8 8)',
      '-0.3 rr (8 8) ()',
      '0.5 lc (24 8)',
      '0.500 lr (24 8)',
      '1.501 lc (40 8)',
      '1.501 lr (40 8)',
      '9 rc (8 8)',
      'Signed by me',
    ];
    const { game } = read(rawvfOf('*..*', events, ['Time: 2.61', 'BBBV: 50', 'Status: lost']));
    expect(measureGame(game)).toMatchObject({ outcome: 'won', time: 1001, bbbv: 2, clicks: 3 });
    expect(game.moves.map(({ time }) => time)).toEqual([0, 0, 1001]);
    expect(game.ranked).toBe(false);
  });

  test('the first open can lose', () => {
    expect(measureGame(play('lc M, lr M, lc N, lr N'))).toMatchObject({ outcome: 'lost', time: 0, clicks: 1 });
  });

  test('an unfinished game lasts until its last event', () => {
    expect(measureGame(play('lc N, lr N, mv S, mv M'))).toMatchObject({ outcome: 'unfinished', time: 2000 });
  });

  test('a clock that steps back keeps the order of the moves and the time of the last', () => {
    const { game } = read(
      rawvfOf('*..*', ['0 lr (24 8)', '1.003 rc (8 8)', '1.003 rr (8 8)', '1 lc (40 8)', '1 lr (40 8)']),
    );
    expect([game.elapsed, ...game.moves.map(({ time }) => time)]).toEqual([1000, 0, 1000, 1000]);
  });
});

describe('the text', () => {
  const CLEAN = rawvfOf('*..*', ['0.00 lc 2 1 (24 8)', '0.00 lr 2 1 (24 8)'], ['Width: 4', 'Player: Ada: the first']);

  test.each(
    Object.entries({
      'a stray CR': CLEAN.replaceAll('\n', '\r\r\n'),
      'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
      'other cases': CLEAN.replace(/Width|Board|Events|l[cr]/g, (word) => word.toUpperCase()),
      'indentation and blank lines': CLEAN.replace(/.+/g, '  $& \n'),
      'no Events line': CLEAN.replace('Events:\n', ''),
      'empty and unknown keys': `Description:\nHeight:\nColour: red\n${CLEAN}`,
      'columns and rows from 0': CLEAN.replaceAll('2 1 (', '1 0 ('),
      'larger cells': `SquareSize: 64\n${CLEAN.replaceAll('(24 8)', '(96 32)')}`,
      'what the program saw': `${CLEAN}0.000 start\nnumber1 2 1\npressedqm 1 1\n0.00 sx 1 2\nwon\n`,
    }),
  )('may have %s', (_, content) => {
    expect(read(content)).toEqual(read(CLEAN));
    expect(read(content).game).toMatchObject({
      player: 'Ada: the first',
      moves: [{ kind: 'open', row: 0, column: 1 }],
    });
  });

  test.each([
    [`Height: 2\n${CLEAN}`, { code: 'disagrees', field: 'rows', stated: 2, found: 1, line: 1 }],
    [`\nMines: 3\n${CLEAN}`, { code: 'disagrees', field: 'mines', stated: 3, found: 2, line: 2 }],
    [CLEAN.replace('4', '4000000'), { code: 'disagrees', field: 'columns' }],
    [`SquareSize: 0\n${CLEAN}`, { code: 'badLine', line: 1 }],
    [CLEAN.slice(0, -3), { code: 'badLine', line: 7 }],
    [CLEAN.replace(' lc ', ' ll '), { code: 'badLine', line: 6 }],
    [CLEAN.replace('*00*', '*0x*'), { code: 'badCell', line: 4 }],
    [CLEAN.replace('*00*', '*00*\n000'), { code: 'raggedRow', line: 5 }],
    [CLEAN.replace('*00*', ''), { code: 'noBoard', line: 3 }],
    ['RawVF_Version: Rev6\nWidth: 8', { code: 'noBoard', line: 2 }],
    [`${CLEAN}Board:\n0**0`, { code: 'otherRules', line: 8 }],
    [`${CLEAN}reset 2 1`, { code: 'otherRules', line: 8 }],
    ...[
      'SuperFlag: on',
      'Autoflag: ON',
      'Lawnmower: on',
      'ElmarTechnique: on',
      'NonoMouse: on',
      'Lives: 2',
      'Level: Marathon',
    ].map((text) => [`${text}\n${CLEAN}`, { code: 'otherRules', text, line: 1 }]),
  ])('%j is refused', (text, refusal) => {
    expect(refusalOf(text)).toMatchObject(refusal);
  });

  test('rules that are off change nothing', () => {
    expect(read(`SuperFlag: off\nLives: 1\n${CLEAN}`)).toEqual(read(CLEAN));
  });

  test('a name cannot steer a terminal', () => {
    expect(read(CLEAN.replace('Ada', '\x1b[2J\x07\u202e<b>'), '', { encoding: 'utf-8' }).game.player).toBe(
      '\uFFFD[2J\uFFFD\uFFFD<b>: the first',
    );
  });
});

test('a game is written as clicks on the middles of its cells', () => {
  const game = play('rc M, rr M, lc N, lr N, mt, rc S, rr S, mv S', ['Player: Ada', 'Mode: ng']);
  expect(textOf(writeContent({ kind: 'game', game }, 'rawvf')).split('\n')).toEqual([
    ...['RawVF_Version: Rev6', 'Program: Minesweeper MVC', 'Player: Ada', 'Level: custom', 'Width: 4', 'Height: 4'],
    ...['Mines: 8', 'Marks: off', 'Time: 4.000', 'BBBV: 8', 'Mode: ng', 'Board:', '*00*', '000*', '000*', '****'],
    ...['Events:', '0.000 rc 1 1 (8 8)', '0.000 rr 1 1 (8 8)', '0.000 lc 2 1 (24 8)', '0.000 lr 2 1 (24 8)'],
    ...['2.000 mt 3 1 (40 8)', '2.000 rc 3 1 (40 8)', '2.000 rr 3 1 (40 8)', '4.000 mv 3 1 (40 8)', ''],
  ]);
});
