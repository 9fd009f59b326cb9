import { createInterface } from 'node:readline';
import { answerCommand, ConsoleView, parseCommand } from 'minesweeper-mvc';
import { clockText } from 'minesweeper-mvc/session';

export async function play(session, input, write) {
  const prompt = () => write(`${clockText(session.getState().elapsed)}> `);
  const view = new ConsoleView(session.model, (board) => write(`\n${board}`));
  write('Type open, flag or chord with a row and a column, as in "open 3 4"; or new, hint, best or quit.\n');
  prompt();
  for await (const line of createInterface({ input })) {
    const command = parseCommand(line);
    if (command.kind === 'quit') break;
    const words = await answer(command, session);
    if (words) write(`${words}\n`);
    prompt();
  }
  view.dispose();
}

async function answer(command, session) {
  // The parser does not know hint and best, but it passes their names on.
  if (command.name === 'hint') return (await session.hint())?.reason ?? 'The game is over.';
  if (command.name === 'best')
    return (await session.records()).boards.flatMap(timesOf).join('\n') || 'No best times yet.';
  return answerCommand(command, session);
}

function timesOf({ level, rowCount, columnCount, mineCount, bestTimes }) {
  const board = level ?? `${rowCount}x${columnCount}, ${mineCount} mines`;
  return bestTimes.map(({ rank, seconds }) => `${board}: ${rank}. ${seconds.toFixed(2)} s`);
}
