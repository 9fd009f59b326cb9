import { createInterface } from 'node:readline';

/**
 * The lines that are typed or piped in, until the input ends, Ctrl-C or Ctrl-D is pressed, or the loop is left.
 * Only a person is prompted, so a script's output holds nothing but the answers.
 */
export async function* readLines(input: NodeJS.ReadStream = process.stdin): AsyncGenerator<string> {
  const isTyped = input.isTTY && process.stdout.isTTY;
  const terminal = isTyped && process.env.TERM !== 'dumb';
  const reader = createInterface({ input, output: isTyped ? process.stdout : undefined, terminal });
  let isOpen = true;
  reader.on('close', () => {
    isOpen = false;
  });
  // The reader takes Ctrl-C for itself, so while a line is being dealt with it must be made a signal again.
  let isBusy = false;
  reader.on('SIGINT', () => (isBusy ? process.kill(process.pid, 'SIGINT') : reader.close()));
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
