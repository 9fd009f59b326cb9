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
  const chunks = pngChunks(bytes);
  const dataOf = (wanted: string): Buffer =>
    Buffer.concat(chunks.filter(({ type }) => type === wanted).map(({ start, end }) => bytes.subarray(start, end)));
  if (chunks.findLastIndex(({ type }) => type === 'IHDR') > 0) throw new Error('A second header may state any size.');
  if (dataOf('PLTE').length > MAX_PALETTE_LENGTH) throw new Error('The palette is too long.');
  // The library unpacks an interlaced picture with no limit. A pixel takes 8 bytes at most, and a row a few more.
  if (bytes[PNG_INTERLACE_OFFSET]) inflateSync(dataOf('IDAT'), { maxOutputLength: 8 * (width + 1) * height });
  // Some programs write notes after the last chunk, which the library would refuse.
  return PNG.sync.read(bytes.subarray(0, chunks[chunks.length - 1].end + 4));
}

/** Each chunk's type, and where its data is. Its length and type come before that, and a checksum after: 4 bytes each. */
function pngChunks(bytes: Buffer): { type: string; start: number; end: number }[] {
  const chunks = [];
  for (let at = PNG_SIGNATURE_LENGTH; ; ) {
    const type = bytes.toString('latin1', at + 4, at + 8);
    const end = at + 8 + bytes.readUInt32BE(at);
    chunks.push({ type, start: at + 8, end });
    if (type === 'IEND') return chunks;
    at = end + 4;
  }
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
