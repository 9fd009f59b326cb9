import { encode as encodeJpeg } from 'jpeg-js';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { drawScreenshot, playedRows, SKINS } from '../../scripts/screenshot-art.js';
import { study } from '../../src/coach/study.ts';
import { MinesweeperModel } from '../../src/index.ts';
import {
  checkPictureHeader,
  confirmReading,
  correctReading,
  positionOfReading,
  readPicture,
} from '../../src/library/picture.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';

function game(seed, size = LEVELS.beginner) {
  const random = seededRandom(seed);
  return playedRows(new MinesweeperModel({ random }), size, random);
}
const draw = (rows, options?, skin = SKINS.bevelled) => drawScreenshot(rows, skin, seededRandom(1), options);
const ROWS = game(2);
const SHOT = draw(ROWS);
const READING = readPicture(SHOT);

describe('a screenshot', () => {
  test.each(
    Object.keys(SKINS).flatMap((skin) => [
      [skin, 19, 0],
      [skin, 33.4, 3],
    ]),
  )('in the %s skin, with cells of %d px and noise of %d, is read with no doubt', (skin, pitch, noise) => {
    const rows = game(Math.round(pitch), { rowCount: 10, columnCount: 13, mineCount: 22 });
    const reading = readPicture(draw(rows, { pitch, noise }, SKINS[skin]));
    expect(reading).toMatchObject({ rows, doubtful: [], cutEdges: [], isLost: false, suggestedMineCount: undefined });
    expect(Math.abs(reading.box.right - 15 * pitch)).toBeLessThan(2);
  });

  const plain = (colour) => () => colour;
  const ruled = (colour) => (x, y) => (Math.min(x, y) < 0.04 ? [60, 60, 60] : colour);
  const button = (_x, y) => [230 - 90 * y, 235 - 70 * y, 250 - 40 * y];
  const orangeHeader = (_x, y) => (y < 0 ? [235, 150, 90] : SKINS.chequered.page);
  const flat = { ...SKINS.bevelled, closed: ruled([120, 150, 200]), open: ruled([235, 235, 235]) };

  test.each([
    ['tiny digits', { ...flat, glyphSize: 0.24 }, 64],
    ['digits in the corners of their cells', { ...flat, glyphSize: 0.42, glyphCentre: 0.27 }, 44],
    ['a written 0, on the face of a closed cell', { ...flat, closed: flat.open, glyphSize: 0.4, writesZero: true }, 40],
    ['buttons that are shaded downwards', { ...flat, closed: button }, 28],
    ['a header of the colour of closed cells', { ...SKINS.chequered, surround: orangeHeader }, 28],
  ])('with %s is read', (_kind, skin, pitch) => {
    const rows = ROWS.map((row) => row.replaceAll('F', '#'));
    expect(readPicture(draw(rows, { pitch }, skin)).rows).toEqual(rows);
  });

  // No empty cell touches the top, so the rules cannot tell a bar there from a row of closed cells.
  const CLOSED_AT_TOP = ['#########', '#########', '11211122#', '00000001#', '01110001#', '01#10012#', '0111001##'];
  const framed = (colour) => (x, y) => (Math.min(x, y, 1 - x, 1 - y) < 0.05 ? [0, 0, 0] : colour);
  const WHITE = [255, 255, 255];
  const boxed = { ...flat, page: [40, 90, 60], closed: framed(WHITE), open: framed([170, 170, 170]) };
  /** Two bars of the colour of closed cells, with a line under each, and strokes that pass for text. */
  const withBars = (divider) => ({
    ...boxed,
    surround(x, y) {
      if (y >= 0 || x < 0 || x >= 9) return boxed.page;
      const down = y - Math.floor(y);
      const isText = Math.abs(down - 0.5) < 0.2 && Math.sin(x * x + 9 * x) > 0.6;
      if (isText || Math.min(down, 1 - down) < 0.05) return [0, 0, 0];
      return Math.abs((x % 1) - 0.5) > 0.45 ? divider : WHITE;
    },
  });

  test.each([22, 31])('with bars as high as its cells of %d px is read without them', (pitch) => {
    expect(readPicture(draw(CLOSED_AT_TOP, { pitch }, withBars(WHITE))).rows).toEqual(CLOSED_AT_TOP);
  });

  test('with bars that are faintly divided like its cells is in doubt', () => {
    expect(readPicture(draw(CLOSED_AT_TOP, {}, withBars([215, 215, 215]))).isGridDoubtful).toBe(true);
  });

  const disc = (x, y) => Math.hypot(x - 0.5, y - 0.5) < 0.28;
  const drops = (x, y) => [0.32, 0.5, 0.68].some((at) => Math.hypot(x - at, y - 0.35 - (at % 0.36)) < 0.12);
  const bearing = (isArt, skin) => (x, y) => (isArt(x, y) ? [200, 120, 0] : skin.open(x, y));

  test.each([
    ['a disc', disc, flat],
    ['drops', drops, { ...flat, closed: flat.open }],
    ['a disc, in the dark', disc, SKINS.night],
  ])('whose empty cells bear %s is read with no doubt', (_kind, isArt, skin) => {
    const reading = readPicture(draw(ROWS, {}, { ...skin, empty: bearing(isArt, skin) }));
    expect(reading).toMatchObject({ rows: ROWS, doubtful: [], isLost: false });
  });

  test('whose closed cells bear a picture does not have them taken for empty ones', () => {
    const rows = ROWS.map((row) => row.replaceAll('F', '#'));
    expect(readPicture(draw(rows, {}, { ...flat, closed: bearing(drops, flat) })).rows).toEqual(rows);
  });

  test('of a console is read without the labels of its rows and columns', () => {
    const rows = ROWS.slice(0, 8).map((row) => row.slice(0, 8).replaceAll('#', 'F'));
    const labelled = [' 12345678', ...rows.map((row, index) => `${index + 1}${row}`)];
    const black = plain(SKINS.night.page);
    const skin = { ...SKINS.night, closed: black, open: black, writesZero: true };
    expect(readPicture(draw(labelled, {}, skin)).rows).toEqual(rows);
  });

  test('of a won game may show its mines, and is not lost', () => {
    const rows = ['1*1000', '111011', '00001*', '122111', '1**100', '122100'];
    expect(readPicture(draw(rows))).toMatchObject({ isLost: false, shownMines: { length: 4 } });
  });

  test('may have every digit', () => {
    const rows = ['########', '#8#7#6##', '####5###', '2334#4##', '0001122#', '0000001#'];
    expect(readPicture(draw(rows)).rows).toEqual(rows);
  });

  test('of a standard size suggests its total, which the position does not assume', () => {
    expect(READING).toMatchObject({ rows: ROWS, suggestedMineCount: 10 });
    expect([positionOfReading(READING).mineCount, positionOfReading(READING, 10).mineCount]).toEqual([undefined, 10]);
  });

  test('that is cut off gives its whole cells, and open edges', () => {
    const rows = game(4, LEVELS.intermediate);
    const reading = readPicture(draw(rows, { left: -42, top: 56, width: 480, height: 350 }));
    expect(reading.rows).toEqual(rows.slice(0, 10).map((row) => row.slice(2)));
    expect(positionOfReading(reading).openEdges).toEqual(['bottom', 'left']);
  });

  test('with mines on show is of a lost game', () => {
    const reading = readPicture(draw(ROWS.map((row) => row.replaceAll('F', '*'))));
    expect(reading).toMatchObject({ isLost: true, rows: ROWS.map((row) => row.replaceAll('F', '#')) });
  });

  test('with a number that breaks the rules is not mended in silence', () => {
    const rows = ['000000', '011100', '01#100', '011300', '000000', '000000'];
    expect(readPicture(draw(rows)).doubtful).toContainEqual({ row: 3, column: 3 });
  });

  test('of nothing, or of noise, has no board', () => {
    expect(readPicture(draw([''], { width: 400, height: 320 }))).toBeUndefined();
    expect(readPicture(draw([''], { width: 400, height: 320, noise: 50 }))).toBeUndefined();
    expect(readPicture({ width: 0, height: 0, data: new Uint8ClampedArray() })).toBeUndefined();
  });

  test('is read inside a rough box, or cut up as the player says', () => {
    const box = { left: 50, top: 60, right: 312, bottom: 200 };
    expect(readPicture(SHOT, { box }).rows).toEqual(ROWS.slice(0, 5));
    const exact = { left: 56, top: 56, right: 168, bottom: 308 };
    expect(readPicture(SHOT, { box: exact, rowCount: 9, columnCount: 4 })).toMatchObject({
      box: exact,
      rows: ROWS.map((row) => row.slice(0, 4)),
    });
  });

  test.each([{ rowCount: 0 }, { columnCount: 1.5 }, { box: { left: 9, top: 0, right: 3, bottom: 9 } }, { box: {} }])(
    'refuses %j',
    (options) => expect(() => readPicture(SHOT, options)).toThrow(RangeError),
  );
});

describe('a reading', () => {
  test('is corrected in every cell that looks the same', () => {
    const row = ROWS.findIndex((signs) => signs.includes('2'));
    const cell = { row, column: ROWS[row].indexOf('2') };
    const corrected = correctReading({ ...READING, doubtful: [cell] }, cell, '5');
    expect(corrected).toMatchObject({ rows: ROWS.map((signs) => signs.replaceAll('2', '5')), doubtful: [] });
    expect(() => correctReading(READING, cell, '9')).toThrow(RangeError);
  });

  test('proves nothing from a doubtful cell, until the player confirms it', () => {
    const reading = { ...READING, rows: ['#1'], doubtful: [{ row: 0, column: 1 }] };
    const chanceIn = (some) => study(positionOfReading(some)).odds.probabilities[0];
    expect(chanceIn(reading)).toBeCloseTo(0.2, 1);
    expect(chanceIn({ ...reading, doubtful: [], isGridDoubtful: true })).toBeCloseTo(0.2, 1);
    expect(chanceIn(confirmReading(reading))).toBe(1);
  });
});

describe('a header', () => {
  const small = { width: 30, height: 20, data: Buffer.alloc(2400) };
  const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
  const png = PNG.sync.write(small);

  test.each([
    ['png', png],
    ['jpeg', encodeJpeg(small).data],
    ['gif', bytesOf('GIF89a', [30, 0, 20, 0])],
    ['webp', bytesOf('RIFF....WEBPVP8X', Array(8).fill(0), [29, 0, 0, 19, 0, 0])],
    ['webp', bytesOf('RIFF....WEBPVP8L', Array(5).fill(0), [29, 0xc0, 4, 0])],
    ['webp', bytesOf('RIFF....WEBPVP8 ', Array(10).fill(0), [30, 0, 20, 0])],
    ['bmp', bytesOf('BM....', Array(8).fill(0), [40, 0, 0, 0, 30, 0, 0, 0, 20, 0, 0, 0])],
  ])('of a %s gives its size (%#)', (format, bytes) => {
    expect(checkPictureHeader(bytes)).toEqual({ format, width: 30, height: 20 });
  });

  test('is refused above 8K, or if it is cut short, and text has none', () => {
    const claiming = (width, height) => {
      const header = Buffer.from(png.subarray(0, 24));
      header.writeUInt32BE(width, 16);
      header.writeUInt32BE(height, 20);
      return header;
    };
    expect(checkPictureHeader(claiming(4320, 7680)).height).toBe(7680);
    expect(() => checkPictureHeader(claiming(7681, 4320))).toThrow('pictureTooLarge');
    expect(() => checkPictureHeader(claiming(1, 33_000_000))).toThrow('pictureTooLarge');
    expect(() => checkPictureHeader(png.subarray(0, 18))).toThrow('badPicture');
    expect(checkPictureHeader(bytesOf('BM board\n*..\n...'))).toBeUndefined();
  });
});
