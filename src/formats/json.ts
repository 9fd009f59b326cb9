/** This program's own format: a SavedGame as JSON. */
import { modeOf, type SavedGame } from '../history/savedGame.ts';
import { savedGameFormat } from '../storage/schemas.ts';
import { isOversize, readVersioned } from '../storage/versioned.ts';
import { FormatError } from './FormatError.ts';
import { playerName } from './replayFields.ts';
import { encodeLines } from './text.ts';

/** Anyone can edit a file, so its game is practice. Its id is dropped, since a stored game may have the same one. */
export function readJson(text: string): SavedGame {
  if (/"format"\s*:\s*"minesweeper-mvc-backup"/.test(text)) throw new FormatError('backup', {});
  if (isOversize(text)) throw new FormatError('tooLong', {});
  const reading = readVersioned(text, savedGameFormat);
  if ('value' in reading) {
    const game = reading.value;
    return {
      ...game,
      id: undefined,
      origin: undefined,
      ranked: false,
      mode: modeOf(game),
      player: playerName(game.player),
    };
  }
  if (reading.fault !== 'damaged') throw new FormatError(reading.fault, {});
  if (['', 'version'].includes(reading.where)) throw new FormatError('unknownFormat', {});
  throw new FormatError('damagedGame', { path: reading.where });
}

export function writeJson(game: SavedGame): Uint8Array {
  return encodeLines([JSON.stringify({ ...game, origin: undefined, mode: modeOf(game) })]);
}
