import { describe, expect, it } from 'vitest';
import { dailyRequest } from '../../src/features/daily/solverJobs.ts';
import { dayAt } from '../../src/history/days.ts';
import { newFile, run } from './command.ts';
import { eventually, hasTmux, openTerminal, savedGame } from './tmux.ts';

const COUNTED = newFile('counted.txt', '*.*..\n');
const ROW = newFile('row.txt', '.*...*.*\n');
/** So many mines that no first cell can show a zero. */
const CROWDED = ['--no-guess', '--size', '5x5', '--mines', '23'];

const play = (args, ...lines) => run(args, { input: lines.join('\n') }).stdout;

describe('the coach in line mode', () => {
  it('shows where to look, and at the second request the answer and why', () => {
    const first = play(['--board', COUNTED], 'open 1 2', 'hint');
    expect(first).toContain('1  # (2) #  #  #');
    expect(first).toContain('Look at the 2 at row 1, column 2. Count how many mines are left to find.');
    expect(first).not.toContain('safe');

    const second = play(['--board', COUNTED], 'open 1 2', 'hint', 'H');
    expect(second).toContain('1  ! (2) !  +  +');
    expect(second).toContain('Both of the board’s mines are accounted for. So the two other closed cells are safe.');
  });

  it('keeps a hint that a move has begun to follow', () => {
    expect(play(['--board', COUNTED], 'o 1 2', 'h', 'f 1 1', 'h').match(/again for the answer/g)).toHaveLength(1);
  });

  it('shows the chances', () => {
    expect(play(['--board', ROW], 'o 1 1', 'percent')).toContain('1  (1)  !  33% 33% 33% 33% 33% 33%');
  });

  it('lists its commands, and answers a wrong use with a sentence', () => {
    const said = play(['--board', ROW], 'help', 'hint 3', 'watch none', 'review', 'ordinary', 'o 1 2', 'hint');
    expect(said).toMatch(/\nhint .*\npercent .*\nwatch .*\ndaily .*\nstart [\s\S]*\nreview /);
    expect(said).toMatch(/Expected "hint" with nothing.*\nExpected "watch".*\n.*once it is over.\n"ordinary" is for/);
    expect(said).toMatch(/This game is over, so there is no move to suggest.\n$/);
  });

  it('reviews the game just finished', () => {
    expect(play(['--board', ROW], 'o 1 1', 'o 1 2', 'review')).toContain(
      'Lost on a mine that could have been worked out',
    );
  });

  it('deals a no-guess board, the same for the same seed, and the solver clears it without a guess', () => {
    const game = () => play(['--no-guess', '--level', 'expert', '--seed', '1'], 'o 8 8', 'watch all', 'review');
    const said = game();
    expect(said).toMatch(/You won[\s\S]*Forced guesses: 0. Needless guesses: 0/);
    expect(game()).toBe(said);
  });

  it('watches as many steps as it is asked to', () => {
    expect(play(['--no-guess', '--seed', '1', '--level', 'expert'], 'watch', 'w 2').match(/Mines left/g)).toHaveLength(
      4,
    );
  });

  it('says so when no no-guess board is found, and deals an ordinary one only when told to', () => {
    expect(play(CROWDED, 'o 3 3', 'watch all')).toMatch(/No board that needs no guess was found.*\n.*"ordinary"/);
    expect(play(CROWDED, 'o 3 3', 'watch all')).not.toContain('Moves: 1');
    expect(play(CROWDED, 'o 3 3', 'ordinary')).toContain('Moves: 1');
  });

  it('names the grade that no board was found at', () => {
    const said = play(['--size', '9x9', '--mines', '1', '--no-guess', '--grade', 'hard'], 'o 3 3', 'watch all');
    expect([said.includes('“Hard grade”'), said.includes('Fewer mines')]).toEqual([true, false]);
  });

  it.each([
    [['--daily'], []],
    [[], ['daily']],
    [['--daily'], ['retry']],
  ])("names the start of today's board, from which it needs no guess: %j %j", (args, lines) => {
    const before = dailyRequest(dayAt(Date.now()));
    const said = play(args, ...lines, 'start', 'watch all', 'review');
    const starts = [before, dailyRequest(dayAt(Date.now()))].map(
      ({ start }) => `row ${start.row + 1}, column ${start.column + 1}`,
    );
    expect(starts).toContain(said.match(/no guess if you start at (.*)\./)[1]);
    expect(said).toMatch(/You won[\s\S]*No guess was taken/);
  });

  it('takes an open of the safe cell for Start', () => {
    const daily = ['--day', '2026-01-31'];
    const [, row, column] = play(daily).match(/start at row (\d+), column (\d+)/);
    expect(play(daily, `open ${row} ${column}`)).toBe(play(daily, 'start'));
  });

  it.each(['flag 1 1', 'open 1 1', 'hint', 'percent', 'watch'])(
    'asks for Start before "%s" on the daily board',
    (line) => {
      const said = play(['--daily'], line, 'start');
      expect(said.match(/Type "start"/g)).toHaveLength(2);
      expect(said.match(/Mines left: \d+ +Moves: \d+/g)).toEqual([
        'Mines left: 40   Moves: 0',
        'Mines left: 40   Moves: 1',
      ]);
    },
  );

  it.each(['--daily --level expert', '--daily --no-guess', '--no-guess --board a.txt'])('refuses %s', (call) => {
    expect(run(call.split(' '))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot be used together'),
    });
  });
});

describe.runIf(hasTmux)('the coach in full screen', () => {
  async function start(...args) {
    const terminal = openTerminal();
    terminal.enter(`minesweeper ${args.join(' ')}`);
    await terminal.shows('H hint');
    return terminal;
  }

  it('H shows where to look and then the answer, with the cursor on the safe cell', async () => {
    const terminal = await start('--board', COUNTED);
    terminal.press('Left', 'Space', 'h');
    await terminal.shows(/Mine count: Look at the lit number[\s\S]*Press H again/);
    terminal.press('h');
    await terminal.shows(/\(1\/2\): This 2 needs two mines[\s\S]*H: next step/);
    terminal.press('h');
    await terminal.shows(/! +2 +! \[\+\] \+[\s\S]*accounted for/);
    terminal.press('Space', 'Right', 'Space');
    await terminal.shows('You won');
  });

  it.each(['h', 'm', 'w'])('a no-guess game is ranked until %s is pressed, and the next one is again', async (key) => {
    const terminal = await start('--no-guess', '--level', 'expert');
    terminal.press('Space');
    await terminal.shows(/Expert, no-guess {3}Mines/);
    terminal.press(key);
    await eventually(() => savedGame(terminal)).toMatchObject({ kind: 'no-guess', ranked: false });
    terminal.press('n', 'Space');
    await terminal.shows(/Expert, no-guess {3}Mines/);
  });

  it('M shows the chances without colour, follows the game, and hides them again', async () => {
    const terminal = await start('--board', ROW);
    terminal.press('Home', 'Space', 'm', 'Right', 'Right');
    await terminal.shows(/1 +! \[d\] d +d +d +d +d[\s\S]*row 1, column 3: 33.3%/);
    terminal.press('Space');
    await terminal.shows(/1 +! \[1\] \+ +f +f +f +f/);
    terminal.press('m');
    await terminal.shows(/1 +# \[1\] # +#/);
  });

  it('giving up is a notice that stays, and the ordinary board is not called no-guess', async () => {
    const terminal = await start(...CROWDED);
    terminal.press('Space');
    await terminal.shows('O: ordinary board');
    terminal.press('Left', 'f');
    await terminal.shows(/\[F\][\s\S]*O: ordinary board/);
    terminal.press('o');
    await terminal.shows('Moves: 1');
    expect(savedGame(terminal).kind).toBe('ordinary');
  });

  it('D waits for its start, and the solver is watched step by step to the end', async () => {
    const terminal = await start();
    terminal.press('d');
    await terminal.shows(/Daily \d{4}-[\s\S]*first attempt counts[\s\S]*Space start/);
    terminal.press('h', 'Space', 'w');
    await terminal.shows(/practice[\s\S]*Watching/);
    await terminal.shows(/Moves: [1-9]/);
    for (let steps = 0; steps < 800 && terminal.screen().includes('Watching'); steps++) terminal.press('Space');
    await terminal.shows(/You won[\s\S]*sets no record[\s\S]*Streak: 0/);
    terminal.press('k');
    await terminal.shows(/\do[\s\S]*o practice/);
    terminal.press('Escape');
    await terminal.shows('You won');
    terminal.press('s');
    await terminal.shows(/Every move proven[\s\S]*challenge=/);
  }, 60_000);

  it('V reviews the finished game, from the fatal move on to its summary', async () => {
    const terminal = await start('--board', ROW);
    terminal.press('Home', 'Space', 'Right', 'Space', 'v');
    await terminal.shows('Lost on a mine that could have been worked out');
    await terminal.shows(/1 \[!\] #[\s\S]*Move 2: open at row 1, column 2[\s\S]*touches only one closed cell/);
    terminal.press('End');
    await terminal.shows('Provable mines: 1');
    terminal.press('Escape');
    await terminal.shows('You lost');
  });

  it('Ctrl-C stops the solver in line mode', async () => {
    const terminal = openTerminal();
    terminal.enter('minesweeper --plain --size 100x100 --mines 1500 --seed 1 --no-guess; echo "status $?"');
    await terminal.shows('Type a command');
    terminal.enter('watch all');
    await eventually(() => terminal.screen()).not.toContain('Type a command');
    terminal.press('C-c');
    await terminal.shows('status 130');
  });
});

describe.runIf(hasTmux)('the colours of the chances', () => {
  /** The backgrounds that are set on the row that shows a proven mine, a proven safe cell and four 50% cells. */
  async function backgrounds(variables, mode) {
    const terminal = openTerminal();
    terminal.enter(`${variables} minesweeper --board ${ROW} ${mode}`);
    await terminal.shows(mode ? 'Type a command' : 'H hint');
    if (mode) for (const line of ['o 1 1', 'o 1 3', 'percent']) terminal.enter(line);
    else terminal.press('Home', 'Space', 'Right', 'Right', 'Space', 'Home', 'm');
    await terminal.shows(/! .* \+ +(f|50%)/);
    const row = terminal
      .screen('-e')
      .split('\n')
      .find((line) => line.includes('!'));
    return row.match(/(?<=\[)(48;5;\d+|4[0-7]|10[0-7])(?=m)/g) ?? [];
  }

  describe.each(['', '--plain'])('with the options "%s"', (mode) => {
    it.each([
      ['FORCE_COLOR=2', ['48;5;88', '48;5;20', '48;5;215']],
      ['FORCE_COLOR=1', ['45', '44', '43']],
    ])('set the proven cells apart from the scale: %s', async (variables, expected) => {
      expect(await backgrounds(variables, mode)).toEqual(expect.arrayContaining(expected));
    });

    it('are left out under NO_COLOR', async () => {
      expect(await backgrounds('NO_COLOR=1', mode)).toEqual([]);
    });
  });
});

it.runIf(hasTmux)('a board that is wider than the terminal comes in bands, and whole through a pipe', async () => {
  const wide = newFile('wide.txt', `${'#'.repeat(30)}\n${'1'.repeat(30)}\n`);
  const terminal = openTerminal();
  terminal.enter(`minesweeper analyse '${wide}'`);
  await terminal.shows(/^ +1 +2 .* 26\n1 .*\n2 .*\n +23 +24 .* 30\n1 .*\n2 /m);
  expect(run(['analyse', wide]).stdout).toMatch(/^ +1 +2 .* 30\n1 /m);
});
