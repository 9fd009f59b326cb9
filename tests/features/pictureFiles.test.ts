import { crc32, deflateSync } from 'node:zlib';
import { encode as encodeJpeg } from 'jpeg-js';
import { expect, test } from 'vitest';
import { decodePicture } from '../../src/features/picture/decode.terminal.ts';
import { checkPictureHeader } from '../../src/library/picture.ts';

const decode = (bytes) => decodePicture(bytes, checkPictureHeader(bytes));
const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const word = (number) => [24, 16, 8, 0].map((shift) => number >>> shift);
const chunk = (type, data) => bytesOf(word(data.length), type, data, word(crc32(bytesOf(type, data))));
const header = (side, interlace = 0) => chunk('IHDR', [...word(side), ...word(side), 16, 6, 0, 0, interlace]);
const pngOf = (chunks, dataLength) =>
  bytesOf('\x89PNG\r\n\x1a\n', ...chunks, chunk('IDAT', deflateSync(Buffer.alloc(dataLength))), chunk('IEND', []));

function jpegOf(scanCount) {
  const { data } = encodeJpeg({ width: 8, height: 8, data: Buffer.alloc(256) });
  const start = data.indexOf('\xff\xda', 0, 'latin1');
  return bytesOf(data.subarray(0, start), ...Array(scanCount).fill(data.subarray(start, -2)), '\xff\xd9');
}

test('an interlaced PNG of the deepest colours is decoded, and so is a JPEG of many scans', () => {
  // The seven passes of 8×8 pixels have 15 rows, each with a byte for its filter.
  expect(decode(pngOf([header(8, 1)], 8 * 64 + 15)).data).toHaveLength(256);
  expect(decode(jpegOf(20)).data).toHaveLength(256);
});

test('what follows the end of a PNG is ignored', () => {
  expect(decode(bytesOf(pngOf([header(8)], 65 * 8), 'A note')).data).toHaveLength(256);
});

test.each([
  ['a PNG with a second, larger header', pngOf([header(8), header(100)], 801 * 100)],
  ['a PNG with an endless palette', pngOf([header(8), chunk('PLTE', Buffer.alloc(3000))], 65 * 8)],
  ['a PNG that unpacks to more than its pixels', pngOf([header(8, 1)], 1_000_000)],
  ['a JPEG of endless scans', jpegOf(1000)],
])('%s is refused', (_, bytes) => {
  expect(() => decode(bytes)).toThrow('badPicture');
});
