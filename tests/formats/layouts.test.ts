import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../src/formats/FormatError.ts';
import { writeContent } from '../../src/formats/files.ts';
import { layoutOf } from '../boards.ts';
import { read, refusalOf, textOf } from './files.ts';

const GRID = '*..*.\n...*.\n.....\n**..*\n';
const layout = layoutOf(GRID.trim().replaceAll('\n', ' '));
const separated = (text, separator) => text.replace(/(?<=\S)(?=\S)/g, separator);
const bits = GRID.replaceAll('*', '1').replaceAll('.', '0');
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a plain grid', () => {
  test.each(
    Object.entries({
      clean: GRID,
      'of 0 and 1': bits,
      'with no final line break': GRID.trim(),
      'with CRLF': GRID.replaceAll('\n', '\r\n'),
      'with CR': GRID.replaceAll('\n', '\r'),
      'with a BOM': `\uFEFF${GRID}`,
      'in UTF-16': utf16(`\uFEFF${GRID}`),
      'in big-endian UTF-16': utf16(`\uFEFF${GRID}`).swap16(),
      'with blank lines': `\n\n${GRID.replaceAll('\n', '\n \n')}`,
      'indented, with trailing spaces': GRID.replace(/.+/g, '\t  $& \u00A0'),
      'with spaces': separated(GRID, ' '),
      'with tabs': separated(bits, '\t'),
      'with commas and spaces': separated(GRID, ', '),
      'from a spreadsheet': `Lesson 1;;;;\n;;;;\n${separated(GRID, ';').replace(/[*.]/g, '"$&"')}`,
      'with full-width signs': separated(GRID, '\u3000').replaceAll('*', '＊').replaceAll('.', '。'),
      'with full-width digits': bits.replaceAll('1', '１').replaceAll('0', '０'),
      'from a word processor': GRID.replaceAll('...', '…'),
      'above a note': `${GRID}Start at 3, 1.\n`,
    }),
  )('%s', (_, content) => {
    expect(read(content)).toMatchObject({ kind: 'layout', layout });
  });

  const titles = [
    'Board 1',
    'Board:',
    'Level 10',
    '5x4',
    '5x4x6',
    '# 6 mines',
    '=====',
    'A B C D E',
    '2024',
    'Face',
    '{draft}',
  ];
  test.each(titles)('may have the title "%s"', (title) => {
    expect(read(`${title}\n${GRID}`).layout).toEqual(layout);
    expect(read(`${title}\n${bits}`).layout).toEqual(layout);
  });

  test.each([
    ['*..\n..\n...', { code: 'raggedRow', line: 2, expected: 3, found: 2 }],
    ['\n*..\n.x.\n...', { code: 'badCell', line: 3, text: 'x' }],
    ['*.o.\n*...\n....', { code: 'badCell', line: 1, text: 'o' }],
    ['*...\n....\nxx.x', { code: 'badCell', line: 3, text: 'x' }],
    ['1000\n0020\n0000', { code: 'wrongDigit', line: 1 }],
    ['n/a,0,0,1\n0,1,0,0', { code: 'badCell', line: 1, text: 'n/a' }],
    ['..*. start here\n*...', { code: 'badCell', line: 1 }],
    ['*..\nSecond board\n..*', { code: 'badCell', line: 2 }],
    ['...\n...', { code: 'badMineCount', found: 0 }],
    ['**\n**', { code: 'badMineCount', found: 4 }],
    [' \r\n', { code: 'empty' }],
    ['', { code: 'empty' }],
    ['Dear diary,\nnothing happened', { code: 'unknownFormat' }],
  ])('%j is refused', (content, refusal) => {
    expect(refusalOf(content)).toMatchObject(refusal);
  });

  test('may have 255 rows and columns, and no more', () => {
    const grid = (rows, columns) => `*${'.'.repeat(columns - 1)}\n`.repeat(rows);
    expect(read(grid(255, 255)).layout.mines).toHaveLength(255);
    expect(refusalOf(grid(2000, 2))).toMatchObject({ code: 'badSize', line: 256 });
    expect(refusalOf(grid(2, 256))).toMatchObject({ code: 'badSize', line: 1 });
    expect(refusalOf(grid(3000, 3000))).toMatchObject({ code: 'badSize' });
  });

  test('is written with * and .', () => {
    expect(textOf(writeContent({ kind: 'layout', layout }, 'txt'))).toBe(GRID);
  });
});

describe('MBF', () => {
  const BYTES = [3, 2, 0, 2, 2, 0, 0, 1];
  const small = layoutOf('..* *..');

  test('is read in any order and under any name, and written row by row', () => {
    expect(read(BYTES, 'board.txt').layout).toEqual(small);
    expect(read([3, 2, 0, 2, 0, 1, 2, 0], 'board.ABF').layout).toEqual(small);
    const backwards = { ...small, mines: small.mines.toReversed() };
    expect([...writeContent({ kind: 'layout', layout: backwards }, 'mbf')]).toEqual(BYTES);
  });

  test.each([
    [[3, 2, 0], { code: 'cutShort', offset: 3 }],
    [BYTES.slice(0, -1), { code: 'cutShort', offset: 7 }],
    [[...BYTES, 0], { code: 'extraBytes', offset: 8 }],
    [[3, 2, 0, 2, 2, 0, 3, 1], { code: 'mineOffBoard', offset: 6, row: 1, column: 3 }],
    [[3, 2, 0, 2, 2, 0, 2, 0], { code: 'mineTwice', offset: 6, row: 0, column: 2 }],
    [[0, 2, 0, 1, 0, 0], { code: 'badSize', offset: 0 }],
    [[3, 2, 255, 255, 0, 0], { code: 'badMineCount', offset: 2, found: 65535 }],
  ])('%j is refused', (bytes, refusal) => {
    expect(refusalOf(bytes, 'board.mbf')).toMatchObject(refusal);
  });

  test('a cut file is known without its name', () => {
    expect(refusalOf(BYTES.slice(0, -2)).code).toBe('cutShort');
  });

  test.each([
    '03 02 00 02 02 00 00 01\n',
    '0302000202000001',
    'My board\r\n03 02 00 02\r\n02 00\r\n00 01\r\n',
    '03,02,00,02,02,00,00,01',
    '03\n02\n00\n02\n02\n00\n00\n01',
    '０３ ０２ ００ ０２ ０２ ００ ００ ０１',
  ])('as hex text: %j', (text) => {
    expect(read(text).layout).toEqual(small);
  });

  test('hex text may be in either case', () => {
    const expected = { rowCount: 11, columnCount: 12, mines: [{ row: 10, column: 11 }] };
    expect(read('0c 0b 00 01 0b 0a').layout).toEqual(expected);
    expect(read('0C0B00010B0A').layout).toEqual(expected);
  });

  test.each([
    ['03 02 00 02\n02 00 0g 01', { code: 'badHex', line: 2, text: 'g' }],
    ['03 02 00 02 02 00 00', { code: 'cutShort' }],
    ['030200020200000', { code: 'cutShort' }],
  ])('the hex text %j is refused', (text, refusal) => {
    expect(refusalOf(text)).toMatchObject(refusal);
  });

  test('lines of 0 and 1 are a grid, unless the name says MBF', () => {
    const text = '1010\n0001\n0101';
    expect(read(text).layout).toEqual(layoutOf('*.*. ...* .*.*'));
    expect(read(text, 'board.mbf').layout).toEqual({ rowCount: 16, columnCount: 16, mines: [{ row: 1, column: 1 }] });
  });

  test('a pasted link is a board', () => {
    const content = read('https://example.org/game/#mbf=0302000202000001&start=1,1\n');
    expect(content).toEqual({ kind: 'layout', layout: small, start: { row: 0, column: 0 } });
  });
});

test('a file past the limit is refused, and one at the limit is read', () => {
  expect(refusalOf(GRID.padEnd(MAX_FILE_BYTES + 1))).toEqual({ code: 'tooLarge', megabytes: 20 });
  expect(read(GRID.padEnd(MAX_FILE_BYTES)).layout).toEqual(layout);
});

test('a picture is not taken for a board', () => {
  expect(refusalOf(Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n*.\n', 'latin1')).code).toBe('unknownFormat');
});
