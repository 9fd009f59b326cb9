// Draws screenshots of made-up Minesweepers, for the picture reader's tests and benchmark.
import { coverage, drawGlyph } from './glyph-art.js';

const grey = (level) => [level, level, level];
const COLOURED = [
  [20, 60, 220],
  [10, 130, 40],
  [210, 30, 30],
  [30, 20, 120],
  [120, 20, 20],
  [0, 125, 125],
  grey(10),
  grey(90),
];

/** `closed` and `open` give a cell's colour at a point, which runs from 0 to 1 across and down it. */
export const SKINS = {
  bevelled: {
    page: grey(200),
    inks: COLOURED,
    font: { weight: 0.22, width: 0.75 },
    closed: (x, y) => (Math.min(x, y, 1 - x, 1 - y) > 0.12 ? grey(200) : grey(x + y < 1 ? 250 : 120)),
    open: (x, y) => grey(Math.min(x, y) < 0.06 ? 130 : 200),
  },
  night: {
    page: [15, 18, 30],
    inks: Array(8).fill(grey(235)),
    font: { weight: 0.11, width: 0.55 },
    closed: (x, y) => (Math.min(x, y, 1 - x, 1 - y) > 0.06 ? [70, 90, 150] : [15, 18, 30]),
    open: (x, y) => (Math.min(x, y, 1 - x, 1 - y) > 0.06 ? [38, 42, 55] : [15, 18, 30]),
  },
  chequered: {
    page: [60, 50, 80],
    inks: COLOURED,
    font: { weight: 0.16, width: 0.6 },
    closed: (_x, _y, isOdd) => (isOdd ? [235, 150, 90] : [245, 165, 105]),
    open: (_x, _y, isOdd) => (isOdd ? [225, 235, 240] : [240, 247, 250]),
  },
};
const SHAPE_OF = { F: 'flag', '*': 'mine' };

/**
 * Rows of `#`, `F`, `*` and digits. By default the board has a margin of two cells. A smaller picture cuts it off.
 * A skin may have a `glyphSize` and a `glyphCentre`, as shares of a cell, `writesZero`, and an `empty` face.
 * Its `surround` gives the colour at a point outside the board, which is measured in cells from the top left corner.
 */
export function drawScreenshot(rows, skin, random, options = {}) {
  const { pitch = 28, left = 2 * pitch, top = 2 * pitch, noise = 0 } = options;
  const { width = Math.round(2 * left + rows[0].length * pitch), height = Math.round(2 * top + rows.length * pitch) } =
    options;
  const {
    glyphSize = 0.8,
    glyphCentre = 0.5,
    surround = () => skin.page,
    empty = skin.open,
    writesZero = false,
  } = skin;
  const side = Math.round(glyphSize * pitch);
  const glyphs = {};
  for (const sign of writesZero ? '012345678F*' : '12345678F*') {
    const style = sign in SHAPE_OF ? { variant: sign === 'F' ? 2 : 1, width: 1 } : { variant: 1, ...skin.font };
    glyphs[sign] = coverage(drawGlyph(SHAPE_OF[sign] ?? sign, random, style), side);
  }

  function colourAt(x, y) {
    const row = Math.floor((y - top) / pitch);
    const column = Math.floor((x - left) / pitch);
    const sign = rows[row]?.[column];
    if (!sign) return surround((x - left) / pitch, (y - top) / pitch);
    const across = (x - left) / pitch - column;
    const down = (y - top) / pitch - row;
    const faceAt = { '#': skin.closed, F: skin.closed, 0: empty }[sign] ?? skin.open;
    const face = faceAt(across, down, (row + column) % 2 === 1);
    const [glyphX, glyphY] = [across, down].map((share) => Math.floor((share - glyphCentre) * pitch + side / 2));
    const cover = (glyphX >= 0 && glyphX < side && glyphs[sign]?.[glyphY * side + glyphX]) || 0;
    const ink = skin.inks[sign - 1] ?? skin.inks[sign === 'F' ? 2 : 6];
    return face.map((value, channel) => value + cover * (ink[channel] - value));
  }

  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const grain = noise && noise * (2 * random() - 1);
    const colour = colourAt((pixel % width) + 0.5, Math.floor(pixel / width) + 0.5);
    for (const [channel, value] of colour.entries()) data[4 * pixel + channel] = value + grain;
  }
  return { width, height, data };
}

/** The rows of a game in progress on an unstarted model. Some of the mines beside its numbers are flagged. */
export function playedRows(model, { rowCount, columnCount, mineCount }, random) {
  model.startGame(rowCount, columnCount, mineCount);
  model.openCell(rowCount >> 1, columnCount >> 1);
  for (const { row, column, mined } of model.getRows().flat()) {
    if (!mined && column < 0.6 * columnCount && random() < 0.7) model.openCell(row, column);
  }
  const signOf = ({ state, counter, mined, column }) => {
    if (state === 'opened') return counter;
    return mined && column < columnCount / 2 && random() < 0.5 ? 'F' : '#';
  };
  return model.getRows().map((cells) => cells.map(signOf).join(''));
}
