// Writes the community's binary replays, byte by byte as their documents lay them out.
import { deflateRawSync } from 'node:zlib';

const be = (number, length) =>
  Array.from({ length }, (_, index) => Number((BigInt(number) >> BigInt(8 * (length - 1 - index))) & 255n));
const le = (number, length) => be(number, length).reverse();
const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const CODES = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5, mc: 6, mr: 7, other: 9, toggleLeft: 10 };
export const PLAYED_AT = Date.UTC(2021, 4, 23, 17, 55, 44);

/** A game as mouse events of 16-pixel cells: `[milliseconds, name, x, y]`. Its times are in hundredths. */
export function eventsOf({ moves }) {
  const clicks = { open: ['lc', 'lr'], mark: ['rc', 'rr'], chord: ['mc', 'mr'] };
  return moves.flatMap(({ kind, row, column, time }) =>
    ['mv', 'mv', ...clicks[kind]].map((name) => [time - (time % 10), name, column * 16 + 8, row * 16 + 8]),
  );
}

export function evfOf({ rowCount, columnCount, mines }, events, { version = 4, mode = 0 } = {}) {
  const bits = Array(Math.ceil((rowCount * columnCount) / 8)).fill(0);
  for (const { row, column } of mines)
    bits[(row * columnCount + column) >> 3] |= 128 >> ((row * columnCount + column) & 7);
  const head = [
    version,
    0,
    ...(version >= 3 ? [0] : []),
    rowCount,
    columnCount,
    ...be(mines.length, 2),
    32,
    ...be(mode, 2),
    0,
    0,
  ];
  if (version < 4) {
    const records = events.flatMap(([time, name, x, y]) => [
      CODES[name],
      ...be(time, 3),
      ...be(2 * x, 2),
      ...be(2 * y, 2),
    ]);
    return bytesOf(
      head,
      [0, 0, 0],
      `Program\0Ada\0\0\0${PLAYED_AT * 1000}\0\0HU\0${version >= 2 ? 'device\0' : ''}`,
      bits,
      records,
      [255],
    );
  }
  const records = events.flatMap(([time, name, x, y], index) => {
    const [before, , fromX, fromY] = events[index - 1] ?? [0, '', 0, 0];
    // A pause, and a cell's look, stand before each event.
    return [
      255,
      ...be(time - before, 2),
      100,
      0,
      0,
      0,
      CODES[name],
      0,
      ...be(2 * (x - fromX), 2),
      ...be(2 * (y - fromY), 2),
    ];
  });
  return bytesOf(
    head,
    [0, 0, 0, 0],
    'HU',
    be(PLAYED_AT * 1000, 8),
    be(0, 8),
    'Program\0Ada\0\0\0',
    [0, 1, 7],
    bits,
    [0, 1],
    'metric\0',
    records,
    [0, 0, 0],
  );
}

export function rmvOf({ rowCount, columnCount, mines }, events, { version = 2, flags = [] } = {}) {
  const list = (cells) => [...be(cells.length, 2), ...cells.flatMap(({ row, column }) => [column, row])];
  const [dx, dy] = version === 1 ? [12, 56] : [0, 0];
  const records = events.flatMap(([time, name, x, y]) => [
    CODES[name],
    ...be(time, 3),
    0,
    ...be(x + dx, 2),
    ...be(y + dy, 2),
    9,
    0,
    0,
  ]);
  const sections = [
    ...(version === 1 ? ['\nNICK:secret#\n'] : []),
    'Vienna',
    bytesOf([0, 2, 3], 'Ada', [6], 'secret'),
    [...be(PLAYED_AT / 1000, 4), columnCount, rowCount, ...list(mines)],
    list(flags),
    [0, 0, 0, 3, ...(version === 2 ? [0, 0, 16] : [])],
    ...(version === 2 ? [[0, 0]] : []),
    [...records, 17, 0, 0, 0],
    Array(18).fill(0),
  ];
  const lengths = sections.flatMap((section, index) => be(section.length, index === sections.length - 2 ? 4 : 2));
  return bytesOf('*rmv', be(version, 2), version === 2 ? [1, 5] : [], be(0, 4), lengths, ...sections);
}

/** `version` is 0.96, 0.97 or 2007. */
export function mvfOf({ rowCount, columnCount, mines }, events, { version = 2007 } = {}) {
  const down = { l: 0, r: 0, m: 0 };
  const samples = events.map(([time, [button, way], x, y]) => {
    if (way !== 'v') down[button] = Number(way === 'c');
    return { time, x, y, ...down };
  });
  const board = (first) => [
    columnCount,
    rowCount,
    ...be(mines.length, 2),
    ...mines.flatMap(({ row, column }) => [column + first, row + first]),
  ];
  const clock = (time, length) => [...be(Math.floor(time / 1000), length), (time % 1000) / 10];
  if (version === 0.96) {
    const records = samples.flatMap(({ time, x, y, l, m, r }) => [
      ...clock(time, 1),
      l + 2 * m + 4 * r,
      ...be(x, 2),
      ...be(y, 2),
      0,
    ]);
    return bytesOf(board(0), [0, 0], records, clock(samples.at(-1).time, 2), 'Ada'.padEnd(122));
  }
  const { sqrt, sin, cos } = Math;
  const [key, size] = [1234, version === 2007 ? 6 : 5];
  const [c, d] = [sqrt(sqrt(key) + 1000), sqrt(sqrt(key + 1000) + 1000)];
  const numbers = [cos(c + 1000), sin(sqrt(sqrt(key + 1000))), cos(c), sin(sqrt(sqrt(key)) + 1000), cos(d), sin(d)];
  const digits = numbers
    .slice(0, size)
    .map((number) => Math.abs(number).toFixed(8).slice(2))
    .join('');
  const places = [...'0123456789'].flatMap((digit) =>
    [...digits].flatMap((each, place) => (each === digit ? place : [])),
  );
  const records = samples.flatMap(({ time, x, y, l, m, r }) => {
    const rest =
      size === 6
        ? y + 32 + (x + 32) * 2 ** 11 + time * 2 ** 22
        : y + x * 2 ** 9 + ((time % 1000) / 10) * 2 ** 18 + Math.floor(time / 1000) * 2 ** 25;
    const plain = r + 2 * m + 4 * l + 8 * rest;
    return le(
      places.reduce((sum, place, bit) => sum + (Math.floor(plain / 2 ** bit) % 2) * 2 ** place, 0),
      size,
    );
  });
  const head = `${'\x11Minesweeper Clone'.padEnd(27)}${size === 6 ? 7 : 5}`.padEnd(size === 6 ? 71 : 74);
  return bytesOf(
    head,
    [5, 23, ...be(2021, 2), 17, 55, 44, 4, 1],
    Array(size === 6 ? 3 : 13).fill(0),
    [0],
    board(1),
    [3],
    'Ada',
    be(key, 2),
    be(samples.length, 3),
    records,
  );
}

/** `statedSize` makes each entry lie about its size. */
export function zipOf(files, { statedSize = undefined } = {}) {
  const [parts, directory] = [[], []];
  for (const [name, content] of Object.entries(files)) {
    const packed = deflateRawSync(content);
    const fields = [
      20,
      0,
      0,
      0,
      8,
      0,
      ...Array(8).fill(0),
      ...le(packed.length, 4),
      ...le(statedSize ?? content.length, 4),
      ...le(Buffer.byteLength(name), 2),
      0,
      0,
    ];
    directory.push(bytesOf('PK\x01\x02', [20, 0], fields, Array(10).fill(0), le(bytesOf(...parts).length, 4), name));
    parts.push(bytesOf('PK\x03\x04', fields, name, packed));
  }
  const end = [
    0,
    0,
    0,
    0,
    ...le(directory.length, 2),
    ...le(directory.length, 2),
    ...le(bytesOf(...directory).length, 4),
    ...le(bytesOf(...parts).length, 4),
    0,
    0,
  ];
  return bytesOf(...parts, ...directory, 'PK\x05\x06', end);
}
