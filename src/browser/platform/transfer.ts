import type { OfferedFile } from '../../features/import/importGames.ts';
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
