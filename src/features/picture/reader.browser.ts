/** The picture reader in a page. Its code is in a worker, which starts only when there is a picture to read. */

import PictureWorker from '../../browser/platform/picture.worker.ts?worker';
import { FormatError } from '../../formats/FormatError.ts';
import type { Reading } from './Reading.ts';
import type { PictureOptions } from './readPicture.ts';

/** Only the latest picture stays decoded, since one may take over 100 MB. */
let decoded: { file: Blob; bitmap: Promise<ImageBitmap> } | undefined;

/** Rejects with a FormatError if the file is damaged. */
export function bitmapOf(file: Blob): Promise<ImageBitmap> {
  if (decoded?.file !== file) {
    const bitmap = createImageBitmap(file).catch(() => Promise.reject(new FormatError('badPicture', {})));
    decoded = { file, bitmap };
  }
  return decoded.bitmap;
}

/** Undefined if the picture shows no board. Rejects if the worker fails, or the signal stops it. */
export async function readInWorker(
  file: Blob,
  options: PictureOptions,
  signal: AbortSignal,
): Promise<Reading | undefined> {
  const bitmap = await bitmapOf(file);
  signal.throwIfAborted();
  const worker = new PictureWorker();
  try {
    return await new Promise((resolve, reject) => {
      worker.addEventListener('message', ({ data }) => resolve(data.reading));
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      });
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.postMessage({ bitmap, options });
    });
  } finally {
    worker.terminate();
  }
}
