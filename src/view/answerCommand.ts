import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { CellCommand, TypedCommand } from '../controller/parseCommand.ts';
import english from '../i18n/en/board.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { type GameSettings, SettingsError } from '../model/settings.ts';

interface ConsoleGame {
  readonly model: ReadonlyModel;
  readonly actions: PlayerActions;
}

type Wording = typeof english;

/**
 * The console's input: passes a typed command on to the controller. Returns what to tell the player,
 * or nothing when the redrawn board is answer enough. Quitting is left to whoever reads the lines.
 */
export function answerCommand(command: TypedCommand, game: ConsoleGame, wording = english): string | undefined {
  const { typed } = wording;
  switch (command.kind) {
    case 'open':
    case 'flag':
    case 'chord':
      return move(command, game, wording);
    case 'new':
      return startNewGame(command.settings, game, wording);
    case 'retry':
      game.actions.retry();
      return undefined;
    case 'help':
      return [...typed.help, typed.shortcuts].join('\n');
    case 'needsCell':
    case 'needsNothing':
      return typed[command.kind](command.name);
    case 'unknown':
    case 'needsSettings':
      return typed[command.kind];
    case 'blank':
    case 'quit':
      return undefined;
  }
}

function startNewGame(
  settings: GameSettings | undefined,
  { actions }: ConsoleGame,
  { board }: Wording,
): string | undefined {
  try {
    actions.startNewGame(settings);
    return undefined;
  } catch (error) {
    if (error instanceof SettingsError) return board.badSetting(error);
    throw error;
  }
}

/** The model ignores a move that it refuses. Someone who types needs to hear why, so it is asked beforehand. */
function move(
  { kind, row, column }: CellCommand,
  { model, actions }: ConsoleGame,
  { typed }: Wording,
): string | undefined {
  const refusal = model.refusal({ kind: kind === 'flag' ? 'mark' : kind, row, column });
  if (kind === 'open') actions.onOpen(row, column);
  else if (kind === 'flag') actions.onRightClick(row, column);
  else actions.onChord(row, column);
  if (refusal === 'offBoard') return typed.offBoard(model);
  if (refusal === 'notOpen' || refusal === 'flagCount' || refusal === 'nothingLeft') return typed.noChord;
  return refusal && typed[refusal];
}
