/** A screenshot as the input of `analyse`. */
import { decode as decodeJpeg } from 'jpeg-js';
import { PNG } from 'pngjs';
import { FormatError } from '../../formats/FormatError.ts';
import type { Locale } from '../../i18n/locale.ts';
import { highlightedBoard } from '../../terminal/text/drawings.ts';
import type { PictureHeader } from './header.ts';
import type { Pixels } from './pixels.ts';
import { confirmReading, positionOfReading, type Reading } from './Reading.ts';
import { readPicture } from './readPicture.ts';

/** Throws a FormatError if the picture cannot be decoded, or shows no board. */
export function readPictureFile(bytes: Uint8Array, header: PictureHeader): Reading {
  const reading = readPicture(decode(bytes, header));
  if (!reading) throw new FormatError('noBoardInPicture', {});
  return reading;
}

function decode(bytes: Uint8Array, { format, width, height }: PictureHeader): Pixels {
  if (format !== 'png' && format !== 'jpeg') throw new FormatError('otherPicture', { format: format.toUpperCase() });
  try {
    // A JPEG may hold a second frame, which the check of its header has not seen.
    const limits = { maxResolutionInMP: (width * height + 1) / 1e6, maxMemoryUsageInMB: 1500 };
    const { data, ...size } =
      format === 'png' ? PNG.sync.read(Buffer.from(bytes)) : decodeJpeg(bytes, { useTArray: true, ...limits });
    return {
      width: size.width,
      height: size.height,
      data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length),
    };
  } catch {
    throw new FormatError('badPicture', {});
  }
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
