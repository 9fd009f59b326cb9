/**
 * EVF, Metasweeper's replay, in versions 0.0 to 0.4: a header, some texts, a bit for each cell, and the events. Up to 0.3
 * an event has its own time and place; in 0.4 it has the differences from the one before.
 */

import type { SavedGame } from '../history/savedGame.ts';
import type { MouseButton } from '../input/MouseButtons.ts';
import type { MineLayout } from '../model/layout.ts';
import { ByteReader } from './ByteReader.ts';
import { checkMineCount, checkSize } from './checks.ts';
import { FormatError } from './FormatError.ts';
import { type EventCode, MouseReplay } from './MouseReplay.ts';
import { MOUSE_CODES, readMode } from './modes.ts';
import { playerName } from './printable.ts';
import { plausibleTime, readStamp } from './stamp.ts';
import { decodeCodePage } from './text.ts';

const TRANSCODED = 0x08;
const [EARLY_FLAG, OTHER_BUTTON, LAST_MOUSE_CODE, PAUSE] = [8, 9, 12, 255];
/** By code, from 10 on: the button that goes down if it is up, and up if it is down. */
const TOGGLED: readonly MouseButton[] = ['left', 'right', 'middle'];

type Play = (code: number, time: number, x: number, y: number) => void;

/** The format has no signature, but a header whose mine count is that of its bits is as good as one. */
export function isEvf(bytes: Uint8Array): boolean {
  try {
    return bytes[0] <= 4 && Boolean(readHeader(new ByteReader(bytes)));
  } catch {
    return false;
  }
}

export function readEvf(bytes: Uint8Array): SavedGame {
  if (bytes[0] > 4) throw new FormatError('unsupported', { format: `EVF 0.${bytes[0]}` });
  const reader = new ByteReader(bytes);
  const { version, layout, cellSize, mode, ...facts } = readHeader(reader);
  const rules = readMode(mode, version < 3 ? 7 : 8);
  // Real files have the bit for question marks one way and are played the other, so none are assumed.
  const replay = new MouseReplay(layout, { questionMarks: false, cellSize });

  const play: Play = (code, time, x, y) => {
    if (replay.hasEnded) return;
    const toggled = code === OTHER_BUTTON ? (replay.isDown('left') ? 'right' : 'left') : TOGGLED[code - 10];
    const name = toggled
      ? (`${toggled[0]}${replay.isDown(toggled) && code !== OTHER_BUTTON ? 'r' : 'c'}` as EventCode)
      : MOUSE_CODES[code];
    if (name) replay.play(time, name, x, y);
    else if (code === EARLY_FLAG) replay.flagEarly({ row: Math.floor(y / cellSize), column: Math.floor(x / cellSize) });
    else throw new FormatError('badEvent', { offset: reader.offset });
  };
  if (version === 4) playDifferences(reader, play);
  else
    for (let code = reader.number(); code !== 0 && code !== 255; code = reader.number())
      play(code, reader.number(3), reader.number(2), reader.number(2));
  return { ...replay.game, ...rules, ...facts };
}

function readHeader(reader: ByteReader) {
  const [version, summary] = [reader.number(), reader.number()];
  reader.skip(Number(version >= 3));
  const { offset } = reader;
  const [rowCount, columnCount, mineCount, cellSize, mode] = [1, 1, 2, 1, 2].map((length) => reader.number(length));
  checkSize({ rowCount, columnCount }, { offset });
  checkMineCount({ rowCount, columnCount }, mineCount, { offset: offset + 2 });
  if (cellSize === 0) throw new FormatError('unknownFormat', {});
  const texts = (count: number): string[] => Array.from({ length: count }, () => decodeCodePage(reader.untilZero()));
  let [name, date]: [string?, number?] = [];
  if (version < 4) {
    // After the 3BV and the time: program, player, two tags, start, end, country, and from 0.2 a device.
    reader.skip(5);
    const fields = texts(version < 2 ? 7 : 8);
    [name, date] = [fields[1], readStamp(fields[4])];
  } else {
    // After the 3BV, the time and the country: start, end, program, how it was transcoded, player, two tags, device.
    reader.skip(8);
    date = plausibleTime(reader.number(8) / 1000);
    reader.skip(8);
    name = texts(summary & TRANSCODED ? 6 : 4).at(-3);
    reader.skip(reader.number(2));
  }

  const bits = reader.bytes(Math.ceil((rowCount * columnCount) / 8));
  const mines = Array.from({ length: rowCount * columnCount }, (_, cell) => cell)
    .filter((cell) => bits[cell >> 3] & (128 >> (cell & 7)))
    .map((cell) => ({ row: Math.floor(cell / columnCount), column: cell % columnCount }));
  if (mines.length !== mineCount)
    throw new FormatError('disagrees', { field: 'mines', stated: mineCount, found: mines.length, offset });
  const layout: MineLayout = { rowCount, columnCount, mines };
  return { version, layout, cellSize, mode, date, player: playerName(name) };
}

function playDifferences(reader: ByteReader, play: Play): void {
  for (let metrics = reader.number(2); metrics > 0; metrics--) reader.untilZero();
  let [time, x, y] = [0, 0, 0];
  for (let code = reader.number(); code !== 0; code = reader.number()) {
    time += reader.number(code === PAUSE ? 2 : 1);
    if (code <= LAST_MOUSE_CODE) {
      x += reader.signed16();
      y += reader.signed16();
      play(code, time, x, y);
    }
    // The rest tell of the game's state, of a cell's look, or of a metric in a number or a text.
    else if ((code >= 100 && code <= 121) || code === 200) reader.skip(code === 200 ? 10 : 2);
    else if (code === 201) {
      reader.skip(2);
      reader.untilZero();
    } else if (code !== PAUSE && !(code >= 81 && code <= 99))
      throw new FormatError('badEvent', { offset: reader.offset - 2 });
  }
}
