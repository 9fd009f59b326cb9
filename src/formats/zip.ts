/** Zip files. The reader is in unzip.ts, and is loaded only when needed, since its library is large. */
import { checkEncoding, DEFAULT_CODE_PAGE } from './encodings.ts';
import type { Zip } from './unzip.ts';

export function isZip(head: Uint8Array): boolean {
  return head[0] === 0x50 && head[1] === 0x4b && head[2] < 8 && head[3] === head[2] + 1;
}

/** `encoding` is for names that the zip does not mark as UTF-8. Throws a FormatError if it is damaged or too large. */
export async function readZip(zip: Blob, encoding = DEFAULT_CODE_PAGE): Promise<Zip> {
  checkEncoding(encoding);
  const { unzip } = await import('./unzip.ts');
  return unzip(zip, encoding);
}
