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
  const input = element('input', { type: 'file', hidden: true });
  input.addEventListener('change', () => input.files?.[0] && onChosen(input.files[0]));
  // iOS sends no event to an input that is not in the page. Behind an open dialog it would be inert.
  document.querySelector('input[type=file]')?.remove();
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(input);
  input.click();
}
