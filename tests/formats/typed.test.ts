import { describe, expect, test } from 'vitest';
import { loadLocale } from '../../src/i18n/locale.ts';
import { MinesweeperModel } from '../../src/index.ts';
import { writeContent, writeTyped } from '../../src/library/formats.ts';
import { positionOf } from '../../src/solver/position.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { ConsoleView } from '../../src/view/ConsoleView.ts';
import { layoutOf, modelOf } from '../boards.ts';
import { rawvfOf, read, refusalOf, textOf } from './files.ts';

const typed = (text) => writeTyped(read(text).position).trim().replaceAll('\n', ' ');

describe('a layout', () => {
  test.each([
    ['*10\n110\n000', '*.. ... ...'],
    ['*1.\n11.', '*.. ...'],
    ['X..\n...\n..X', '*.. ... ..*'],
    ['1x1\n111', '.*. ...'],
    ['x2x\n121', '*.* ...'],
    ['||💣||||1️⃣||||0️⃣||\n||1️⃣||||1️⃣||||0️⃣||', '*.. ...'],
    ['Minesweeper, 1 mine\n||:bomb:|| ||:one:|| ||:white_large_square:||\n||:one:|| ||:one:|| ||:zero:||', '*.. ...'],
    ['*,0,0,\n,0,0,*\n0,*,0,', '*... ...* .*..'],
    ['x,,,,\n,,,,\n,,,x,', '*.... ..... ...*.'],
    ['My board,,,\n,,,\nx,,,\n,,x,', '*... ..*.'],
    ['0.0,1.0,0.0\n0.0,0.0,1.0', '.*. ..*'],
    ['[[0 1 0]\n [0 0 1]]', '.*. ..*'],
    ['[[0. 1. 0.]\n [0. 0. 1.]]', '.*. ..*'],
    ['[[1, -1, 2], [1, 2, -1]]', '.*. ..*'],
    ['rows: 2\ncolumns: 3\nmines: 1\n\n[real]\n*10\n110', '*.. ...'],
    ['*\t.\t.\n\t\t\n.\t\t*', '*.. ... ..*'],
    ['```\n*..\n..*\n```', '*.. ..*'],
    ['My board\n-----\n*....\n..*..', '*.... ..*..'],
    ['| A | B | C |\n|---|---|---|\n| * | . | . |\n| . | . | * |', '*.. ..*'],
  ])('%j', (text, picture) => {
    expect(read(text).layout).toEqual(layoutOf(picture));
    expect(read(text).otherReadings).toBeUndefined();
  });

  test.each([
    [',,,\n,*,,\n,,,\n,,,*\n,,,', '.... .*.. .... ...* ....', '.*.. .... ...*'],
    ['x\t\t\t\n\t\tx\t\n\t\t\t\n', '*... ..*. ....', '*... ..*.'],
  ])('%j keeps its blank rows, and is also offered without those at the edge', (text, picture, smaller) => {
    const { layout, otherReadings, notes } = read(text);
    expect([layout, ...otherReadings.map((other) => other.layout)]).toEqual([picture, smaller].map(layoutOf));
    expect(notes.map(({ code }) => code)).toEqual(['readAs', 'otherReading']);
  });
});

describe('a position', () => {
  test.each([
    ['#####\n11211\n.....', '##### 11211 .....'],
    ['########\n12211221', '######## 12211221'],
    ['? ? f\n1 2 1\n0 0 0\n5 mines', '##F 121 ... Mines: 5'],
    ['Mines: 2\nHHF\n121', '##F 121 Mines: 2'],
    ['3x2x2\n###\n121', '### 121 Mines: 2'],
    ['■■🚩\n121\nMines left: 1', '##F 121 Mines: 2'],
    ['#;#;#\n1;;1', '### 1.1'],
    ['  A B C\n1 # # #\n2 1 2 1', '### 121'],
    ['  0 1 2\n0 # # #\n1 1 2 1\n  0 1 2', '### 121'],
    ['2 | # # #\n1 | 1 2 1', '### 121'],
    ['1 ###\n2 121', '### 121'],
    [',1,2,3\n1,#,#,#\n2,1,2,1', '### 121'],
    ['   1  2  3\n1  # [#] #\n2  1 (2) 1', '### 121'],
    ['0001.\n0001.\n0111.\n01...\n01...\nMines: 3', '...1# ...1# .111# .1### .1### Mines: 3'],
    ['001**\n001**\n111**\n*****\n*****\nMines: 4', '..1## ..1## 111## ##### ##### Mines: 4'],
    ['..1xx\n..2xx\n112*x\nxxxxx\nxxxxx', '..1## ..2## 112F# ##### #####'],
    ['  1##\n  2##\n112##\n#####', '..1## ..2## 112## #####'],
    ['#1 1#\n11 11\n\n11\n#1', '#1.1# 11.11 ..... 11... #1...'],
    ['    1 #\n1 1 2 #\n# # # #', '..1# 112# ####'],
    ['4\n#####\n11211', '##### 11211 Mines: 4'],
    ['#!#\n121', '#F# 121'],
    ['F2F10000\n12110000\n00000011\n0000001F', 'F2F1.... 1211.... ......11 ......1F'],
    ['rows: 2\ncolumns: 3\nmines: 2\n[view]\nFUU\n121', 'F## 121 Mines: 2'],
    ['mines: 2\n[view]\n❌⬜💥\n1️⃣2️⃣1️⃣', 'F## 121 Mines: 2'],
  ])('%j', (text, expected) => {
    expect([typed(text), read(text).otherReadings]).toEqual([expected, undefined]);
  });

  test('from Metasweeper keeps its mines', () => {
    const { game } = read(
      '# MINESWEEPER-BOARD v0.1\n\nrows: 2\ncolumns: 3\nmines: 2\n\n[real]\n*2*\n121\n\n[view]\nUUU\n121\n',
    );
    expect(game.mines).toEqual(layoutOf('*.* ...').mines);
  });

  test('says how it was read, and that it took the edges for walls', async () => {
    const { formats } = await loadLocale('en');
    expect(read('####\n1111\n....').notes.map(formats.note)).toEqual([
      'Read as a position of 3 by 4 cells: “#” is closed, “.” is empty.',
      expect.stringContaining('walls'),
    ]);
    expect(read('####\n1111\nOpen edges: left').notes.map(({ code }) => code)).toEqual(['readAs']);
  });

  test.each(['en', 'hu', 'ru', 'ja'])('as the console prints it in %s', async (language) => {
    const wording = (await loadLocale(language)).board;
    for (const size of [
      [5, 5, 5],
      [9, 9, 10],
      [16, 30, 99],
    ]) {
      const model = new MinesweeperModel({ random: seededRandom(3) });
      model.startGame(...size);
      model.openCell(2, 2);
      const { row, column } = model
        .getRows()
        .flat()
        .find(({ state }) => state === 'closed');
      model.nextCellMark(row, column);
      let text = '';
      new ConsoleView(
        model,
        (written) => {
          text += written;
        },
        { wording },
      );
      expect(read(text).position).toEqual(positionOf(model));
    }
  });
});

describe('text that could mean two things', () => {
  test.each([
    ['xxx\n121\n000', 'closed', ['x']],
    ['...\n121\n000', 'closed', ['.']],
    ['⬜⬜⬜\n1️⃣2️⃣1️⃣', 'closed', ['⬜']],
    ['*00\n001', 'mine', ['*', '1']],
  ])('%j says which signs are %s', (text, kind, signs) => {
    expect(read(text).notes[0].legend.meanings).toContainEqual({ kind, signs });
  });

  test('says that what counts upwards was not taken for labels', () => {
    expect(read('1 # #\n2 # #\n3 # #').notes).toContainEqual({ code: 'noLabels' });
  });

  test('carries each reading that fits, the likeliest first', () => {
    const text = '⬜⬜1️⃣🟦\n⬜⬜1️⃣🟦\n1️⃣1️⃣1️⃣🟦\n🟦🟦🟦🟦';
    const { otherReadings, notes } = read(text);
    expect(typed(text)).toBe('##1. ##1. 111. ....');
    expect(otherReadings.map(({ position }) => writeTyped(position))).toEqual(['..1#\n..1#\n111#\n####\n']);
    expect(notes.at(-1).legend.meanings).toContainEqual({ kind: 'closed', signs: ['🟦'] });
  });

  test('is settled by its total', () => {
    const text = '0001.\n0001.\n0111.\n01...\n01...';
    expect(read(text)).toMatchObject({ kind: 'position', otherReadings: [{ kind: 'layout' }] });
    expect(read(`${text}\n7 mines`).kind).toBe('layout');
  });

  test.each([
    ['#..\n..#', 'noNumbers'],
    ['*..\n.*.\n..*\nMines: 4', 'disagrees'],
    ['rows: 3\n[real]\n*1\n11', 'disagrees'],
    ['x,,,,\n,,,,\n,,,x,,Remark', 'badCell'],
    ['*30\n110', 'wrongDigit'],
    ['*....\n..*..\nxxxxx', 'badCell'],
    ['*....\n..*..\nooooo', 'badCell'],
    ['###\n1o1', 'badCell'],
    ['###\n12\n...', 'raggedRow'],
    ['Shopping\n10\nmilk', 'unknownFormat'],
    ['id,qty\n1,0\n2,5', 'unknownFormat'],
    ['id,done\n1,0\n0,1', 'unknownFormat'],
    ['Steps:\n1.\nMix well', 'unknownFormat'],
    ['# Notes\n#####\nCall me', 'noNumbers'],
  ])('%j is refused', (text, code) => {
    expect(refusalOf(text)).toMatchObject({ code });
  });
});

test('a saved position whose flag is a guess does not say where the mines are', () => {
  const model = modelOf('*..... ......');
  model.openCell(0, 5);
  model.nextCellMark(1, 0);
  expect(read(writeContent({ kind: 'position', position: positionOf(model) }, 'mine')).game).toBeUndefined();
  expect(read('3x1x1\nF1H').game).toBeUndefined();
  expect(read('3x1x1\nF10').game.mines).toHaveLength(1);
});

test.each([
  [{ kind: 'dealt' }, true, 'classic'],
  [{ kind: 'dealt' }, false, 'upk'],
  [{ kind: 'retry' }, false, 'upk'],
])('a game of origin %j, ranked %s, has the RAWVF mode %s, by way of JSON too', (origin, ranked, mode) => {
  const game = { ...read(rawvfOf('*...', [])).game, origin, ranked };
  const viaJson = read(writeContent({ kind: 'game', game }, 'json'));
  for (const content of [{ kind: 'game', game }, viaJson])
    expect(textOf(writeContent(content, 'rawvf'))).toContain(`Mode: ${mode}\n`);
});

test('the RAWVF mode "Classic NG" is no-guess', () => {
  expect(read(rawvfOf('*...', [], ['Mode: Classic NG'])).game.kind).toBe('no-guess');
});

test.each(['.', ').', '。', ' and tell me'])('a link followed by "%s" is read', (after) => {
  expect(read(`Try https://example.org/#mbf=0302000202000001&start=1,1${after}`).start).toEqual({ row: 0, column: 0 });
});
