import type { Locale } from '../../i18n/locale.ts';
import { SettingsError } from '../../model/settings.ts';
import type { CascadeController } from '../controller/CascadeController.ts';
import type { CascadeCommand } from '../controller/commands.ts';
import { isSamePlace } from '../model/CascadeModel.ts';
import type { ReadonlyCascade } from '../model/ReadonlyCascade.ts';

interface ConsolePuzzle {
  readonly model: ReadonlyCascade;
  readonly controller: CascadeController;
  readonly wording: Locale['cascade'];
}

/**
 * The console's input: passes a typed command on to the controller. Returns what to tell the player,
 * or nothing when the redrawn board is answer enough. Quitting is left to whoever reads the lines.
 */
export function answerCommand(
  command: CascadeCommand,
  { model, controller, wording }: ConsolePuzzle,
): string | undefined {
  switch (command.kind) {
    case 'swap': {
      const { first, second } = command;
      controller.onSwap(first, second);
      // The model ignores a swap that it refuses, so the reason is worked out here.
      if ([first, second].some(({ row, column }) => model.colourAt(row, column) === undefined)) {
        return wording.offBoard(model);
      }
      return isSamePlace(first, second) ? wording.sameCell : undefined;
    }
    case 'new':
      try {
        controller.startNewGame(command.settings);
        return undefined;
      } catch (error) {
        if (error instanceof SettingsError) return wording.badSetting(error);
        throw error;
      }
    case 'help':
      return wording.help.join('\n');
    case 'blank':
    case 'quit':
      return undefined;
    default:
      return wording[command.kind];
  }
}
