/** RMV, Viennasweeper's replay, in versions 1 and 2: the lengths of its sections, and then the sections. */
import type { SavedGame } from '../history/savedGame.ts';
import { PIXELS_PER_CELL } from '../history/trace.ts';
import { ByteReader, readBoardHeader, readMineList } from './binary.ts';
import { decodeName, oneCharacterPerByte } from './encodings.ts';
import { FormatError } from './FormatError.ts';
import { MOUSE_CODES, MouseReplay } from './MouseReplay.ts';
import { instantOf, playerName, readMode } from './replayFields.ts';

const SECTIONS = {
  1: ['result', 'program', 'player', 'board', 'flags', 'properties', 'events', 'checksum'],
  2: ['program', 'player', 'board', 'flags', 'properties', 'extensions', 'events', 'checksum'],
} as const;
/** Version 1 measures from the corner of the window. This is where the board begins in it. */
const BOARD_CORNER = { x: 12, y: 56 };
const SHORT_MOVE = 28;
const GAME_OVER_CODES = [15, 16, 17];

export function isRmv(bytes: Uint8Array): boolean {
  return oneCharacterPerByte(bytes.subarray(0, 5)) === '*rmv\0';
}

export function readRmv(bytes: Uint8Array, encoding: string): SavedGame {
  const head = new ByteReader(bytes, 4);
  const version = head.number(2);
  if (version !== 1 && version !== 2) throw new FormatError('unsupported', { format: `RMV ${version}` });
  // The program, in version 2; and the file's size, which real files get wrong.
  head.skip(version === 2 ? 6 : 4);
  const lengths = new Map(SECTIONS[version].map((name) => [name, head.number(name === 'events' ? 4 : 2)]));
  // The checksum is not read, and may be missing.
  lengths.delete('checksum');
  const sections: Record<string, ByteReader> = {};
  for (const [name, length] of lengths) {
    const start = head.offset;
    head.skip(length);
    sections[name] = new ByteReader(bytes.subarray(0, head.offset), start);
  }
  const { player, board, flags, properties, events } = sections;

  // The fields after the name can hold a tournament's secret keys, and are never read.
  const name = player.bytes(player.number(2) > 0 ? player.number() : 0);
  const date = instantOf(board.number(4) * 1000);
  const layout = readMineList(board, readBoardHeader(board));
  const settings = properties.bytes(version === 2 ? 7 : 4);
  const rules = readMode(settings[2], properties.offset);
  // Version 2 is always in UTF-8. Version 1 may say so in a fifth property.
  const isUtf8 = version === 2 || (lengths.get('properties') !== 4 && properties.number() > 0);
  const replay = new MouseReplay(layout, { questionMarks: settings[0] > 0, cellSize: settings[6] || PIXELS_PER_CELL });
  const flagCount = lengths.get('flags') ? flags.number(2) : 0;
  for (let index = 0; index < flagCount; index++)
    replay.placeInitialFlag({ column: flags.number(), row: flags.number() });
  playEvents(events, version, replay);
  return { ...replay.game, ...rules, ...date, player: playerName(decodeName(name, isUtf8 ? 'utf-8' : encoding)) };
}

function playEvents(events: ByteReader, version: number, replay: MouseReplay): void {
  let time = 0;
  let x = 0;
  let y = 0;
  for (let code = events.number(); !GAME_OVER_CODES.includes(code) && !replay.hasEnded; code = events.number()) {
    const name = MOUSE_CODES[code];
    if (name) {
      time = events.number(3);
      events.skip(1);
      x = version === 2 ? events.signed16() : events.number(2) - BOARD_CORNER.x;
      y = version === 2 ? events.signed16() : events.number(2) - BOARD_CORNER.y;
      replay.play(time, name, x, y);
    } else if (code === SHORT_MOVE) {
      time += events.number();
      // One byte holds both steps, as signed 4-bit numbers.
      const steps = events.number();
      x += (steps << 24) >> 28;
      y += (steps << 28) >> 28;
      replay.play(time, 'mv', x, y);
    } else if (code === 0) events.skip(4);
    // These say how a cell now looks, which our own model works out again.
    else if (code >= 9 && code < SHORT_MOVE) events.skip(2);
    else throw new FormatError('badEvent', { offset: events.offset - 1 });
  }
}
