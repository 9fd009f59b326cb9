import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { CellCommand, TypedCommand } from '../controller/parseCommand.ts';
import board, { type BoardWording } from '../i18n/board/en.ts';
import english, { type CommandWording } from '../i18n/commands/en.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { type GameSettings, SettingsError } from '../model/settings.ts';

const ACTIONS = { open: 'onOpen', flag: 'onRightClick', chord: 'onChord' } as const;

interface ConsoleGame {
  readonly model: Required<ReadonlyModel>;
  readonly actions: PlayerActions;
  readonly wording: CommandWording & Pick<BoardWording, 'badSetting'>;
}

/**
 * The console's input: passes a typed command on to the controller. Returns what to tell the player,
 * or nothing when the redrawn board is answer enough. Quitting is left to whoever reads the lines.
 */
export function answerCommand(
  command: TypedCommand,
  given: Omit<ConsoleGame, 'wording'> & Partial<ConsoleGame>,
): string | undefined {
  const { model, actions, wording = { ...english, badSetting: board.badSetting } } = given;
  const game = { model, actions, wording };
  switch (command.kind) {
    case 'open':
    case 'flag':
    case 'chord':
      return move(command, game);
    case 'new':
      return startNewGame(command.settings, game);
    case 'retry':
      actions.retry();
      return undefined;
    case 'help':
      return [...wording.help, wording.shortcuts].join('\n');
    case 'needsCell':
    case 'needsNothing':
      return wording[command.kind](command.name);
    case 'unknown':
    case 'needsSettings':
      return wording[command.kind];
    case 'blank':
    case 'quit':
      return undefined;
  }
}

function startNewGame(settings: GameSettings | undefined, { actions, wording }: ConsoleGame): string | undefined {
  try {
    actions.startNewGame(settings);
    return undefined;
  } catch (error) {
    if (error instanceof SettingsError) return wording.badSetting(error);
    throw error;
  }
}

/** The model refuses in silence. Someone who types deserves to hear why, so it is asked beforehand. */
function move({ kind, row, column }: CellCommand, { model, actions, wording }: ConsoleGame): string | undefined {
  const refusal = model.refusal({ kind: kind === 'flag' ? 'mark' : kind, row, column });
  actions[ACTIONS[kind]](row, column);
  if (refusal === 'offBoard') return wording.offBoard(model);
  if (refusal === 'notOpen' || refusal === 'flagCount' || refusal === 'nothingLeft') return wording.noChord;
  return refusal && wording[refusal];
}
