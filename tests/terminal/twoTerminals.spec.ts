import { describe, expect, it } from 'vitest';
import { newFile } from './command.ts';
import { boardIn } from './FakeDisplay.ts';
import { eventually, hasTmux, openTerminal } from './tmux.ts';

/** Each cell of the first row is a number, so each is one move. */
const BOARD = newFile('row.txt', `${'.'.repeat(17)}\n${'*'.repeat(17)}\n`);
const opened = (terminal) => boardIn(terminal.screen()).replace(/\D/g, '').length;

async function start(line, home?) {
  const terminal = openTerminal(home && { MINESWEEPER_HOME: home });
  terminal.enter(line);
  await terminal.shows(/Moves: \d/);
  return terminal;
}

async function quit(terminal) {
  terminal.press('q');
  await eventually(terminal.modes).toContain('screen=0');
}

/** Both show one game, in which A has made one move. */
async function twoOnOneGame() {
  const a = await start(`minesweeper --board ${BOARD}`);
  a.press('Home', 'PPage', 'Space');
  await a.shows('Moves: 1');
  const b = await start('minesweeper', a.home);
  await b.shows('Moves: 1');
  return [a, b];
}

const playOn = (terminal, moveCount) =>
  terminal.press('Home', 'PPage', ...Array(moveCount).fill(['Right', 'Space']).flat());

describe.runIf(hasTmux)('two real terminals', () => {
  it('show each other’s moves as they are made, and the end', async () => {
    const [a, b] = await twoOnOneGame();
    playOn(b, 3);
    await a.shows(/Moves: 4[\s\S]*gone on in another window/);
    a.press('Down', 'Space');
    await b.shows('ended in another window');
  });

  it('keep all 16 moves when one that was suspended is closed last', async () => {
    const [a, b] = await twoOnOneGame();
    process.kill(a.pid(), 'SIGSTOP');
    playOn(b, 15);
    await b.shows('Moves: 16');
    await quit(b);
    for (const signal of ['SIGTERM', 'SIGCONT']) process.kill(a.pid(), signal);
    await eventually(a.modes).toContain('screen=0');
    expect(opened(await start('minesweeper', a.home))).toBe(16);
  });

  it('keep the game of one that was killed when the idle one starts anew, and list it with its picture', async () => {
    const [a, b] = await twoOnOneGame();
    playOn(a, 4);
    await a.shows('Moves: 5');
    process.kill(a.pid(), 'SIGKILL');
    b.press('n');
    await b.shows('Moves: 0');
    b.press('c');
    await b.shows(/1 .*practice +Moves: 5[\s\S]*\. \. \. \. \. # # #/);
    b.press('Enter');
    await eventually(() => opened(b)).toBe(5);
  });

  it('list and resume by number in line mode', async () => {
    const [a] = await twoOnOneGame();
    const lines = await start('minesweeper --plain --level expert', a.home);
    lines.enter('games');
    await lines.shows(/1 .*practice +Moves: 1/);
    lines.enter('games 1');
    await lines.shows(/Mines left: 17.*Moves: 1/);
  });
});
