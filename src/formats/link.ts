/**
 * A board in a page's address, or without the address as a code to paste: `#mbf=HEX`, with `&start=ROW,COLUMN`, counted
 * from 1, for a cell to open at once; `#challenge=CODE`; or `#position=CODE`, after its mines if those are known.
 */
import { firstOpenOf } from '../history/origin.ts';
import { Replay } from '../history/Replay.ts';
import { rivalOf } from '../history/race.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import { type Fragment, positionOf } from '../solver/position.ts';
import type { LayoutContent, PositionContent } from './Content.ts';
import { readChallenge, writeChallenge } from './challenge.ts';
import { FormatError } from './FormatError.ts';
import { gameAt } from './gameAt.ts';
import { fromHex, readMbf, toHex, writeMbf } from './mbf.ts';
import { readPositionCode, writePositionCode } from './positionCode.ts';
import { excerpt } from './printable.ts';

/** Gives undefined when the text names no board, and throws a FormatError when its board is broken. */
export function readLink(text: string): LayoutContent | undefined {
  const code = fieldOf(text, 'challenge');
  if (code !== undefined) {
    const challenge = readChallenge(code);
    return { kind: 'layout', layout: challenge.layout, start: challenge.start, challenge };
  }
  const hex = fieldOf(text, 'mbf');
  if (hex === undefined) return undefined;
  const layout = readMbf(fromHex(hex));
  const start = fieldOf(text, 'start');
  return { kind: 'layout', layout, ...(start !== undefined && { start: readStart(start, layout) }) };
}

/** As `readLink`, for a position. */
export function readPositionLink(text: string): PositionContent | undefined {
  const code = fieldOf(text, 'position');
  if (code === undefined) return undefined;
  const [position, layout] = [readPositionCode(code), readLink(text)?.layout];
  const fits = layout?.rowCount === position.rowCount && layout.columnCount === position.columnCount;
  return { kind: 'position', position, game: fits ? gameAt(position, layout.mines) : undefined };
}

export function linkToPosition(position: Fragment): string {
  return `#position=${writePositionCode(position)}`;
}

export function writeLink(layout: MineLayout, start?: Coordinate): string {
  return `#mbf=${toHex(writeMbf(layout))}${start ? `&start=${start.row + 1},${start.column + 1}` : ''}`;
}

/** The link to a game's board, and to its first open or the position that it began at. Throws a FormatError before the mines are laid. */
export function linkTo(game: SavedGame): string {
  const { mines, moves, origin } = game;
  if (!mines) throw new FormatError('minesUnknown', {});
  const link = writeLink({ ...game, mines }, firstOpenOf(moves));
  if (!origin?.setUp || origin.setUp < 2) return link;
  const replay = new Replay(game);
  replay.seek(origin.setUp);
  return `${link}&${linkToPosition(positionOf(replay.model)).slice(1)}`;
}

/** The link that dares a friend to beat a game. Throws a RangeError unless the game was won. */
export function challengeTo(game: SavedGame): string {
  const [{ rowCount, columnCount, mines, kind }, start, rival] = [game, firstOpenOf(game.moves), rivalOf(game)];
  if (!mines || !start || !rival) throw new RangeError('Only a game that was won can be a challenge.');
  return `#challenge=${writeChallenge({ layout: { rowCount, columnCount, mines }, start, noGuess: kind === 'no-guess', rival })}`;
}

/**
 * Mail and chat programs escape the comma, and hex that was pasted into an address brings its spaces along. The words
 * around a link, and the punctuation after it, are no part of it.
 */
function fieldOf(text: string, name: string): string | undefined {
  const rest = new RegExp(`(?:^|[\\s#&])${name}=([^&\\r\\n]*)`, 'i').exec(text)?.[1];
  const plain = rest
    ?.replace(/%2c/gi, ',')
    .replace(/%20|\+/g, ' ')
    .trim();
  const spaced = { mbf: /^\S*(\s+(?:[\da-f]{2})+\b)*/i, start: /^\S*(?:(?<=,)\s+\d+)?/ }[name] ?? /^\S*/;
  return plain?.match(spaced)?.[0].replace(/\s|[.,;:!?)\]>"'”’。、）]{1,5}$/g, '');
}

function readStart(text: string, { rowCount, columnCount }: MineLayout): Coordinate {
  const [row, column] = /^\d+,\d+$/.test(text) ? text.split(',').map(Number) : [0, 0];
  if (row < 1 || row > rowCount || column < 1 || column > columnCount) {
    throw new FormatError('badStart', { text: excerpt(text) });
  }
  return { row: row - 1, column: column - 1 };
}
