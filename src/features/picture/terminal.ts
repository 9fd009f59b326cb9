/** A screenshot as the input of `analyse`. */
import { FormatError } from '../../formats/FormatError.ts';
import type { Locale } from '../../i18n/locale.ts';
import { highlightedBoard } from '../../terminal/text/drawings.ts';
import { decodePicture } from './decode.terminal.ts';
import type { PictureHeader } from './header.ts';
import { confirmReading, positionOfReading, type Reading } from './Reading.ts';
import { readPicture } from './readPicture.ts';

/** Throws a FormatError if the picture cannot be decoded, or shows no board. */
export function readPictureFile(bytes: Uint8Array, header: PictureHeader): Reading {
  const reading = readPicture(decodePicture(bytes, header));
  if (!reading) throw new FormatError('noBoardInPicture', {});
  return reading;
}

/** The board as it was read, and all that the player should know before trusting it. */
export function describeReading(reading: Reading, hasTotal: boolean, locale: Locale): string[] {
  const { picture: wording, editor } = locale;
  const { doubtful, cutEdges, suggestedMineCount } = reading;
  const board = positionOfReading(confirmReading(reading));
  const lines = [wording.readAs(board), ...highlightedBoard(board, [], locale)];
  if (reading.isGridDoubtful) lines.push(wording.gridDoubtful);
  else if (doubtful.length > 0) lines.push(wording.doubtful(doubtful.map(locale.board.place).join('; ')));
  if (reading.isLost) lines.push(wording.lost);
  if (cutEdges.length > 0) lines.push(wording.cut(cutEdges.map((edge) => editor.edges[edge]).join(', ')));
  if (suggestedMineCount && !hasTotal) lines.push(wording.usualTotal(suggestedMineCount));
  return lines;
}
