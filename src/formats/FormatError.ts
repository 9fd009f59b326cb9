import type { BoardSize, Coordinate } from '../model/layout.ts';
import { LAYOUT_SIDE, type SettingsField } from '../model/settings.ts';

/** Where in the file the error is: a line of text counted from 1, or a byte counted from 0. */
export interface Place {
  readonly line?: number;
  readonly offset?: number;
  /** Which game, counted from 1, if the file has several. */
  readonly game?: number;
}

interface Quote {
  /** A piece of the file, short and safe to print. */
  text: string;
}

/** Each error code, with the details that its message needs. The messages are in src/i18n/formats. */
export interface Causes {
  empty: object;
  tooLarge: { megabytes: number };
  unknownFormat: object;
  unsupported: { format: string };
  cutShort: object;
  extraBytes: object;
  badSize: { max: number };
  badMineCount: { found: number };
  mineOffBoard: Coordinate;
  mineTwice: Coordinate;
  disagrees: { field: SettingsField; stated: number; found: number };
  raggedRow: { expected: number; found: number };
  badCell: Quote & { signs: string };
  emptyCell: object;
  wrongDigit: Coordinate;
  noNumbers: object;
  badHex: Quote;
  badStart: Quote;
  badCode: object;
  /** The text is UTF-16 with no byte order mark. */
  noBom: object;
  notUtf8: object;
  /** The file is a zip, where one board or replay was expected. */
  zipped: object;
  badZip: object;
  zipTooLarge: { entries: number; megabytes: number };
  noBoard: object;
  badLine: Quote;
  badEvent: object;
  otherRules: Quote;
  /** Far more events, lines or values than any real game has. */
  tooLong: object;
  tooManyGames: object;
  /** The file is a backup, which has to be restored with Import. */
  backup: object;
  notJson: object;
  newer: object;
  damagedGame: { path: string };
  badPicture: object;
  pictureTooLarge: { width: number; height: number; maxWidth: number; maxHeight: number };
  /** A picture in a format that the command cannot decode. */
  otherPicture: { format: string };
  noBoardInPicture: object;
  /** Only writers throw these two. */
  totalUnknown: object;
  minesUnknown: object;
}

export type ErrorCode = keyof Causes;

/** A file that cannot be read, or content that cannot be written. Its code selects a translated message. */
export class FormatError<Code extends ErrorCode = ErrorCode> extends Error {
  override readonly name = 'FormatError';
  readonly code: Code;
  readonly details: Causes[Code] & Place;

  constructor(code: Code, details: Causes[Code] & Place) {
    super(`${code} ${JSON.stringify(details)}`);
    this.code = code;
    this.details = details;
  }
}

/** The limits of every format. A reader checks the size that a file states before it allocates a board. */

export const MAX_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** For callers that know a file's size before they load it. */
export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) throw new FormatError('tooLarge', { megabytes: MAX_MEGABYTES });
}

export function checkSize({ rowCount, columnCount }: BoardSize, place: Place): void {
  const { min, max } = LAYOUT_SIDE;
  if ([rowCount, columnCount].some((side) => side < min || side > max)) {
    throw new FormatError('badSize', { max, ...place });
  }
}

export function checkMineCount({ rowCount, columnCount }: BoardSize, found: number, place: Place): void {
  if (found < 1 || found >= rowCount * columnCount) throw new FormatError('badMineCount', { found, ...place });
}
