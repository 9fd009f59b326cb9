/** Lists a zip file, and unpacks one entry at a time to save memory. */
// This entry of the library has no worker's script and no WebAssembly. It unpacks with the platform's DecompressionStream.
import { BlobReader, type FileEntry, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { decodeName } from './encodings.ts';
import { checkFileSize, FormatError, MAX_FILE_BYTES } from './FormatError.ts';
import { type FileDate, instantOf, wallTimeOf } from './replayFields.ts';

const ZIP_LIMITS = { entries: 50_000, megabytes: 2000 };
/** The bytes of an entry's record in the directory, before its name, extra fields and comment. */
const RECORD_LENGTH = 46;

/** It has a `date` if the zip gives a true instant, or else a `wallTime`, or neither if its time was not set. */
interface ZipEntry extends FileDate {
  readonly name: string;
  /** Throws a FormatError. */
  read(): Promise<Uint8Array>;
}

export interface Zip {
  readonly count: number;
  readonly entries: AsyncIterable<ZipEntry>;
}

/** The library loads a zip's directory in one piece, however large the zip says that it is. */
class LimitedReader extends BlobReader {
  override async readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    if (Math.min(length, this.size - offset) > 2 * MAX_FILE_BYTES) throw new FormatError('zipTooLarge', ZIP_LIMITS);
    return super.readUint8Array(offset, length);
  }
}

/** The whole list is checked first, and then read again, since the library's entries are too large to keep. */
export async function unzip(zip: Blob, encoding: string): Promise<Zip> {
  let count = 0;
  try {
    for await (const _ of entriesOf(zip, encoding)) count++;
  } catch (error) {
    throwAsFormatError(error);
  }
  return { count, entries: entriesOf(zip, encoding) };
}

async function* entriesOf(zip: Blob, encoding: string): AsyncGenerator<ZipEntry> {
  const reader = new ZipReader(new LimitedReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    checkLocalFilename: true,
    filenameEncoding: encoding,
    commentEncoding: encoding,
    decodeText: decodeName,
    // A name such as `../a.avf` does no harm, since nothing is written to a disk.
    filenameValidation: 'tolerant',
  });
  let entryCount = 0;
  let totalSize = 0;
  let listedLength = 0;
  const onprogress = (_done: number, total: number): void => {
    entryCount = total;
  };
  for await (const entry of reader.getEntriesGenerator({ onprogress })) {
    totalSize += entry.uncompressedSize;
    listedLength += RECORD_LENGTH + entry.rawFilename.length + entry.rawExtraField.length + entry.rawComment.length;
    if (entryCount > ZIP_LIMITS.entries || totalSize > ZIP_LIMITS.megabytes * 2 ** 20) {
      throw new FormatError('zipTooLarge', ZIP_LIMITS);
    }
    if (entry.directory && entry.uncompressedSize === 0) continue;
    const file = entry as FileEntry;
    const name = file.filename.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+/, '');
    // Hidden files are left out, such as the copies that a Mac adds. The zipped folder itself may be a hidden one.
    if (/(^|\/)__MACOSX\/|\/\.|^\.[^/]*$/.test(name)) continue;
    yield { name, ...timeOf(file), read: () => unpack(file).catch(throwAsFormatError) };
  }
  // If the count of entries is damaged, the library leaves out the last ones.
  if (listedLength !== reader.directoryLength) throw new FormatError('badZip', {});
}

/** The library stops at the stated size, so a zip cannot get round the limits by stating too small a size. */
async function unpack(entry: FileEntry): Promise<Uint8Array> {
  checkFileSize(Math.max(entry.compressedSize, entry.uncompressedSize));
  return entry.getData(new Uint8ArrayWriter());
}

/** Every entry has an MS-DOS time, which has no zone. Some programs add a true instant in an extra field. */
function timeOf(entry: FileEntry): FileDate {
  const extraFields = [entry.extraFieldNTFS, entry.extraFieldExtendedTimestamp, entry.extraFieldUnixType1];
  const hasInstant = extraFields.some((field) => field && 'lastModDate' in field);
  if (hasInstant) return instantOf(entry.lastModDate.getTime());
  // The library's own Date is in this machine's zone, where the hour may not exist, so the bits are read here.
  const bits = (first: number, count: number): number => (Number(entry.rawLastModDate) >>> first) % 2 ** count;
  const { wallTime } = wallTimeOf([
    1980 + bits(25, 7),
    bits(21, 4),
    bits(16, 5),
    bits(11, 5),
    bits(5, 6),
    2 * bits(0, 5),
  ]);
  return wallTime ? { wallTime } : {};
}

function throwAsFormatError(error: unknown): never {
  throw error instanceof FormatError ? error : new FormatError('badZip', {});
}
