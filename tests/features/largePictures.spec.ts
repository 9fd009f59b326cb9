import { expect, test, vi } from 'vitest';
import { drawScreenshot, playedRows, SKINS } from '../../scripts/screenshot-art.js';
import { MinesweeperModel } from '../../src/index.ts';
import { readPicture } from '../../src/library/picture.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';

const work = vi.hoisted(() => ({ cellsRead: 0 }));
vi.mock('../../src/features/picture/cell.ts', async (original) => {
  const cell = await original();
  function readCell(pixels, box) {
    work.cellsRead++;
    return cell.readCell(pixels, box);
  }
  return { ...cell, readCell };
});

const PITCH = 21;

/** Black lines between cells that are full of coloured specks, so that no two look alike. */
function gridOfNoise(cellsPerSide) {
  const random = seededRandom(1);
  const side = cellsPerSide * PITCH;
  const specks = Array.from({ length: 100_000 }, () => [255 * random(), 255 * random(), 255 * random(), 255]);
  const data = new Uint8ClampedArray(4 * side * side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const speck = specks[((y >> 2) * side + (x >> 2)) % specks.length];
      data.set(x % PITCH && y % PITCH ? speck : [0, 0, 0, 255], 4 * (y * side + x));
    }
  }
  return { width: side, height: side, data };
}

test('a large grid of noise has no board, and is not read again on other lattices', () => {
  work.cellsRead = 0;
  expect(readPicture(gridOfNoise(70))).toBeUndefined();
  expect(work.cellsRead).toBeGreaterThan(60 * 60);
  expect(work.cellsRead).toBeLessThan(80 * 80);
});

test('noise that is marked out as a board is not named cell by cell, unless it is small', () => {
  const marked = (count) => {
    const box = { left: 0, top: 0, right: count * PITCH, bottom: count * PITCH };
    return readPicture(gridOfNoise(count), { box, rowCount: count, columnCount: count });
  };
  expect(marked(40)).toBeUndefined();
  expect(marked(9).rows).toHaveLength(9);
});

test('the largest board is read', () => {
  const random = seededRandom(1);
  const size = { rowCount: 100, columnCount: 100, mineCount: 2000 };
  const rows = playedRows(new MinesweeperModel({ random }), size, random);
  expect(readPicture(drawScreenshot(rows, SKINS.night, random, { pitch: 18, noise: 3 })).rows).toEqual(rows);
});

test('a board whose last line is lost in noise is in doubt', () => {
  const random = seededRandom(40);
  const size = { rowCount: 100, columnCount: 100, mineCount: 2000 };
  const rows = playedRows(new MinesweeperModel({ random }), size, random);
  const reading = readPicture(drawScreenshot(rows, SKINS.bevelled, random, { pitch: 24, noise: 16 }));
  expect([reading.rows[0].length, reading.isGridDoubtful]).toEqual([99, true]);
});
