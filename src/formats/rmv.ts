/** RMV, Viennasweeper's replay, in versions 1 and 2: the lengths of its sections, and then the sections. */

import type { SavedGame } from '../history/savedGame.ts';
import { PIXELS_PER_CELL } from '../history/trace.ts';
import { ByteReader } from './ByteReader.ts';
import { readBoardAt } from './checks.ts';
import { FormatError } from './FormatError.ts';
import { MouseReplay } from './MouseReplay.ts';
import { MOUSE_CODES, readMode } from './modes.ts';
import { playerName } from './printable.ts';
import { plausibleTime } from './stamp.ts';
import { decodeCodePage, oneCharacterPerByte } from './text.ts';

const SECTIONS = {
  1: ['result', 'program', 'player', 'board', 'flags', 'properties', 'events', 'checksum'],
  2: ['program', 'player', 'board', 'flags', 'properties', 'extensions', 'events', 'checksum'],
} as const;
/** Version 1 counts from the corner of the window, where the board begins here. */
const WINDOW = { x: 12, y: 56 };
const SHORT_MOVE = 28;

export function isRmv(bytes: Uint8Array): boolean {
  return oneCharacterPerByte(bytes.subarray(0, 5)) === '*rmv\0';
}

export function readRmv(bytes: Uint8Array): SavedGame {
  const head = new ByteReader(bytes, 4);
  const version = head.number(2);
  if (version !== 1 && version !== 2) throw new FormatError('unsupported', { format: `RMV ${version}` });
  // The program, in version 2; and the file's size, which real files get wrong.
  head.skip(version === 2 ? 6 : 4);
  const lengths = SECTIONS[version].map((name) => [name, head.number(name === 'events' ? 4 : 2)] as const);
  // Each reader ends with its section. Nothing is read of the checksum, which may be missing.
  const { player, board, flags, properties, events } = Object.fromEntries(
    lengths.slice(0, -1).map(([name, length]) => {
      const start = head.skip(length);
      return [name, Object.assign(new ByteReader(bytes.subarray(0, start + length), start), { length })];
    }),
  );

  // The fields after the name can hold a tournament's secret keys, and are never read.
  const name = player.number(2) > 0 ? decodeCodePage(player.bytes(player.number())) : '';
  const date = plausibleTime(board.number(4) * 1000);
  const layout = readBoardAt(bytes, board, 0);
  const [questionMarks, , mode, , , , size] = properties.bytes(version === 2 ? 7 : 4);
  const rules = readMode(mode, properties.offset);
  const replay = new MouseReplay(layout, { questionMarks: questionMarks > 0, cellSize: size || PIXELS_PER_CELL });
  for (let count = flags.length > 0 ? flags.number(2) : 0; count > 0; count--)
    replay.flagEarly({ column: flags.number(), row: flags.number() });
  playEvents(events, version, replay);
  return { ...replay.game, ...rules, date, player: playerName(name) };
}

function playEvents(events: ByteReader, version: number, replay: MouseReplay): void {
  let [time, x, y] = [0, 0, 0];
  // From 15 to 17, a code tells how the game ended.
  for (let code = events.number(); (code < 15 || code > 17) && !replay.hasEnded; code = events.number()) {
    const name = MOUSE_CODES[code];
    if (name) {
      time = events.number(3);
      events.skip(1);
      [x, y] =
        version === 2
          ? [events.signed16(), events.signed16()]
          : [events.number(2) - WINDOW.x, events.number(2) - WINDOW.y];
      replay.play(time, name, x, y);
    } else if (code === SHORT_MOVE) {
      time += events.number();
      const halves = events.number();
      x += (halves << 24) >> 28;
      y += (halves << 28) >> 28;
      replay.play(time, 'mv', x, y);
    } else if (code === 0) events.skip(4);
    // A cell's look, which our own model works out again.
    else if (code >= 9 && code < SHORT_MOVE) events.skip(2);
    else throw new FormatError('badEvent', { offset: events.offset - 1 });
  }
}
