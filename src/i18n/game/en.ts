import type { BoardSize } from '../../model/layout.ts';
import { numbersIn } from '../numbers.ts';

const { plural } = numbersIn('en');
const mines = (count: number): string => plural(count, { one: '# mine', other: '# mines' });

export type BoardCounts = BoardSize & { readonly mineCount: number };

/** The full game's window: all that is needed before a dialog is opened. */
const english = {
  title: 'Minesweeper',
  menus: { game: 'Game', options: 'Options', help: 'Help' },
  commands: {
    newGame: 'New game',
    retry: 'Retry this board',
    pause: 'Pause',
    previous: 'Back to the previous game',
    unfinished: 'Unfinished games…',
    custom: 'Custom…',
    daily: 'Daily board',
    records: 'Records and statistics…',
    progress: 'Progress…',
    editor: 'Set up a position…',
    library: 'Library of games…',
    drills: 'Drills…',
    book: 'Pattern book…',
    open: 'Open…',
    saveAs: 'Save as…',
    copyLink: 'Copy a link to this board',
    cascade: 'Cascade, the colour puzzle',
    questionMarks: 'Question marks',
    safeNeighbours: 'First click opens an area',
    easyChording: 'Easy chording',
    noGuess: 'No-guess boards',
    larger: 'Larger cells',
    smaller: 'Smaller cells',
    fit: 'Fit cells to the window',
    look: 'Look and feel…',
    tutorial: 'Learn to play…',
    rules: 'Rules and keys…',
    hint: 'Hint',
    odds: 'Probabilities',
    watchSolver: 'Watch the solver play',
    learn: 'The MVC course',
    lab: 'The MVC lab',
    classic: 'The classic page',
    neighbours: 'Speak the neighbours (screen readers)',
    jump: 'Go to the next unfinished number',
    menus: 'Go to the menus',
  },
  levels: { beginner: 'Beginner', intermediate: 'Intermediate', expert: 'Expert' },
  grades: { any: 'Any grade', easy: 'Easy grade', medium: 'Medium grade', hard: 'Hard grade' },
  dealingDaily: 'Dealing the daily board…',
  themes: { system: 'System theme', light: 'Light theme', dark: 'Dark theme' },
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
    /** Row by row, with the cell itself in the middle. */
    directions: ['up left', 'up', 'up right', 'left', '', 'right', 'down left', 'down', 'down right'],
    nothingUnfinished: 'No number is unfinished',
    onlyUnfinished: 'This is the only unfinished number',
  },
};

export type GameWording = typeof english;
export default english;
