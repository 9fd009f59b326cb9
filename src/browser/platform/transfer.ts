import { element } from '../../view/dom.ts';

/** Hands the player a file. */
export function download(name: string, ...content: (Blob | Uint8Array)[]): void {
  const href = URL.createObjectURL(new Blob(content as BlobPart[], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  // Some browsers fetch the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks the player for a file. Nothing happens if they choose none. */
export function askForFile(onChosen: (file: File) => void): void {
  const input = element('input', { type: 'file' });
  input.addEventListener('change', () => input.files?.[0] && onChosen(input.files[0]));
  input.click();
}
