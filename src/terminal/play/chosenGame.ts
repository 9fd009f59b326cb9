import { parseNumbers } from '../../controller/parseCommand.ts';
import type { Content } from '../../formats/Content.ts';
import { dayAt } from '../../history/days.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { BoardWording } from '../../i18n/board/en.ts';
import type { MineLayout } from '../../model/layout.ts';
import { checkSettings, type GameSettings, LEVELS, type Level, SettingsError } from '../../model/settings.ts';
import { allowOneOf, type Call, choiceOf, dayOption, UsageError, wholeNumberOption } from '../cli/call.ts';

/** What the options of `play` ask for. With none of them, it is up to the last game. */
export interface ChosenGame {
  readonly settings?: GameSettings;
  readonly layout?: MineLayout;
  readonly game?: SavedGame;
  /** What a code or a link holds. */
  readonly content?: Content;
  readonly seed?: number;
  readonly daily?: { day?: string };
}

export async function chosenGame(call: Call, boardWording: BoardWording): Promise<ChosenGame> {
  allowOneOf(call, 'level', 'size');
  allowOneOf(call, 'level', 'mines');
  for (const other of ['level', 'size', 'mines', 'seed', 'no-guess', 'grade']) {
    for (const daily of ['daily', 'day']) allowOneOf(call, 'board', 'code', daily, other);
  }
  const [day, { code }] = [dayOption(call, 'day', dayAt(Date.now())), call.options];
  if (day || call.flags.has('daily')) return { daily: { day } };
  if (code) return (await import('../cli/files.ts')).readCode(code, call);
  if (call.options.board) return (await import('../cli/files.ts')).readBoard(call.options.board, call);
  const seed = wholeNumberOption(call, 'seed', 0, 2 ** 32 - 1);
  return { seed, settings: chosenLevel(call) ?? chosenSize(call, boardWording) };
}

function chosenLevel(call: Call): GameSettings | undefined {
  const level = choiceOf(call.options.level, Object.keys(LEVELS) as Level[], '--level', call);
  return level && LEVELS[level];
}

function chosenSize(
  { options: { size, mines }, wording }: Call,
  { badSetting }: BoardWording,
): GameSettings | undefined {
  if (size === undefined) {
    if (mines !== undefined) throw new UsageError(wording.minesNeedSize);
    return undefined;
  }
  const sides = parseNumbers(size);
  if (sides.length !== 2) throw new UsageError(wording.needsSize);
  const mineCount = mines === undefined ? undefined : onlyNumberIn(mines);
  try {
    return checkSettings({ rowCount: sides[0], columnCount: sides[1], mineCount });
  } catch (error) {
    throw error instanceof SettingsError ? new UsageError(badSetting(error)) : error;
  }
}

function onlyNumberIn(text: string): number {
  const numbers = parseNumbers(text);
  return numbers.length === 1 ? numbers[0] : Number.NaN;
}
