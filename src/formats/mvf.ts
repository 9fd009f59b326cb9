/**
 * MVF, Minesweeper Clone's replay. It holds samples of the mouse, and the events are the differences between them. From
 * 0.97 on a sample's bits are shuffled by a key; before that they are plain, and the file has no header.
 */

import type { SavedGame } from '../history/savedGame.ts';
import { PIXELS_PER_CELL } from '../history/trace.ts';
import type { MineLayout } from '../model/layout.ts';
import { ByteReader } from './ByteReader.ts';
import { readBoardAt } from './checks.ts';
import { FormatError } from './FormatError.ts';
import { type EventCode, MouseReplay } from './MouseReplay.ts';
import { playerName } from './printable.ts';
import { timeOf } from './stamp.ts';
import { decodeCodePage, oneCharacterPerByte } from './text.ts';

interface Sample {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  /** Whether the left, the right and the middle button are down. */
  readonly down: readonly number[];
}

const OLD_SIZES = ['8,8', '16,16', '30,16'];

export function isMvf(bytes: Uint8Array): boolean {
  return oneCharacterPerByte(bytes.subarray(0, 18)) === '\x11Minesweeper Clone';
}

/** The old kind begins as an MBF of one of three sizes does, and goes on with a first sample in its first second. */
export function resemblesOldMvf(bytes: Uint8Array): boolean {
  const first = 6 + 2 * (bytes[2] * 256 + bytes[3]);
  return (
    OLD_SIZES.includes(`${bytes[0]},${bytes[1]}`) &&
    bytes.length > first + 21 &&
    bytes[first] === 0 &&
    bytes[first + 2] < 8
  );
}

export function readMvf(bytes: Uint8Array): SavedGame {
  if (bytes[0] === 0 && bytes[1] === 0) return readShuffled(bytes, 7, false);
  if (!isMvf(bytes)) return readOld(bytes);
  const kind = oneCharacterPerByte(bytes.subarray(27, 28));
  if (!/[5-8]/.test(kind)) throw new FormatError(kind ? 'unknownFormat' : 'cutShort', {});
  const isLater = kind === '6' || kind === '7';
  return readShuffled(bytes, isLater ? 71 : 74, isLater);
}

/** `isLater`: of 2006 or 2007, and not 0.97. */
function readShuffled(bytes: Uint8Array, start: number, isLater: boolean): SavedGame {
  const reader = new ByteReader(bytes, start);
  const [month, day, year, hour, minute, second, , mode] = [1, 1, 2, 1, 1, 1, 1, 1].map((length) =>
    reader.number(length),
  );
  // The time and, in 0.97, five more figures.
  reader.skip(isLater ? 3 : 13);
  const questionMarks = reader.number() > 0;
  const layout = readBoardAt(bytes, reader, 1);
  const player = playerName(decodeCodePage(reader.bytes(reader.number())));
  const places = bitPlaces(reader.number(2), isLater ? 6 : 5);

  function* samples(): Generator<Sample> {
    for (let count = reader.number(3); count > 0; count--) {
      const sample = reader.bytes(places.length / 8);
      const field = (first: number, length: number): number => {
        let value = 0;
        for (let bit = 0; bit < length; bit++)
          value |= ((sample[places[first + bit] >> 3] >> (places[first + bit] & 7)) & 1) << bit;
        return value;
      };
      const down = [field(2, 1), field(0, 1), field(1, 1)];
      yield isLater
        ? { down, y: field(3, 11) - 32, x: field(14, 11) - 32, time: field(25, 22) }
        : { down, y: field(3, 9), x: field(12, 9), time: field(21, 7) * 10 + field(28, 10) * 1000 };
    }
  }
  const help = mode === 3 ? 'upk' : mode === 4 && 'cheat';
  return {
    ...gameOf(layout, questionMarks, samples()),
    ...(help && { mode: help }),
    player,
    date: timeOf([year, month, day, hour, minute, second]),
  };
}

/** Where each of a sample's bits is stored: the places of some digits that the key gives, sorted by those digits. */
function bitPlaces(key: number, byteCount: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const numbers = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)].slice(0, byteCount);
  const digits = numbers
    .map((number) =>
      String(Math.round(Math.abs(number) * 1e8))
        .padStart(8, '0')
        .slice(-8),
    )
    .join('');
  return Array.from(digits, (_, place) => place).sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

/** There is no count of the samples. The final time, and in most files a name, are found from the end. */
function readOld(bytes: Uint8Array): SavedGame {
  const reader = new ByteReader(bytes);
  const layout = readBoardAt(bytes, reader, 0);
  const questionMarks = reader.number(2) >= 256;
  const fromEnd = (count: number, length = 1): string =>
    oneCharacterPerByte(bytes.subarray(Math.max(bytes.length - count, 0)).subarray(0, length));
  const tail = !/\d/.test(fromEnd(1) + fromEnd(22)) ? 125 : fromEnd(13, 3) === '   ' ? 113 : 13;
  const end = bytes.length - tail;
  if (end < reader.offset) throw new FormatError('cutShort', { offset: bytes.length });
  const trailer = new ByteReader(bytes, end);
  const finalTime = trailer.number(2) * 1000 + trailer.number() * 10;

  function* samples(): Generator<Sample> {
    let last = { time: 0, x: -1, y: -1 };
    while (reader.offset + 8 <= end) {
      const [seconds, hundredths, buttons, x, y] = [1, 1, 1, 2, 2, 1].map((length) => reader.number(length));
      const time = seconds * 1000 + hundredths * 10;
      if (time < last.time || time > finalTime) break;
      last = { time, x, y };
      yield { ...last, down: [buttons & 1, buttons & 4, buttons & 2] };
    }
    yield { ...last, time: finalTime, down: [0, 0, 0] };
  }
  const player = tail > 13 ? playerName(decodeCodePage(trailer.bytes(100))) : undefined;
  return { ...gameOf(layout, questionMarks, samples()), player };
}

/** Of each sample, first the move, then the presses, then the releases. */
function gameOf(layout: MineLayout, questionMarks: boolean, samples: Iterable<Sample>): SavedGame {
  const replay = new MouseReplay(layout, { questionMarks, cellSize: PIXELS_PER_CELL });
  let before: Sample['down'] = [0, 0, 0];
  for (const { time, x, y, down } of samples) {
    const changed = (to: 'c' | 'r'): EventCode[] =>
      [...'lrm'].flatMap((button, index) =>
        !before[index] !== !down[index] && (down[index] ? 'c' : 'r') === to ? (`${button}${to}` as EventCode) : [],
      );
    for (const code of ['mv', ...changed('c'), ...changed('r')] as const)
      if (!replay.hasEnded) replay.play(time, code, x, y);
    before = down;
  }
  return replay.game;
}
