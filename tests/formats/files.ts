import { FormatError } from '../../src/formats/FormatError.ts';
import { readContent } from '../../src/formats/files.ts';
import { startPractice } from '../../src/formats/practice.ts';
import { randomPlacer } from '../../src/model/options.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';

export const read = (content, name, options) => readContent(Buffer.from(content), name, options);
export const textOf = (bytes) => Buffer.from(bytes).toString();

/** The code and the details with which a file is refused. */
export function refusalOf(content, name) {
  try {
    return { accepted: read(content, name) };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return { code: error.code, ...error.details };
  }
}

/** A replay on rows such as `*.. ...`, with the given event lines. */
export function rawvfOf(picture, events, header = []) {
  return [...header, 'Board:', ...picture.replaceAll('.', '0').split(' '), 'Events:', ...events, ''].join('\n');
}

/** An AVF file. An event is `[milliseconds, code, x, y]`; `level` is 3 to 5, or 6 for a custom board. */
export function avfOf({ rowCount, columnCount, mines }, events, changes = {}) {
  const {
    version = 52,
    level = 6,
    marks = false,
    name = 'Ada',
    stamp = '[3|W4H4M7|1.2.2020.03:04:05:0006|1.03:04:09:0006|B9T99.00]',
  } = changes;
  const { fields = 'RealTime: 98.00\rSkin: 3.1\r' } = changes;
  const pair = (number) => [number >> 8, number & 255];
  const record = ([time, code, x, y]) => {
    const [seconds, across, down] = [Math.floor(time / 1000) + 1, x, y].map(pair);
    return [code, across[0], seconds[1], across[1], (time % 1000) / 10, down[0], seconds[0], down[1]];
  };
  const parts = [
    [version, 9, 9, 9, 9, level],
    level === 6 ? [columnCount - 1, rowCount - 1, ...pair(mines.length)] : [],
    mines.flatMap(({ row, column }) => [row + 1, column + 1]),
    // A lone bracket before the stamp and a carriage return in the checksum are traps that real files hold.
    [7, 0x5b, 7, marks ? 17 : 127, 7],
    stamp,
    [4, 4, 9, 7],
    events.flatMap(record),
    Array(8).fill(0),
    `cs=${'\r'.repeat(17)}${fields}`,
    name,
    '\rMinesweeper Arbiter 0.52.3',
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

export function randomLayout(seed, longestSide = 12) {
  const random = seededRandom(seed);
  const upTo = (max) => 1 + Math.floor(random() * max);
  const [rowCount, columnCount] = [upTo(longestSide), upTo(longestSide - 1) + 1];
  const cellCount = rowCount * columnCount;
  const cells = Array.from({ length: cellCount }, (_, at) => ({
    row: Math.floor(at / columnCount),
    column: at % columnCount,
  }));
  const mines = new Set(randomPlacer(random)(cells, upTo((cellCount - 1) * random() ** 2)));
  return { rowCount, columnCount, mines: cells.filter((cell) => mines.has(cell)) };
}

/** A game of opens, chords, marks and switches of the question mark, by a player who seldom hits a mine. */
export function randomGame(seed) {
  const random = seededRandom(seed + 1);
  const below = (max) => Math.floor(random() * max);
  let time = 0;
  const practice = startPractice(randomLayout(seed), { questionMarks: random() < 0.5, now: () => time });
  const { model, actions } = practice;
  for (let left = below(120); left > 0; left--) {
    const [row, column] = [below(model.rowCount), below(model.columnCount)];
    time += below(1500);
    if (random() < 0.1) model.options.questionMarks = !model.options.questionMarks;
    if (random() < (model.getCell(row, column).mined ? 0.95 : 0.15)) actions.onRightClick(row, column);
    else actions.onLeftClick(row, column);
  }
  return practice;
}
