import type { BoardSize } from '../../model/layout.ts';
import { numbersIn } from '../numbers.ts';

const { plural } = numbersIn('en');
const mines = (count: number): string => plural(count, { one: '# mine', other: '# mines' });

export type BoardCounts = BoardSize & { readonly mineCount: number };

/** The full game's window: all that is needed before a dialog is opened. */
const english = {
  title: 'Minesweeper',
  menus: { game: 'Game', options: 'Options', help: 'Help' },
  tools: {
    newGame: 'New game',
    pause: 'Pause',
    larger: 'Larger cells',
    smaller: 'Smaller cells',
    tutorial: 'Learn to play…',
    hint: 'Hint',
  },
  levels: { beginner: 'Beginner', intermediate: 'Intermediate', expert: 'Expert' },
  dealingDaily: 'Dealing the daily board…',
  size: ({ rowCount, columnCount, mineCount }: BoardCounts): string =>
    `${rowCount}×${columnCount}, ${mines(mineCount)}`,
  challenge: 'Challenge',
  noGuessTag: 'no-guess',
  practice: 'practice',
  time: 'Time',
  flagMode: 'Flag mode',
  tabs: { label: 'Level', custom: 'Custom', daily: 'Daily', noGuess: 'No guessing' },
  dig: 'Dig',
  flag: 'Flag',
  welcome: 'New to Minesweeper? Five tiny boards teach it in two minutes.',
  hintCosts: 'A hint makes this game practice, with no record.',
  hintAnyway: 'Show the hint',
  faceTip: 'New game. Right-click for custom settings.',
  paused: 'Paused',
  resume: 'Resume',
  close: 'Close',
  setAside: 'Your unfinished game was set aside.',
  undo: 'Go back to it',
  fromNextGame: 'This takes effect with the next new game.',
  noPrevious: 'No unfinished game is waiting.',
  solverStopped: 'The solver did not answer. If that goes on, reload; your game is kept.',
  cannotLoad: 'That part of the game could not be loaded. Check the connection and reload; your game is kept.',
  spoken: {
    board: ({ rowCount, columnCount, mineCount }: BoardCounts): string =>
      `New game: ${rowCount} by ${columnCount}, ${mines(mineCount)}`,
    openedOne: (digit: number): string => `Opened 1 cell: ${digit || 'empty'}`,
    openedMany: (count: number): string => plural(count, { one: 'Opened # cell', other: 'Opened # cells' }),
    marked: (look: string, minesLeft: number): string => `Now ${look}. ${mines(minesLeft)} left`,
  },
};

export type GameWording = typeof english;
export default english;
