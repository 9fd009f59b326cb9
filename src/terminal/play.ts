import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import type { Subcommand } from './call.ts';
import { chosenGame } from './chosenGame.ts';
import { Session } from './Session.ts';
import { playFullScreen } from './screen/playFullScreen.ts';
import { loadPlayWording } from './wording.ts';

export default {
  flags: ['plain', 'no-guess', 'daily'],
  options: ['level', 'size', 'mines', 'seed', 'board'],

  async run(call) {
    const { language, flags, options } = call;
    const wording = await loadPlayWording(language);
    const chosen = await chosenGame(call, wording);
    const input = (options.board === '-' && process.stdout.isTTY && openKeyboard()) || process.stdin;
    const isPersonal = Boolean(input.isTTY && process.stdout.isTTY);
    const session = await Session.start({ ...chosen, isPersonal, language, wording });

    if (isPersonal && !flags.has('plain') && process.env.TERM !== 'dumb') await playFullScreen(session, input);
    else await (await import('./playLines.ts')).playLines(session, input);
  },
} satisfies Subcommand;

/** When the board has used up standard input, the keys can still be had from the terminal itself, if there is one. */
function openKeyboard(): ReadStream | undefined {
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    return undefined;
  }
}
