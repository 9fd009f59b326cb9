import { describe, expect, it } from 'vitest';
import { newFile, newFolder, run } from './command.ts';
import { boardIn } from './FakeDisplay.ts';
import { eventually, hasTmux, openTerminal, savedGame } from './tmux.ts';

const TAKEN = 'screen=1 cursor=0 mouse=1 wrap=0';
const RESTORED = 'screen=0 cursor=1 mouse=0 wrap=1';
const BOARD_A = newFile('a.txt', '*..*\n...*\n...*\n****\n');
const UNDER_WAY = 'F1## #### #### ####';

const showsBoard = (terminal, picture) => eventually(() => boardIn(terminal.screen())).toBe(picture);

/** Starts Board A, flags its mine and opens the 1 beside it. */
async function underWay(line = `minesweeper --board ${BOARD_A}`) {
  const terminal = openTerminal();
  terminal.enter(line);
  await terminal.shows('Q quit');
  terminal.press('Home', 'PPage', 'f', 'Right', 'Space');
  await showsBoard(terminal, UNDER_WAY);
  return terminal;
}

describe.runIf(hasTmux)('in a real terminal', () => {
  it('a game is won by keys and mouse', async () => {
    const terminal = await underWay();
    const lines = terminal.screen().split('\n');
    const y = lines.findIndex((line) => line.includes('[1]'));
    const place = `${lines[y].indexOf('[1]') + 2};${y + 1}`;
    terminal.type(`\x1b[<1;${place}M\x1b[<1;${place}m`);
    terminal.press('Down', 'Down', 'Enter', 'Left', 'Enter', 'Right', 'Right', 'Enter');
    await terminal.shows(/You won.*\n.*3BV: 8\/8.*\n.*A practice game sets no record/);
  });

  it('the clock ticks by itself, and the next start has the same cells, marks and time', async () => {
    const terminal = await underWay();
    await terminal.shows(/Time: 00:0[2-9]/);
    terminal.press('q');
    await eventually(terminal.modes).toBe(RESTORED);
    await eventually(() => savedGame(terminal).elapsed).toBeGreaterThanOrEqual(2000);
    const saved = savedGame(terminal);
    const piped = run([], { input: 'open 1 1', env: { MINESWEEPER_HOME: terminal.home } });
    expect(piped.stdout, 'a piped game does not resume').toContain('Mines left: 10');
    expect(savedGame(terminal), 'nor does it save').toEqual(saved);
    terminal.enter('minesweeper');
    await terminal.shows('Your unfinished game goes on.');
    expect(boardIn(terminal.screen())).toBe(UNDER_WAY);
    expect(terminal.screen()).not.toMatch(/Time: 00:0[01]/);
  });

  it('the next start after a finished game begins a new one', async () => {
    const terminal = await underWay();
    terminal.press('Left', 'f', 'Space');
    await terminal.shows('You lost');
    terminal.press('q');
    await eventually(terminal.modes).toBe(RESTORED);
    terminal.enter('minesweeper');
    await terminal.shows(/Beginner .* Moves: 0/);
  });

  it('a resize to 10×5 and back keeps the game', async () => {
    const terminal = await underWay();
    terminal.resize(10, 5);
    await terminal.shows(/^ 7 00:\d\d\n +F\[1\]# >\n/);
    terminal.press('Space');
    terminal.resize(80, 24);
    await showsBoard(terminal, 'F12# 113# #### ####');
  });

  const throwing = newFile('throw.cjs', "process.on('SIGUSR2', () => { throw new Error('planted'); });");
  it.each([
    ['q', 0],
    ['C-c', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
    ['SIGUSR2', 1],
  ])('the terminal is restored and the clock is saved after %s', async (ending, status) => {
    // The shell would mend the line's settings at its next prompt, so they are read before that.
    const play = `NODE_OPTIONS='-r ${throwing}' minesweeper --board ${BOARD_A}`;
    const terminal = await underWay(
      `(was=$(stty -g); ${play}; echo "status $?"; [ $was = $(stty -g) ] && echo "as it" was)`,
    );
    expect(terminal.modes()).toBe(TAKEN);
    if (ending.startsWith('SIG')) process.kill(terminal.pid(), ending);
    else terminal.press(ending);
    await terminal.shows(`status ${status}\nas it was`);
    expect(terminal.modes()).toBe(RESTORED);
    expect(terminal.screen().includes('\nSomething went wrong: planted\nstatus')).toBe(status === 1);
    expect(savedGame(terminal).elapsed).toBeGreaterThan(0);
  });

  it('closing the terminal ends the game, and saves it', async () => {
    const terminal = await underWay();
    terminal.close();
    await eventually(() => savedGame(terminal).elapsed).toBeGreaterThan(0);
  });

  it('Ctrl-Z gives the terminal back, and fg returns to a paused game of the new size', async () => {
    const terminal = await underWay();
    terminal.press('C-z');
    await terminal.shows('Stopped');
    expect(terminal.modes()).toBe(RESTORED);
    terminal.resize(40, 12);
    terminal.enter('fg');
    await terminal.shows(/^ {0,6}Paused/m);
    expect(terminal.modes()).toBe(TAKEN);
    terminal.press('Space');
    await showsBoard(terminal, UNDER_WAY);
  });

  it.each([
    ['', true],
    ['NO_COLOR=1', false],
  ])('with "%s" colour is %s', async (variable, isColoured) => {
    const terminal = await underWay(`${variable} minesweeper --board ${BOARD_A}`);
    expect(/\[(\d+;)*(38|48|4[0-7]|3[0-7])[;m]/.test(terminal.screen('-e'))).toBe(isColoured);
  });

  it('a board piped in is played with the keyboard', async () => {
    const terminal = await underWay(`cat ${BOARD_A} | minesweeper --board -; echo "status $?"`);
    terminal.press('q');
    await terminal.shows('status 0');
  });

  it.each(['TERM=dumb minesweeper', 'minesweeper --plain'])(
    '"%s" plays line by line, and keeps records',
    async (call) => {
      const terminal = openTerminal();
      terminal.enter(`${call} --size 5x5 --mines 24; echo "status $?"`);
      await terminal.shows('Type a command');
      expect(terminal.modes()).toBe(RESTORED);
      terminal.enter('open 1 1');
      await terminal.shows('Efficiency: 100%\n>');
      terminal.press('C-d');
      await terminal.shows(/^status 0/m);
    },
  );

  it('Ctrl-C saves a line-mode game that is busy, also where a signal to oneself cannot be caught', async () => {
    const likeWindows = newFile('kill.cjs', 'process.kill = (pid) => process._kill(pid, 9);');
    const terminal = openTerminal();
    const play = `NODE_OPTIONS='-r ${likeWindows}' minesweeper --plain --size 99x99 --mines 1200 --seed 1`;
    terminal.enter(`${play}; echo "status $?"`);
    await terminal.shows('Type a command');
    terminal.type('open 50 50\rwatch all\r');
    await terminal.shows(/Moves: [1-9]/);
    terminal.press('C-c');
    await terminal.shows('status 130');
    expect(savedGame(terminal).elapsed).toBeGreaterThan(0);
  });

  it('two running copies lose no record', async () => {
    const env = { MINESWEEPER_HOME: newFolder() };
    const copies = [openTerminal(env), openTerminal(env)];
    for (const copy of copies) copy.enter('minesweeper --size 5x5 --mines 24; echo "status $?"');
    for (const copy of copies) await copy.shows('Q quit');
    for (const copy of copies) copy.type(`${' n'.repeat(20)}q`);
    for (const copy of copies) await copy.shows('status 0');
    expect(JSON.parse(run(['records', '--json'], { env }).stdout).boards[0].won).toBe(40);
  });
});
