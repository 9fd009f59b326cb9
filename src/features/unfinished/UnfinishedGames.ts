import { contestOf } from '../../history/origin.ts';
import { Replay } from '../../history/Replay.ts';
import type { Board, SavedGame } from '../../history/savedGame.ts';
import { type KeptGame, moveCountOf } from '../../storage/OpenGames.ts';
import { hashOfMoves } from '../../storage/packedGame.ts';

export interface UnfinishedGame extends Board {
  readonly id: string;
  readonly moveCount: number;
  readonly elapsed: number;
  readonly ranked: boolean;
  /** As in a result. */
  readonly day?: string;
  readonly challenge?: boolean;
  /** When it was last played, in milliseconds since 1970. */
  readonly date: number;
  readonly isOnBoard: boolean;
  /** A text for each row: `#` closed, `F` flagged, `.` open. It has no digits, since the game's clock stands still. */
  readonly picture: readonly string[];
}

const SIGNS = { closed: '#', questioned: '#', flagged: 'F', opened: '.' };

/** Copies that have parted ways share the game's id, so their moves tell them apart. */
export function listedId({ game }: KeptGame, all: readonly KeptGame[]): string {
  const hasParted = all.filter((other) => other.game.id === game.id).length > 1;
  return `${game.id}${hasParted ? `_${hashOfMoves(game)}` : ''}`;
}

export function describeGames(all: readonly KeptGame[], isOnBoard: (game: SavedGame) => boolean): UnfinishedGame[] {
  return all.map((kept) => {
    const { game, date } = kept;
    const { rowCount, columnCount, mineCount, kind, elapsed, ranked } = game;
    const replay = new Replay(game);
    replay.seek(Infinity);
    const picture = replay.model.getRows().map((cells) => cells.map(({ state }) => SIGNS[state]).join(''));
    const board = { id: listedId(kept, all), rowCount, columnCount, mineCount, kind, ...contestOf(game.origin) };
    return { ...board, moveCount: moveCountOf(game), elapsed, ranked, date, isOnBoard: isOnBoard(game), picture };
  });
}
