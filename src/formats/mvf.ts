/**
 * MVF, Minesweeper Clone's replay. It holds samples of the mouse, and the events are the differences between them. From
 * 0.97 on a sample's bits are shuffled by a key; before that they are plain, and the file has no header.
 */
import type { SavedGame } from '../history/savedGame.ts';
import { PIXELS_PER_CELL } from '../history/trace.ts';
import type { MineLayout } from '../model/layout.ts';
import { ByteReader, cutShort, readBoardHeader, readMineList } from './binary.ts';
import { decodeName, oneCharacterPerByte } from './encodings.ts';
import { FormatError } from './FormatError.ts';
import { type EventCode, MouseReplay } from './MouseReplay.ts';
import { playerName, wallTimeOf } from './replayFields.ts';

interface Sample {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  /** Whether the left, the right and the middle button are down. */
  readonly down: readonly number[];
}

const OLD_SIZES = ['8,8', '16,16', '30,16'];
const MODES: Partial<Record<number, SavedGame['mode']>> = { 3: 'upk', 4: 'cheat' };
/** In the order of a sample's `down`. */
const PRESSES: readonly EventCode[] = ['lc', 'rc', 'mc'];
const RELEASES: readonly EventCode[] = ['lr', 'rr', 'mr'];

export function isMvf(bytes: Uint8Array): boolean {
  return oneCharacterPerByte(bytes.subarray(0, 18)) === '\x11Minesweeper Clone';
}

/** A file from before 0.97 begins like an MBF of one of three sizes, followed by a sample from the first second. */
export function resemblesOldMvf(bytes: Uint8Array): boolean {
  const first = 6 + 2 * (bytes[2] * 256 + bytes[3]);
  return (
    OLD_SIZES.includes(`${bytes[0]},${bytes[1]}`) &&
    bytes.length > first + 21 &&
    bytes[first] === 0 &&
    bytes[first + 2] < 8
  );
}

export function readMvf(bytes: Uint8Array, encoding: string): SavedGame {
  if (bytes[0] === 0 && bytes[1] === 0) return readShuffled(bytes, 7, false, encoding);
  if (!isMvf(bytes)) return readOld(bytes, encoding);
  const kind = oneCharacterPerByte(bytes.subarray(27, 28));
  if (!/[5-8]/.test(kind)) throw new FormatError(kind ? 'unknownFormat' : 'cutShort', {});
  const isAfter097 = kind === '6' || kind === '7';
  return readShuffled(bytes, isAfter097 ? 71 : 74, isAfter097, encoding);
}

/** The versions after 0.97 are those of 2006 and 2007. */
function readShuffled(bytes: Uint8Array, start: number, isAfter097: boolean, encoding: string): SavedGame {
  const reader = new ByteReader(bytes, start);
  const month = reader.number();
  const day = reader.number();
  const year = reader.number(2);
  const date = wallTimeOf([year, month, day, ...reader.bytes(3)]);
  // The level.
  reader.skip(1);
  const mode = MODES[reader.number()];
  // The time and, in 0.97, five more figures.
  reader.skip(isAfter097 ? 3 : 13);
  const questionMarks = reader.number() > 0;
  const layout = readMineList(reader, readBoardHeader(reader), (column, row) => ({ row: row - 1, column: column - 1 }));
  const player = playerName(decodeName(reader.bytes(reader.number()), encoding));
  const places = bitPlaces(reader.number(2), isAfter097 ? 6 : 5);

  function* samples(): Generator<Sample> {
    for (let count = reader.number(3); count > 0; count--) {
      const sample = reader.bytes(places.length / 8);
      const field = (first: number, length: number): number => {
        let value = 0;
        for (let bit = 0; bit < length; bit++) {
          const place = places[first + bit];
          value |= ((sample[place >> 3] >> (place & 7)) & 1) << bit;
        }
        return value;
      };
      const down = [field(2, 1), field(0, 1), field(1, 1)];
      yield isAfter097
        ? { down, y: field(3, 11) - 32, x: field(14, 11) - 32, time: field(25, 22) }
        : { down, y: field(3, 9), x: field(12, 9), time: field(21, 7) * 10 + field(28, 10) * 1000 };
    }
  }
  return { ...gameOf(layout, questionMarks, samples()), ...(mode && { mode }), ...date, player };
}

/** Where each of a sample's bits is stored. The key yields a digit for each place, and places are sorted by digit. */
function bitPlaces(key: number, byteCount: number): number[] {
  const { sqrt, sin, cos } = Math;
  const a = sqrt(key);
  const b = sqrt(key + 1000);
  const c = sqrt(a + 1000);
  const d = sqrt(b + 1000);
  const numbers = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)].slice(0, byteCount);
  const digitsOf = (number: number): string => String(Math.round(Math.abs(number) * 1e8)).padStart(8, '0');
  const digits = numbers.map((number) => digitsOf(number).slice(-8)).join('');
  return Array.from(digits, (_, place) => place).sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

/** Before 0.97, the samples are not counted. They end at a trailer with the final time and, in most files, a name. */
function readOld(bytes: Uint8Array, encoding: string): SavedGame {
  const reader = new ByteReader(bytes);
  const layout = readMineList(reader, readBoardHeader(reader));
  const questionMarks = reader.number(2) >= 256;
  const trailerLength = oldTrailerLength(bytes);
  const end = bytes.length - trailerLength;
  if (end < reader.offset) throw cutShort(bytes);
  const trailer = new ByteReader(bytes, end);
  const finalTime = trailer.number(2) * 1000 + trailer.number() * 10;

  function* samples(): Generator<Sample> {
    let last = { time: 0, x: -1, y: -1 };
    while (reader.offset + 8 <= end) {
      const time = reader.number() * 1000 + reader.number() * 10;
      const buttons = reader.number();
      const x = reader.number(2);
      const y = reader.number(2);
      reader.skip(1);
      if (time < last.time || time > finalTime) break;
      last = { time, x, y };
      yield { ...last, down: [buttons & 1, buttons & 4, buttons & 2] };
    }
    yield { ...last, time: finalTime, down: [0, 0, 0] };
  }
  const player = trailerLength > 13 ? playerName(decodeName(trailer.bytes(100), encoding)) : undefined;
  return { ...gameOf(layout, questionMarks, samples()), player };
}

/** The trailer has one of three lengths, told apart by where it has digits and spaces. */
function oldTrailerLength(bytes: Uint8Array): number {
  const fromEnd = (count: number, length = 1): string =>
    oneCharacterPerByte(bytes.subarray(Math.max(bytes.length - count, 0)).subarray(0, length));
  if (!/\d/.test(fromEnd(1) + fromEnd(22))) return 125;
  return fromEnd(13, 3) === '   ' ? 113 : 13;
}

/** Turns each sample into a move, then the presses, then the releases. */
function gameOf(layout: MineLayout, questionMarks: boolean, samples: Iterable<Sample>): SavedGame {
  const replay = new MouseReplay(layout, { questionMarks, cellSize: PIXELS_PER_CELL });
  let before: Sample['down'] = [0, 0, 0];
  for (const { time, x, y, down } of samples) {
    const presses = PRESSES.filter((_, button) => down[button] && !before[button]);
    const releases = RELEASES.filter((_, button) => !down[button] && before[button]);
    for (const code of ['mv', ...presses, ...releases] as const) {
      if (!replay.hasEnded) replay.play(time, code, x, y);
    }
    before = down;
  }
  return replay.game;
}
