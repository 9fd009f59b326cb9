/** The game that the next start shows. The last window to write it wins, which is safe: its moves are in OpenGames. */
import * as v from 'valibot';
import type { SavedGame } from '../history/savedGame.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { pack, packedGameFormat } from './packedGame.ts';

const boardFormat = {
  version: 2,
  schema: v.object({ version: v.literal(2), paused: v.boolean(), game: packedGameFormat.schema }),
};

export function readBoard(store: CheckedStore): Promise<{ game: SavedGame; paused: boolean } | undefined> {
  return store.read('board', boardFormat);
}

export function writeBoard(store: CheckedStore, game: SavedGame, paused: boolean): Promise<boolean> {
  const board = { version: 2, paused, game: pack(game) };
  return store.write('board', board);
}
