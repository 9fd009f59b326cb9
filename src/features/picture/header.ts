/** What the first bytes of a picture say, so that a huge one is refused before any of it is decoded. */
import { FormatError } from '../../formats/FormatError.ts';

/** An 8K screen. A picture of another shape may have as many pixels. */
const LARGEST = { width: 7680, height: 4320 };
/** As in a JPEG. Each row costs memory, however short it is. */
const LONGEST_SIDE = 65_535;

export interface PictureHeader {
  readonly format: 'png' | 'jpeg' | 'gif' | 'webp' | 'bmp';
  readonly width: number;
  readonly height: number;
}

/** Undefined if the bytes are not a picture. Throws a FormatError if it is too large, or its header is damaged. */
export function checkPictureHeader(bytes: Uint8Array): PictureHeader | undefined {
  const header = readHeader(bytes);
  if (!header) return undefined;
  const { width, height } = header;
  if (width * height === 0) throw new FormatError('badPicture', {});
  if (width * height > LARGEST.width * LARGEST.height || Math.max(width, height) > LONGEST_SIDE) {
    throw new FormatError('pictureTooLarge', { width, height, maxWidth: LARGEST.width, maxHeight: LARGEST.height });
  }
  return header;
}

function readHeader(bytes: Uint8Array): PictureHeader | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  try {
    if (start.startsWith('\x89PNG\r\n'))
      return { format: 'png', width: view.getUint32(16), height: view.getUint32(20) };
    if (start.startsWith('\xff\xd8\xff')) return readJpegHeader(view);
    if (/^GIF8[79]a/.test(start))
      return { format: 'gif', width: view.getUint16(6, true), height: view.getUint16(8, true) };
    if (/^RIFF.{4}WEBPVP8/s.test(start)) return readWebpHeader(view, start[15]);
    if (/^BM.{4}\0{4}.{4}[(l|]\0/s.test(start)) {
      return { format: 'bmp', width: view.getUint32(18, true), height: Math.abs(view.getInt32(22, true)) };
    }
    return undefined;
  } catch (error) {
    throw error instanceof RangeError ? new FormatError('badPicture', {}) : error;
  }
}

/** A JPEG is a list of segments, each with a marker and a length. The size is in the one that starts the frame. */
function readJpegHeader(view: DataView): PictureHeader {
  for (let at = 2; view.getUint8(at) === 0xff; ) {
    const marker = view.getUint8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return { format: 'jpeg', width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  throw new FormatError('badPicture', {});
}

/** `kind` is `X` for an extended file, `L` for a lossless one, and a space for a lossy one. */
function readWebpHeader(view: DataView, kind: string): PictureHeader {
  const bits = (offset: number, first: number, count: number): number =>
    (view.getUint32(offset, true) >>> first) % 2 ** count;
  if (kind === 'X') return { format: 'webp', width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
  if (kind === 'L') return { format: 'webp', width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  return { format: 'webp', width: bits(26, 0, 14), height: bits(26, 16, 14) };
}
