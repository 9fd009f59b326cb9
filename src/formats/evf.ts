/**
 * EVF, Metasweeper's replay, in versions 0.0 to 0.4: a header, some texts, a bit for each cell, and the events. Up to
 * 0.3 an event has its own time and place; in 0.4 it has the differences from the one before. EVFS is a list
 * of such files.
 */
import type { SavedGame } from '../history/savedGame.ts';
import type { MouseButton } from '../input/MouseButtons.ts';
import { ByteReader, cellsWhere } from './binary.ts';
import { decodeName, isEncoding, oneCharacterPerByte } from './encodings.ts';
import { checkMineCount, checkSize, FormatError } from './FormatError.ts';
import { namingGame, readGameSet } from './gameSet.ts';
import { type EventCode, MOUSE_CODES, MouseReplay } from './MouseReplay.ts';
import { type FileDate, instantOf, playerName, readMode, readTimestamp } from './replayFields.ts';

const LATEST_VERSION = 4;
// Bits of the header's second byte.
/** No help was used. */
const FAIR = 0x20;
/** The file was converted from another format. */
const TRANSCODED = 0x08;

// The event codes, besides MOUSE_CODES.
const INITIAL_FLAG = 8;
const PRESS_OTHER_BUTTON = 9;
/** The button goes down if it is up, and up if it is down. */
const TOGGLED_BUTTONS: Partial<Record<number, MouseButton>> = { 10: 'left', 11: 'right', 12: 'middle' };
const LAST_MOUSE_CODE = 12;
const NUMBER_METRIC = 200;
const TEXT_METRIC = 201;
const PAUSE = 255;

interface NameAndDate {
  readonly name: Uint8Array;
  /** Absent unless the header gives one. */
  readonly nameEncoding?: string;
  readonly date: FileDate;
}

type Play = (code: number, time: number, x: number, y: number) => void;

/** The format has no signature, but other files are very unlikely to have a mine count that matches their bits. */
export function isEvf(bytes: Uint8Array): boolean {
  try {
    return bytes[0] <= LATEST_VERSION && Boolean(readHeader(new ByteReader(bytes)));
  } catch {
    return false;
  }
}

/** A set has no signature either, but its first game is an EVF. */
export function isEvfs(bytes: Uint8Array): boolean {
  const nameEnd = bytes.indexOf(0, 3);
  return bytes[0] === 0 && nameEnd >= 0 && isEvf(bytes.subarray(nameEnd + 5));
}

export function readEvfs(bytes: Uint8Array, encoding: string): SavedGame[] {
  if (bytes[0] > 0) throw new FormatError('unsupported', { format: `EVFS 0.${bytes[0]}` });
  return readGameSet(filesInSet(bytes), (file) => readEvf(file, encoding));
}

/** After the version and the length of a checksum, each game has a name, a size, its EVF and a checksum. */
function* filesInSet(bytes: Uint8Array): Generator<Uint8Array> {
  const reader = new ByteReader(bytes, 1);
  const checksumLength = reader.number(2);
  if (reader.offset === bytes.length) throw new FormatError('empty', {});
  for (let number = 1; reader.offset < bytes.length; number++) {
    yield namingGame(number, () => {
      reader.untilZero();
      const file = reader.bytes(reader.number(4));
      reader.skip(checksumLength);
      return file;
    });
  }
}

export function readEvf(bytes: Uint8Array, encoding: string): SavedGame {
  if (bytes[0] > LATEST_VERSION) throw new FormatError('unsupported', { format: `EVF 0.${bytes[0]}` });
  const reader = new ByteReader(bytes);
  const { version, layout, cellSize, mode, isFair, name, nameEncoding, date } = readHeader(reader);
  const rules = readMode(mode, version < 3 ? 7 : 8);
  if (!isFair) rules.mode ??= 'cheat';
  // In real files the bit for question marks contradicts how the game was played, so it is ignored.
  const replay = new MouseReplay(layout, { questionMarks: false, cellSize });

  const play: Play = (code, time, x, y) => {
    if (replay.hasEnded) return;
    const event = mouseEventOf(code, replay);
    if (event) replay.play(time, event, x, y);
    else if (code !== INITIAL_FLAG) throw new FormatError('badEvent', { offset: reader.offset });
    else replay.placeInitialFlag({ row: Math.floor(y / cellSize), column: Math.floor(x / cellSize) });
  };
  if (version === 4) playRelativeEvents(reader, play);
  else playAbsoluteEvents(reader, play);
  // Up to 0.3 the last code says where the file is from: 0 for a recording, which is in UTF-8, and 255 for a conversion.
  const isOldRecording = version < 4 && bytes[reader.offset - 1] === 0;
  const player = playerName(decodeName(name, isOldRecording ? 'utf-8' : (nameEncoding ?? encoding)));
  return { ...replay.game, ...rules, ...date, player };
}

function readHeader(reader: ByteReader) {
  const version = reader.number();
  const summaryBits = reader.number();
  // From 0.3 on, a byte of settings.
  if (version >= 3) reader.skip(1);
  const { offset } = reader;
  const size = { rowCount: reader.number(), columnCount: reader.number() };
  const mineCount = reader.number(2);
  const cellSize = reader.number();
  const mode = reader.number(2);
  checkSize(size, { offset });
  checkMineCount(size, mineCount, { offset: offset + 2 });
  if (cellSize === 0) throw new FormatError('unknownFormat', {});
  const nameAndDate = readNameAndDate(reader, version, summaryBits);

  const mineBits = reader.bytes(Math.ceil((size.rowCount * size.columnCount) / 8));
  const mines = cellsWhere(size, (index) => (mineBits[index >> 3] & (128 >> (index & 7))) > 0);
  if (mines.length !== mineCount) {
    throw new FormatError('disagrees', { field: 'mines', stated: mineCount, found: mines.length, offset });
  }
  return { version, layout: { ...size, mines }, cellSize, mode, isFair: (summaryBits & FAIR) > 0, ...nameAndDate };
}

function readNameAndDate(reader: ByteReader, version: number, summaryBits: number): NameAndDate {
  const readTexts = (length: number): Uint8Array[] => Array.from({ length }, () => reader.untilZero());
  if (version < 4) {
    // After the 3BV and the time: program, player, two tags, start, end, country, and from 0.2 a device.
    reader.skip(5);
    const texts = readTexts(version < 2 ? 7 : 8);
    return { name: texts[1], date: readTimestamp(oneCharacterPerByte(texts[4])) };
  }
  // After the 3BV, the time and the country: start, end, program, how it was transcoded, player, two tags, device.
  reader.skip(8);
  const date = instantOf(reader.number(8) / 1000);
  reader.skip(8);
  const isTranscoded = (summaryBits & TRANSCODED) > 0;
  const texts = readTexts(isTranscoded ? 6 : 4);
  reader.skip(reader.number(2));
  if (!isTranscoded) return { name: texts[1], nameEncoding: 'utf-8', date };
  const label = oneCharacterPerByte(texts[2]);
  return { name: texts[3], nameEncoding: isEncoding(label) ? label : undefined, date };
}

function mouseEventOf(code: number, replay: MouseReplay): EventCode | undefined {
  if (code === PRESS_OTHER_BUTTON) return replay.isDown('left') ? 'rc' : 'lc';
  const button = TOGGLED_BUTTONS[code];
  if (button) return `${button[0]}${replay.isDown(button) ? 'r' : 'c'}` as EventCode;
  return MOUSE_CODES[code];
}

function playAbsoluteEvents(reader: ByteReader, play: Play): void {
  for (let code = reader.number(); code !== 0 && code !== 255; code = reader.number()) {
    play(code, reader.number(3), reader.number(2), reader.number(2));
  }
}

function playRelativeEvents(reader: ByteReader, play: Play): void {
  // The names of the metrics come first.
  for (let count = reader.number(2); count > 0; count--) reader.untilZero();
  let time = 0;
  let x = 0;
  let y = 0;
  for (let code = reader.number(); code !== 0; code = reader.number()) {
    time += reader.number(code === PAUSE ? 2 : 1);
    const isGameState = code >= 81 && code <= 99;
    const isCellLook = code >= 100 && code <= 121;
    if (code <= LAST_MOUSE_CODE) {
      x += reader.signed16();
      y += reader.signed16();
      play(code, time, x, y);
    } else if (isCellLook) reader.skip(2);
    else if (code === NUMBER_METRIC) reader.skip(10);
    else if (code === TEXT_METRIC) {
      reader.skip(2);
      reader.untilZero();
    } else if (code !== PAUSE && !isGameState) throw new FormatError('badEvent', { offset: reader.offset - 2 });
  }
}
