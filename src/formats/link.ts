/**
 * A board in the fragment of a URL, which can also be pasted by itself:
 * - `#mbf=HEX`, perhaps with `&start=ROW,COLUMN` (counted from 1) for a cell to open at once;
 * - `#challenge=CODE`;
 * - `#position=CODE`, which follows `#mbf=HEX` if the mines are known.
 */

import { firstOpenOf } from '../history/origin.ts';
import { Replay } from '../history/Replay.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import { type Fragment, positionOf } from '../solver/position.ts';
import type { LayoutContent, PositionContent } from './Content.ts';
import { FormatError } from './FormatError.ts';
import { readChallenge, readPositionCode, rivalOf, writeChallenge, writePositionCode } from './linkCodes.ts';
import { fromHex, readMbf, toHex, writeMbf } from './mbf.ts';
import { gameAt } from './practice.ts';
import { excerpt } from './text.ts';

/** A value ends at the first space, except that hex may have spaces between its bytes, and a start after its comma. */
const VALUES_WITH_SPACES: Partial<Record<string, RegExp>> = {
  mbf: /^\S*(\s+(?:[\da-f]{2})+\b)*/i,
  start: /^\S*(?:(?<=,)\s+\d+)?/,
};
const SPACES_AND_FINAL_PUNCTUATION = /\s|[.,;:!?)\]>"'”’。、）]{1,5}$/g;

/** Returns undefined if the text has no link to a board. Throws a FormatError if the link is broken. */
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
  const position = readPositionCode(code);
  const layout = readLink(text)?.layout;
  const fits = layout?.rowCount === position.rowCount && layout.columnCount === position.columnCount;
  return { kind: 'position', position, game: fits ? gameAt(position, layout.mines) : undefined };
}

export function linkToPosition(position: Fragment): string {
  return `#position=${writePositionCode(position)}`;
}

export function writeLink(layout: MineLayout, start?: Coordinate): string {
  return `#mbf=${toHex(writeMbf(layout))}${start ? `&start=${start.row + 1},${start.column + 1}` : ''}`;
}

/** Links to a game's mines, first open and starting position. Throws a FormatError if it has no mines yet. */
export function linkTo(game: SavedGame): string {
  const { mines, moves, origin } = game;
  if (!mines) throw new FormatError('minesUnknown', {});
  const link = writeLink({ ...game, mines }, firstOpenOf(moves));
  if (!origin?.setUp || origin.setUp < 2) return link;
  const replay = new Replay(game);
  replay.seek(origin.setUp);
  return `${link}&${linkToPosition(positionOf(replay.model)).slice(1)}`;
}

/** The link that challenges a friend to beat a won game, or answers a challenge. Otherwise it throws a RangeError. */
export function challengeTo(game: SavedGame): string {
  const { rowCount, columnCount, mines } = game;
  const start = firstOpenOf(game.moves);
  const rival = rivalOf(game);
  if (!mines || !start || !rival) throw new RangeError('Only a game that was won can be a challenge.');
  const layout = { rowCount, columnCount, mines };
  return `#challenge=${writeChallenge({ layout, start, noGuess: game.kind === 'no-guess', rival })}`;
}

/** The value of `name=` in a link that may have been pasted in the middle of a sentence. */
function fieldOf(text: string, name: string): string | undefined {
  const rest = new RegExp(`(?:^|[\\s#&])${name}=([^&\\r\\n]*)`, 'i').exec(text)?.[1];
  if (rest === undefined) return undefined;
  // Mail and chat programs escape commas and spaces.
  const unescaped = rest.replace(/%2c/gi, ',').replace(/%20|\+/g, ' ');
  const value = unescaped.trim().match(VALUES_WITH_SPACES[name] ?? /^\S*/)?.[0];
  return value?.replace(SPACES_AND_FINAL_PUNCTUATION, '');
}

function readStart(text: string, { rowCount, columnCount }: MineLayout): Coordinate {
  const [row, column] = /^\d+,\d+$/.test(text) ? text.split(',').map(Number) : [0, 0];
  if (row < 1 || row > rowCount || column < 1 || column > columnCount) {
    throw new FormatError('badStart', { text: excerpt(text) });
  }
  return { row: row - 1, column: column - 1 };
}
