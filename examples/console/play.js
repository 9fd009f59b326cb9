import { createInterface } from 'node:readline';
import { ConsoleView, parseCommand, SettingsError } from 'minesweeper-mvc';
import { clockText } from 'minesweeper-mvc/session';

const HELP = 'Type open, flag or chord with a row and a column, as in "open 3 4"; or new, hint, best or quit.';

export async function play({ model, actions, getState, hint, records }, input, write) {
  const say = (text) => write(`${text}\n`);
  const prompt = () => write(`${clockText(getState().elapsed)}> `);
  const commands = {
    open: ({ row, column }) => actions.onOpen(row, column),
    flag: ({ row, column }) => actions.onRightClick(row, column),
    chord: ({ row, column }) => actions.onChord(row, column),
    new: ({ settings }) => actions.startNewGame(settings),
    hint: async () => say((await hint())?.reason ?? 'The game is over.'),
    best: async () => say((await records()).boards.flatMap(timesOf).join('\n') || 'No best times yet.'),
  };

  const view = new ConsoleView(model, (board) => write(`\n${board}`));
  say(HELP);
  prompt();
  for await (const line of createInterface({ input })) {
    const command = parseCommand(line);
    if (command.kind === 'quit') break;
    // The parser does not know hint and best, but it passes their names on.
    const name = command.kind === 'unknown' ? command.name : command.kind;
    try {
      await (Object.hasOwn(commands, name) ? commands[name](command) : say(HELP));
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      say(error.message);
    }
    prompt();
  }
  view.dispose();
}

function timesOf({ level, rowCount, columnCount, mineCount, bestTimes }) {
  const board = level ?? `${rowCount}x${columnCount}, ${mineCount} mines`;
  return bestTimes.map(({ rank, seconds }) => `${board}: ${rank}. ${seconds.toFixed(2)} s`);
}
