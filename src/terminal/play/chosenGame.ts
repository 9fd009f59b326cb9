import { parseNumbers } from '../../controller/parseCommand.ts';
import { type Content, layoutIn } from '../../formats/Content.ts';
import { readContent } from '../../formats/files.ts';
import { dayAt } from '../../history/days.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { MineLayout } from '../../model/layout.ts';
import { checkSettings, type GameSettings, LEVELS, type Level, SettingsError } from '../../model/settings.ts';
import { allowOneOf, type Call, choiceOf, dayOption, Failure, UsageError, wholeNumberOption } from '../cli/call.ts';
import { explainingErrors, inputName, readContentFile } from '../cli/files.ts';

/** What the options of `play` ask for. With none of them, the last game goes on. */
export interface ChosenGame {
  readonly settings?: GameSettings;
  readonly layout?: MineLayout;
  readonly game?: SavedGame;
  /** What a code or a link holds. */
  readonly content?: Content;
  readonly seed?: number;
  readonly daily?: { day?: string };
}

export async function chosenGame(call: Call): Promise<ChosenGame> {
  allowOneOf(call, 'level', 'size');
  allowOneOf(call, 'level', 'mines');
  for (const other of ['level', 'size', 'mines', 'seed', 'no-guess', 'grade']) {
    for (const daily of ['daily', 'day']) allowOneOf(call, 'board', 'code', daily, other);
  }
  const day = dayOption(call, 'day', dayAt(Date.now()));
  const { code, board } = call.options;
  if (day || call.flags.has('daily')) return { daily: { day } };
  if (code) {
    const content = explainingErrors('--code', call, () => readContent(new TextEncoder().encode(code)));
    return content.kind === 'layout' ? { content } : gameIn(content, '--code', call);
  }
  if (board) return gameIn(await readContentFile(board, call), inputName(board, call.locale.cli), call);
  const seed = wholeNumberOption(call, 'seed', 0, 2 ** 32 - 1);
  const level = choiceOf(call.options.level, Object.keys(LEVELS) as Level[], '--level', call);
  return { seed, settings: level ? LEVELS[level] : chosenSize(call) };
}

function chosenSize({ options: { size, mines }, locale }: Call): GameSettings | undefined {
  if (size === undefined) {
    if (mines !== undefined) throw new UsageError(locale.cli.minesNeedSize);
    return undefined;
  }
  const sides = parseNumbers(size);
  if (sides.length !== 2) throw new UsageError(locale.cli.needsSize);
  const mineCount = mines === undefined ? undefined : onlyNumberIn(mines);
  try {
    return checkSettings({ rowCount: sides[0], columnCount: sides[1], mineCount });
  } catch (error) {
    throw error instanceof SettingsError ? new UsageError(locale.board.badSetting(error)) : error;
  }
}

function onlyNumberIn(text: string): number {
  const numbers = parseNumbers(text);
  return numbers.length === 1 ? numbers[0] : Number.NaN;
}

/** A position is played from where it stands, and a challenge as one. Any other file is played from the start. */
function gameIn(content: Content, name: string, { locale }: Call): ChosenGame {
  const layout = layoutIn(content);
  if (!layout) throw new Failure(locale.cli.noLayout(name));
  if (content.kind === 'position') return { layout, game: content.game };
  return content.kind === 'layout' && content.challenge ? { content } : { layout };
}
