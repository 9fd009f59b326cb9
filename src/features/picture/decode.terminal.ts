/** Decodes a PNG or a JPEG. The libraries trust a file, so whatever would cost more than its size calls for is refused. */
import { inflateSync } from 'node:zlib';
import { decode } from 'jpeg-js';
import { PNG } from 'pngjs';
import { FormatError } from '../../formats/FormatError.ts';
import type { PictureHeader } from './header.ts';
import type { Pixels } from './pixels.ts';

const PNG_SIGNATURE_LENGTH = 8;
const PNG_INTERLACE_OFFSET = 28;
const MAX_PALETTE_LENGTH = 3 * 256;
/** Each scan goes over the whole picture. A progressive JPEG has about ten. */
const MAX_SCANS = 50;
const JPEG_MARKERS = { firstRestart: 0xd0, end: 0xd9, scan: 0xda };

export function decodePicture(bytes: Uint8Array, header: PictureHeader): Pixels {
  const { format } = header;
  if (format !== 'png' && format !== 'jpeg') throw new FormatError('otherPicture', { format: format.toUpperCase() });
  try {
    const { width, height, data } = (format === 'png' ? decodePng : decodeJpeg)(Buffer.from(bytes), header);
    return { width, height, data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length) };
  } catch {
    throw new FormatError('badPicture', {});
  }
}

function decodePng(bytes: Buffer, { width, height }: PictureHeader): PNG {
  const palettes = pngChunks(bytes, 'PLTE');
  if (pngChunks(bytes, 'IHDR').length > 1) throw new Error('A second header may state any size.');
  if (Buffer.concat(palettes).length > MAX_PALETTE_LENGTH) throw new Error('The palette is too long.');
  // The library unpacks an interlaced picture with no limit. A pixel takes 8 bytes at most, and a row a few more.
  if (bytes[PNG_INTERLACE_OFFSET])
    inflateSync(Buffer.concat(pngChunks(bytes, 'IDAT')), { maxOutputLength: 8 * (width + 1) * height });
  return PNG.sync.read(bytes);
}

/** The data of the chunks of one type. A chunk is its data's length, its type, the data and a checksum. */
function pngChunks(bytes: Buffer, type: string): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = PNG_SIGNATURE_LENGTH; at < bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    if (bytes.toString('latin1', at + 4, at + 8) !== type) continue;
    chunks.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  return chunks;
}

function decodeJpeg(bytes: Buffer, { width, height }: PictureHeader) {
  if (countScans(bytes) > MAX_SCANS) throw new Error('There are too many scans.');
  // A second frame may state any size, and a frame any number of colours. Four take under 30 bytes a pixel.
  const megapixels = (width * height + 1) / 1e6;
  return decode(bytes, { useTArray: true, maxResolutionInMP: megapixels, maxMemoryUsageInMB: 10 + 30 * megapixels });
}

/** A segment is 0xff, its marker and its length. What lies between segments is the data of a scan. */
function countScans(bytes: Buffer): number {
  let count = 0;
  for (let at = 2; at < bytes.length - 3; at++) {
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || marker === 0 || marker === 0xff) continue;
    if (marker === JPEG_MARKERS.end) break;
    if (marker === JPEG_MARKERS.scan) count++;
    const isRestart = marker >> 3 === JPEG_MARKERS.firstRestart >> 3;
    if (!isRestart) at += bytes.readUInt16BE(at + 2) + 1;
  }
  return count;
}
