/** Lists a zip file from the directory at its end, and unpacks one entry at a time to save memory. */
import { FormatError, MAX_FILE_BYTES, MAX_MEGABYTES } from './FormatError.ts';
import { decodeCodePage } from './text.ts';

const ZIP_LIMITS = { entries: 50_000, megabytes: 2000 };
const SIGNATURES = { end: 0x06054b50, entry: 0x02014b50 };
const STORED = 0;
const DEFLATED = 8;
const END_LENGTH = 22;
const ENTRY_LENGTH = 46;
const LOCAL_LENGTH = 30;

export interface ZipEntry {
  readonly name: string;
  /** Throws a FormatError. */
  read(): Promise<Uint8Array>;
}

export function isZip(head: Uint8Array): boolean {
  return head[0] === 0x50 && head[1] === 0x4b && head[2] < 8 && head[3] === head[2] + 1;
}

/** Throws a FormatError if the zip is damaged, or past a limit. */
export async function readZip(zip: Blob): Promise<ZipEntry[]> {
  const viewOf = async (start: number, length: number): Promise<DataView> =>
    new DataView(await zip.slice(start, start + length).arrayBuffer());
  // A comment of up to 64 kB may follow the record that ends the file.
  const tail = await viewOf(Math.max(zip.size - 2 ** 16 - END_LENGTH, 0), zip.size);
  let end = tail.byteLength - END_LENGTH;
  while (end >= 0 && tail.getUint32(end, true) !== SIGNATURES.end) end--;
  if (end < 0) throw new FormatError('badZip', {});
  const count = tail.getUint16(end + 10, true);
  const size = tail.getUint32(end + 12, true);
  if (count > ZIP_LIMITS.entries || size > 2 * MAX_FILE_BYTES) throw new FormatError('zipTooLarge', ZIP_LIMITS);

  const directory = await viewOf(tail.getUint32(end + 16, true), size);
  const entries: ZipEntry[] = [];
  let at = 0;
  let totalSize = 0;
  for (let index = 0; index < count; index++) {
    if (at + ENTRY_LENGTH > directory.byteLength || directory.getUint32(at, true) !== SIGNATURES.entry)
      throw new FormatError('badZip', {});
    const isEncrypted = directory.getUint16(at + 8, true) % 2 === 1;
    const method = directory.getUint16(at + 10, true);
    const packedSize = directory.getUint32(at + 20, true);
    const unpackedSize = directory.getUint32(at + 24, true);
    const nameLength = directory.getUint16(at + 28, true);
    const extraLength = directory.getUint16(at + 30, true);
    const commentLength = directory.getUint16(at + 32, true);
    const start = directory.getUint32(at + 42, true);
    const name = decodeCodePage(
      new Uint8Array(directory.buffer.slice(at + ENTRY_LENGTH, at + ENTRY_LENGTH + nameLength)),
    );
    at += ENTRY_LENGTH + nameLength + extraLength + commentLength;
    totalSize += unpackedSize;
    if (totalSize > ZIP_LIMITS.megabytes * 2 ** 20) throw new FormatError('zipTooLarge', ZIP_LIMITS);

    async function read(): Promise<Uint8Array> {
      if (Math.max(packedSize, unpackedSize) > MAX_FILE_BYTES)
        throw new FormatError('tooLarge', { megabytes: MAX_MEGABYTES });
      const local = await viewOf(start, LOCAL_LENGTH);
      if (local.byteLength < LOCAL_LENGTH || isEncrypted || (method !== STORED && method !== DEFLATED))
        throw new FormatError('badZip', {});
      const from = start + LOCAL_LENGTH + local.getUint16(26, true) + local.getUint16(28, true);
      const stream = zip.slice(from, from + packedSize).stream();
      return readExactly(
        unpackedSize,
        method === STORED ? stream : stream.pipeThrough(new DecompressionStream('deflate-raw')),
      );
    }
    if (!name.endsWith('/')) entries.push({ name, read });
  }
  return entries;
}

/** Stops at the stated size, so that a zip cannot get round the limits by stating too small a size. */
async function readExactly(size: number, stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  const hasStatedSize = await stream.pipeTo(new WritableStream({ write })).then(
    () => filled === size,
    () => false,
  );
  if (!hasStatedSize) throw new FormatError('badZip', {});
  return bytes;
}
