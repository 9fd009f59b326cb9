import type { CellCommand, Command } from '../controller/commands.ts';
import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { BoardWording } from '../i18n/board/en.ts';
import type { CommandWording } from '../i18n/commands/en.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { type GameSettings, SettingsError } from '../model/settings.ts';

const ACTIONS = { open: 'onOpen', flag: 'onRightClick', chord: 'onChord' } as const;

interface ConsoleGame {
  readonly model: ReadonlyModel;
  readonly actions: PlayerActions;
  readonly wording: CommandWording & Pick<BoardWording, 'badSetting'>;
}

/**
 * The console's input: passes a typed command on to the controller. Returns what to tell the player,
 * or nothing when the redrawn board is answer enough. Quitting is left to whoever reads the lines.
 */
export function answerCommand(command: Command, game: ConsoleGame): string | undefined {
  const { actions, wording } = game;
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

/** The model refuses in silence. Someone who types deserves to hear why, so a silence is put into words. */
function move({ kind, row, column }: CellCommand, { model, actions, wording }: ConsoleGame): string | undefined {
  let accepted = false;
  const unsubscribe = model.subscribe(() => {
    accepted = true;
  });
  actions[ACTIONS[kind]](row, column);
  unsubscribe();
  if (accepted) return undefined;

  const cell = model.getCell(row, column);
  if (!cell) return wording.offBoard(model);
  if (model.hasEnded()) return wording.ended;
  if (kind === 'chord') return wording.noChord;
  if (cell.state === 'flagged') return wording.flagged;
  return cell.state === 'opened' ? wording.alreadyOpen : undefined;
}
