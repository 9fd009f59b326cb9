import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import type { Session } from '../../session/Session.ts';
import { startSession } from '../../session/startSession.ts';
import { GRADES } from '../../solver/generating/grade.ts';
import { MemoryStore } from '../../storage/Store.ts';
import { choiceOf, type Subcommand } from '../cli/call.ts';
import { dataFolder } from '../cli/keptGames.ts';
import { FileStore } from '../platform/FileStore.ts';
import { isInteractive } from '../platform/stdio.ts';
import { threadSolver } from '../platform/threadSolver.ts';
import { type ChosenGame, chosenGame } from './chosenGame.ts';
import { playFullScreen } from './playFullScreen.ts';
import { playLines } from './playLines.ts';

export const playCommand: Subcommand = {
  flags: ['plain', 'no-guess', 'daily'],
  options: ['level', 'size', 'mines', 'seed', 'board', 'grade', 'day', 'code'],

  async run(call) {
    const { locale, flags, options } = call;
    const chosen = await chosenGame(call);
    const grade = choiceOf(options.grade, GRADES, '--grade', call);
    const input = (options.board === '-' && process.stdout.isTTY && openKeyboard()) || process.stdin;
    const session = await startSession({
      // A script's games are kept only in memory.
      store: isInteractive(input) ? new FileStore(dataFolder()) : new MemoryStore(),
      solver: threadSolver(),
      seed: chosen.seed,
      pausesAfterAbsence: true,
      options: { noGuess: flags.has('no-guess') || grade !== undefined, grade },
    });
    // Stopping the clock saves it, and the files are written before this returns.
    process.on('exit', () => session.setHidden(true));
    const isResumed = await begin(session, chosen);
    const isFullScreen = isInteractive(input) && !flags.has('plain') && process.env.TERM !== 'dumb';
    const play = isFullScreen ? playFullScreen : playLines;
    await play(session, input, locale, isResumed ? [locale.terminal.unfinished.resumed] : []);
    await session.close();
  },
};

/** Begins the game that was asked for, or else goes on with the saved one. Returns whether that was under way. */
async function begin(session: Session, { daily, content, layout, game, settings, seed }: ChosenGame): Promise<boolean> {
  const { model, actions } = session;
  const { kind, options } = session.getState();
  const isOtherKind = options.noGuess && kind !== 'no-guess';
  if (daily) await session.playDaily(daily.day);
  else if (content) await session.open(content);
  else if (game) session.playGame(game);
  else if (layout) session.playLayout(layout);
  else if (settings || seed !== undefined || isOtherKind || model.hasEnded()) actions.startNewGame(settings);
  else return model.minesAreLaid || model.minesLeft < model.mineCount;
  return false;
}

/** When the board came from standard input, the keys are read from the terminal itself, if there is one. */
function openKeyboard(): ReadStream | undefined {
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    return undefined;
  }
}
