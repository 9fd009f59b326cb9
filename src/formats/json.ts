/** Our own saved game. */

import { modeOf, type SavedGame } from '../history/savedGame.ts';
import { isTooDeep } from '../storage/encoding.ts';
import { savedGameFormat } from '../storage/schemas.ts';
import { readVersioned } from '../storage/versioned.ts';
import { FormatError } from './FormatError.ts';
import { playerName } from './printable.ts';
import { encodeLines } from './text.ts';

/** Anyone can edit a file, so its game is practice. It also loses its id, which may be that of a stored game. */
export function readJson(text: string): SavedGame {
  if (/"format"\s*:\s*"minesweeper-mvc-backup"/.test(text)) throw new FormatError('backup', {});
  if (isTooDeep(text)) throw new FormatError('notJson', {});
  const reading = readVersioned(text, savedGameFormat);
  if ('value' in reading) {
    return {
      ...reading.value,
      id: undefined,
      origin: undefined,
      ranked: false,
      player: playerName(reading.value.player),
    };
  }
  if (reading.fault !== 'damaged') throw new FormatError(reading.fault, {});
  if (['', 'version'].includes(reading.where)) throw new FormatError('unknownFormat', {});
  throw new FormatError('damagedGame', { path: reading.where });
}

export function writeJson(game: SavedGame): Uint8Array {
  return encodeLines([JSON.stringify({ ...game, origin: undefined, mode: modeOf(game) })]);
}
