/**
 * AVF, Arbiter's replay: the level, the mines, a summary such as `[0|…|B28T4.07]`, the mouse events, and a trailer
 * with the player's name. Bytes of unknown meaning and length lie between the parts, so each has to be searched for.
 */
import type { SavedGame } from '../history/savedGame.ts';
import { PIXELS_PER_CELL } from '../history/trace.ts';
import { LEVELS } from '../model/settings.ts';
import { type BoardHeader, ByteReader, cutShort, readMineList } from './binary.ts';
import { decodeName, oneCharacterPerByte } from './encodings.ts';
import { checkMineCount, checkSize, FormatError } from './FormatError.ts';
import { type EventCode, MouseReplay } from './MouseReplay.ts';
import { playerName, readTimestamp } from './replayFields.ts';

const LEVEL_OFFSET = 5;
/** By the level's byte, from 3 on. Arbiter's Beginner is smaller than ours. */
const STANDARD_LEVELS = [{ rowCount: 8, columnCount: 8, mineCount: 10 }, LEVELS.intermediate, LEVELS.expert];
const SUMMARY = /\[[0-3]\|[^\]]{0,200}\]/;
/** In real files the summary begins a few dozen bytes after the mines. */
const SUMMARY_SEARCH_LENGTH = 10_000;
const QUESTION_MARKS_ON = 17;
const EVENT_LENGTH = 8;
const CODES: Partial<Record<number, EventCode>> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  9: 'rc',
  11: 'sc',
  17: 'rr',
  21: 'lr',
  33: 'mc',
  65: 'mr',
  145: 'rr',
  193: 'mr',
};
/** `cs=`, sixteen bytes that may hold anything, and a carriage return. */
const CHECKSUM_LENGTH = 20;

export function hasAvfLevel(bytes: Uint8Array): boolean {
  return bytes[LEVEL_OFFSET] >= 3 && bytes[LEVEL_OFFSET] <= 6;
}

/** The format has no signature, but other files are very unlikely to have the end of its summary. */
export function isAvf(bytes: Uint8Array): boolean {
  return hasAvfLevel(bytes) && /B\d{1,5}T\d{1,5}[.,]\d\d\]/.test(oneCharacterPerByte(bytes));
}

export function readAvf(bytes: Uint8Array, encoding: string): SavedGame {
  const header = readHeader(bytes);
  const reader = new ByteReader(bytes, header.listStart);
  const layout = readMineList(reader, header, (row, column) => ({ row: row - 1, column: column - 1 }));
  const text = oneCharacterPerByte(bytes);
  const summary = SUMMARY.exec(text.slice(reader.offset, reader.offset + SUMMARY_SEARCH_LENGTH));
  if (!summary) throw cutShort(bytes);
  const summaryStart = reader.offset + summary.index;
  const questionMarks = bytes[summaryStart - 2] === QUESTION_MARKS_ON;
  const expectedEvents = Math.ceil(bytes.length / EVENT_LENGTH);
  const replay = new MouseReplay(layout, { questionMarks, cellSize: PIXELS_PER_CELL, expectedEvents });
  const eventsEnd = playEvents(bytes, summaryStart + summary[0].length, replay);
  const player = readPlayer(bytes, text.indexOf('cs=', eventsEnd), encoding);
  return { ...replay.game, ...readTimestamp(summary[0]), player };
}

function readHeader(bytes: Uint8Array): BoardHeader & { listStart: number } {
  if (bytes.length < 10) throw cutShort(bytes);
  if (!hasAvfLevel(bytes)) throw new FormatError('unknownFormat', {});
  if (bytes[0] === 0) throw new FormatError('unsupported', { format: 'FreeSweeper AVF' });
  const level = STANDARD_LEVELS[bytes[LEVEL_OFFSET] - 3];
  if (level) return { ...level, listStart: 6 };
  const size = { rowCount: bytes[7] + 1, columnCount: bytes[6] + 1 };
  const mineCount = bytes[8] * 256 + bytes[9];
  checkSize(size, { offset: 6 });
  checkMineCount(size, mineCount, { offset: 8 });
  return { ...size, mineCount, listStart: 10 };
}

/** Returns the offset of the events' end. Their seconds count from 1, so a 1 marks the first event and a 0 the end. */
function playEvents(bytes: Uint8Array, from: number, replay: MouseReplay): number {
  let offset = from;
  while (offset < bytes.length && !(bytes[offset + 1] <= 1 && bytes[offset + 2] === 1)) offset++;
  for (; offset + EVENT_LENGTH <= bytes.length; offset += EVENT_LENGTH) {
    const seconds = bytes[offset + 6] * 256 + bytes[offset + 2];
    if (seconds === 0) return offset;
    if (replay.hasEnded) continue;
    const code = CODES[bytes[offset]];
    if (!code) throw new FormatError('badEvent', { offset });
    const x = bytes[offset + 1] * 256 + bytes[offset + 3];
    const y = bytes[offset + 5] * 256 + bytes[offset + 7];
    replay.play((seconds - 1) * 1000 + bytes[offset + 4] * 10, code, x, y);
  }
  throw cutShort(bytes);
}

/** The name is the last field but one, before the program's name. If another field is there, the file is cut short. */
function readPlayer(bytes: Uint8Array, checksumStart: number, encoding: string): string | undefined {
  const trailer = bytes.subarray(checksumStart + CHECKSUM_LENGTH);
  const fields = oneCharacterPerByte(trailer).trimEnd();
  const end = fields.lastIndexOf('\r');
  const name = decodeName(trailer.subarray(fields.slice(0, end).lastIndexOf('\r') + 1, end), encoding);
  if (checksumStart < 0 || end < 0 || /^(RealTime|Skin): /.test(name)) throw cutShort(bytes);
  return playerName(name);
}
