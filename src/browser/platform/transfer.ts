import type { OfferedFile } from '../../features/import/readFiles.ts';
import { element } from '../../view/dom.ts';
import { input } from '../widgets/controls.ts';

/** Hands the player a file. */
export function download(name: string, ...content: (Blob | Uint8Array)[]): void {
  const href = URL.createObjectURL(new Blob(content as BlobPart[], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  // Some browsers fetch the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks the player for a file, several or a folder. Nothing happens if they choose none. */
export function askForFiles(
  onChosen: (files: File[]) => void,
  how: { multiple?: true; webkitdirectory?: true } = {},
): void {
  const chooser = input({ type: 'file', hidden: true, ...how }, ({ files }) => {
    if (files?.length) onChosen([...files]);
  });
  // iOS sends no event to an input that is not in the page. Behind an open dialog it would be inert.
  document.querySelector('input[type=file]')?.remove();
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(chooser);
  chooser.click();
}

/** The files among what was dropped, and in its folders however deep, under their paths. Hidden ones are left out. */
export async function filesIn(entries: readonly FileSystemEntry[]): Promise<OfferedFile[]> {
  const found: OfferedFile[] = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    if (entry.isFile) {
      found.push({
        name: entry.fullPath.slice(1),
        open: () => new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)),
      });
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A folder gives its entries a hundred at a time, and then none.
    const readBatch = () => new Promise<FileSystemEntry[]>((done) => reader.readEntries(done, () => done([])));
    for (let batch = await readBatch(); batch.length > 0; batch = await readBatch())
      for (const file of await filesIn(batch)) found.push(file);
  }
  return found;
}

/** Chosen files under their paths. Hidden ones in a folder are left out. */
export function offeredFiles(files: readonly File[]): OfferedFile[] {
  return files
    .map((file) => ({ name: file.webkitRelativePath || file.name, open: async () => file }))
    .filter(({ name }) => !/\/\./.test(name));
}

/** What was shared to the installed app, once. public/share-target.js has left it in a cache, and opened Analyse. */
export async function takeSharedFile(): Promise<File | undefined> {
  try {
    const response = location.hash === '#analyse' && (await caches.match('shared', { cacheName: 'shared' }));
    if (!response) return undefined;
    const file = new File([await response.blob()], '');
    await caches.delete('shared');
    return file;
  } catch {
    // A page on plain http, or on a disk, has no caches.
    return undefined;
  }
}

/** The picture or else the text on the clipboard, as a file with no name. Undefined if there is none, or no access. */
export async function readClipboard(): Promise<File | undefined> {
  try {
    const [item] = await navigator.clipboard.read();
    const text = item.types.includes('text/plain') ? await (await item.getType('text/plain')).text() : '';
    const pictureType = item.types.find((type) => type.startsWith('image/'));
    if (pictureType && !isFromSpreadsheet(text)) return new File([await item.getType(pictureType)], '');
    return text ? new File([text], '') : undefined;
  } catch {
    return undefined;
  }
}

/** A spreadsheet copies its cells as a picture too, but the text is exact. */
export function isFromSpreadsheet(copiedText: string): boolean {
  return copiedText.includes('\t');
}

/** Resolves to whether it did. Safari allows it only during the click, so the picture may still be on its way. */
export async function copyPicture(png: Promise<Blob>): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
    return true;
  } catch {
    return false;
  }
}

/** A link to this page with that fragment. A page that is a file has no address to share, so the fragment is a code. */
export function addressOf(fragment: string): string {
  return location.protocol.startsWith('http') ? new URL(fragment, location.href).href : fragment.slice(1);
}

/** Resolves to whether it did. There is no clipboard on plain http, and the player may have refused it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
