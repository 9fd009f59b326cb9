import { parseNumbers } from '../controller/parseCommand.ts';
import type { Locale } from '../i18n/locale.ts';
import { SettingsError } from '../model/settings.ts';
import { newId } from '../session/parts/defaults.ts';
import { seededRandom } from '../solver/seededRandom.ts';
import type { StorageFault } from '../storage/CheckedStore.ts';
import { CheckedStore } from '../storage/CheckedStore.ts';
import { type Call, type Subcommand, UsageError, wholeNumberOption } from '../terminal/cli/call.ts';
import { dataFolder } from '../terminal/cli/keptGames.ts';
import { FileStore } from '../terminal/platform/FileStore.ts';
import { print, readLines, warn } from '../terminal/platform/stdio.ts';
import { CascadeController } from './controller/CascadeController.ts';
import { parseCommand } from './controller/commands.ts';
import { CascadeModel } from './model/CascadeModel.ts';
import { COLOURS } from './model/settings.ts';
import { keepBestCombo } from './stored.ts';
import { answerCommand } from './view/answerCommand.ts';
import { CascadeConsoleView } from './view/CascadeConsoleView.ts';

/** The gems' colours, in the palette of 256. Black letters can be read on each. */
const BACKGROUNDS = [203, 75, 226, 77, 141, 255, 208, 218];

export const cascadeCommand: Subcommand = {
  options: ['size', 'colours', 'seed'],

  async run(call) {
    const wording = call.locale.cascade;
    const seed = wholeNumberOption(call, 'seed', 0, 2 ** 32 - 1);
    const model = chosenPuzzle(call, seed, wording);
    const controller = new CascadeController(model);
    const isTyped = process.stdin.isTTY && process.stdout.isTTY;
    // A script, or a seeded game that can be practised, sets no record.
    if (isTyped && seed === undefined) {
      const onFault = (fault: StorageFault, key: string): void => warn(call.locale.saving.faults[fault](key));
      const store = new CheckedStore(new FileStore(dataFolder()), { newId, onFault });
      await keepBestCombo(model, store);
    }

    const hasColours = process.stdout.isTTY && process.stdout.hasColors();
    new CascadeConsoleView(model, (text) => process.stdout.write(text), {
      wording,
      tint: hasColours ? tint : undefined,
    });
    if (isTyped) print(`${wording.invitation}\n${wording.welcome}`);
    for await (const line of readLines()) {
      const command = parseCommand(line);
      if (command.kind === 'quit') break;
      const answer = answerCommand(command, { model, controller, wording });
      if (answer) print(answer);
      // The store works within one turn of the event loop, so any fault is told before the next prompt.
      await new Promise(setImmediate);
    }
  },
};

function chosenPuzzle(call: Call, seed: number | undefined, wording: Locale['cascade']): CascadeModel {
  const sides = parseNumbers(call.options.size ?? '');
  if (call.options.size !== undefined && sides.length !== 2) throw new UsageError(call.locale.cli.needsSize);
  const colourCount = wholeNumberOption(call, 'colours', COLOURS.min, COLOURS.max);
  const random = seed === undefined ? undefined : seededRandom(seed);
  try {
    return new CascadeModel({ rowCount: sides[0], columnCount: sides[1], colourCount, random });
  } catch (error) {
    throw error instanceof SettingsError ? new UsageError(wording.badSetting(error)) : error;
  }
}

function tint(text: string, colour: number): string {
  return `\x1b[38;5;16;48;5;${BACKGROUNDS[colour]}m${text}\x1b[0m`;
}
