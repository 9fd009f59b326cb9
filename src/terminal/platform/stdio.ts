import { createInterface } from 'node:readline';
import { safeText } from '../text/width.ts';

/** Writes a line to standard output. Whatever came from outside must have been through `safeText`. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) print(lines.join('\n'));
}

/** Writes a line to standard error. It may quote anything, such as a file's name. */
export function warn(sentence: string): void {
  process.stderr.write(`${safeText(sentence)}\n`);
}

/** Whether a person types the input and reads the output. */
export function isInteractive(input: NodeJS.ReadStream): boolean {
  return Boolean(input.isTTY && process.stdout.isTTY);
}

/** The bits of colour that standard output can show: 1 for a pipe, and under `NO_COLOR`. */
export function colourDepth(): number {
  return process.stdout.isTTY ? process.stdout.getColorDepth() : 1;
}

/** Writes over the last status, where a person is watching. An empty one takes it away. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') process.stderr.write(`\r\x1b[K${text}`);
}

/**
 * The lines that are typed or piped in, until the input ends, Ctrl-C or Ctrl-D is pressed, or the loop is left.
 * Only a person is prompted, so a script's output holds nothing but the answers.
 */
export async function* readLines(input: NodeJS.ReadStream = process.stdin): AsyncGenerator<string> {
  const isTyped = isInteractive(input);
  const terminal = isTyped && process.env.TERM !== 'dumb';
  const reader = createInterface({ input, output: isTyped ? process.stdout : undefined, terminal });
  let isOpen = true;
  reader.on('close', () => {
    isOpen = false;
  });
  // The reader takes Ctrl-C for itself, so while a line is being dealt with it must end the program from here.
  // Sending a signal would not do: on Windows that skips the `exit` listeners, and with them the last save.
  let isBusy = false;
  reader.on('SIGINT', () => (isBusy ? exitFor('SIGINT') : reader.close()));
  try {
    reader.prompt();
    for await (const line of reader) {
      isBusy = true;
      yield line;
      isBusy = false;
      if (isOpen) reader.prompt();
    }
    // The shell's prompt should not follow ours on the same line.
    if (isTyped) process.stdout.write('\n');
  } finally {
    reader.close();
    // An input that is still open would keep the program waiting.
    input.destroy();
  }
}

const ENDING_SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;

/** Ends the program with the status that a shell gives for this signal. */
export function exitFor(signal: keyof typeof ENDING_SIGNALS): never {
  process.exit(128 + ENDING_SIGNALS[signal]);
}

/** Left alone, a signal ends Node without running the `exit` listeners. Returns the function that undoes this. */
export function exitOnSignals(): () => void {
  for (const signal in ENDING_SIGNALS) process.on(signal, exitFor);
  return () => {
    for (const signal in ENDING_SIGNALS) process.off(signal, exitFor);
  };
}
