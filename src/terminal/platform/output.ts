import { safeText } from '../text/width.ts';

/** Writes a line to standard output. Whatever came from outside must have been through `safeText`. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Writes a line to standard error. It may quote anything, such as a file's name. */
export function warn(sentence: string): void {
  process.stderr.write(`${safeText(sentence)}\n`);
}

/** The bits of colour that standard output can show: 1 for a pipe, and under `NO_COLOR`. */
export function colourDepth(): number {
  return process.stdout.isTTY ? process.stdout.getColorDepth() : 1;
}

/** Writes over the last status, where a person is watching. An empty one takes it away. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') process.stderr.write(`\r\x1b[K${text}`);
}
