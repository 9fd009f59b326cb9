import { parseCommand } from '../controller/commands.ts';
import { MinesweeperController } from '../controller/MinesweeperController.ts';
import { boardTranslations } from '../i18n/board/index.ts';
import { commandTranslations } from '../i18n/commands/index.ts';
import { loadWording } from '../i18n/language.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { seededRandom } from '../model/seededRandom.ts';
import { LEVELS } from '../model/settings.ts';
import { answerCommand } from '../view/answerCommand.ts';
import { ConsoleView } from '../view/ConsoleView.ts';
import type { Subcommand } from './call.ts';
import { chosenGame } from './chosenGame.ts';
import { readLines } from './lines.ts';
import { print } from './output.ts';

export default {
  flags: ['plain'],
  options: ['level', 'size', 'mines', 'seed'],

  async run(call) {
    const board = await loadWording(boardTranslations, call.language);
    const wording = { ...board, ...(await loadWording(commandTranslations, call.language)) };
    const { settings = LEVELS.beginner, seed } = await chosenGame(call, board);
    const model = new MinesweeperModel(seed === undefined ? {} : { random: seededRandom(seed) });
    const actions = new MinesweeperController(model);
    actions.startNewGame(settings);

    new ConsoleView(model, (text) => process.stdout.write(text), { wording });
    if (process.stdin.isTTY) print(call.wording.welcome);
    for await (const line of readLines()) {
      const command = parseCommand(line);
      if (command.kind === 'quit') break;
      const answer = answerCommand(command, { model, actions, wording });
      if (answer) print(answer);
    }
  },
} satisfies Subcommand;
