// Writes the community's binary replays, byte by byte as their documents lay them out.
import { crc32, deflateRawSync } from 'node:zlib';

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

/** `transcodedFrom` makes it a conversion from another format, and in version 4 names the encoding. */
export function evfOf({ rowCount, columnCount, mines }, events, changes = {}) {
  const { version = 4, mode = 0, isFair = true, name = 'Ada', transcodedFrom } = changes;
  const isTranscoded = transcodedFrom !== undefined;
  const bits = Array(Math.ceil((rowCount * columnCount) / 8)).fill(0);
  for (const { row, column } of mines)
    bits[(row * columnCount + column) >> 3] |= 128 >> ((row * columnCount + column) & 7);
  const head = [
    version,
    (isFair ? 0x20 : 0) + (isTranscoded && version === 4 ? 0x08 : 0),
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
      'Program\0',
      name,
      `\0\0\0${PLAYED_AT * 1000}\0\0HU\0${version >= 2 ? 'device\0' : ''}`,
      bits,
      records,
      isTranscoded ? [255] : Array(33).fill(0),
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
    'Program\0',
    isTranscoded ? `Converter\0${transcodedFrom}\0` : '',
    name,
    '\0\0\0',
    [0, 1, 7],
    bits,
    [0, 1],
    'metric\0',
    records,
    [0, 0, 0],
  );
}

export function evfsOf(files, checksumLength = 32) {
  const games = files.map((file, index) =>
    bytesOf(`game ${index}\0`, be(file.length, 4), file, Array(checksumLength).fill(7)),
  );
  return bytesOf([0], be(checksumLength, 2), ...games);
}

export function rmvOf(
  { rowCount, columnCount, mines },
  events,
  { version = 2, flags = [], mode = 0, name = 'Ada', saysUtf8 = false } = {},
) {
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
    bytesOf([0, 2, Buffer.from(name).length], name, [6], 'secret'),
    [...be(PLAYED_AT / 1000, 4), columnCount, rowCount, ...list(mines)],
    list(flags),
    [0, 0, mode, 3, ...(version === 2 ? [0, 0, 16] : []), ...(saysUtf8 ? [1] : [])],
    ...(version === 2 ? [[0, 0]] : []),
    [...records, 17, 0, 0, 0],
    Array(18).fill(0),
  ];
  const lengths = sections.flatMap((section, index) => be(section.length, index === sections.length - 2 ? 4 : 2));
  return bytesOf('*rmv', be(version, 2), version === 2 ? [1, 5] : [], be(0, 4), lengths, ...sections);
}

/** `version` is 0.96, 0.97 or 2007. */
export function mvfOf({ rowCount, columnCount, mines }, events, { version = 2007, mode = 1, name = 'Ada' } = {}) {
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
    [5, 23, ...be(2021, 2), 17, 55, 44, 4, mode],
    Array(size === 6 ? 3 : 13).fill(0),
    [0],
    board(1),
    [Buffer.from(name).length],
    name,
    be(key, 2),
    be(samples.length, 3),
    records,
  );
}

/**
 * `statedSize` makes each entry lie about its size. `time` is its MS-DOS time, and `instant` a true one. `rawName`
 * replaces its name with bytes that are not marked as UTF-8.
 */
export function zipOf(files, changes = {}) {
  const { statedSize, time = [1980, 0, 0, 0, 0, 0], instant, rawName, isStored = false, isZip64 = false } = changes;
  const [year, month, day, hours, minutes, seconds] = time;
  const unknown = (number, length) => (isZip64 ? Array(length).fill(255) : le(number, length));
  const parts = [];
  const directory = [];
  let offset = 0;
  for (const [key, content] of Object.entries(files)) {
    const name = Buffer.from(rawName ?? key);
    const packed = isStored ? Buffer.from(content) : deflateRawSync(content);
    const size = statedSize ?? Buffer.from(content).length;
    const extra = bytesOf(
      isZip64 ? [1, 0, 16, 0, ...le(size, 8), ...le(packed.length, 8)] : [],
      instant ? [0x55, 0x54, 5, 0, 1, ...le(instant / 1000, 4)] : [],
    );
    const fields = bytesOf(
      [45, 0, 0, rawName ? 0 : 8, isStored ? 0 : 8, 0],
      le(hours * 2048 + minutes * 32 + seconds / 2, 2),
      le((year - 1980) * 512 + month * 32 + day, 2),
      le(crc32(Buffer.from(content)), 4),
      unknown(packed.length, 4),
      unknown(size, 4),
      le(name.length, 2),
      le(extra.length, 2),
    );
    directory.push(bytesOf('PK\x01\x02', [45, 0], fields, Array(10).fill(0), le(offset, 4), name, extra));
    parts.push(bytesOf('PK\x03\x04', fields, name, extra, packed));
    offset += parts.at(-1).length;
  }
  const list = Buffer.concat(directory);
  const count = directory.length;
  const end64 = bytesOf(
    ...[
      'PK\x06\x06',
      le(44, 8),
      [45, 0, 45, 0],
      le(0, 8),
      le(count, 8),
      le(count, 8),
      le(list.length, 8),
      le(offset, 8),
    ],
    ...['PK\x06\x07', le(0, 4), le(offset + list.length, 8), le(1, 4)],
  );
  const end = bytesOf(
    'PK\x05\x06',
    le(0, 4),
    unknown(count, 2),
    unknown(count, 2),
    le(list.length, 4),
    unknown(offset, 4),
    [0, 0],
  );
  return bytesOf(Buffer.concat(parts), list, isZip64 ? end64 : [], end);
}
