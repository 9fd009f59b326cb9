import type { Statistics } from '../../../history/statistics.ts';
import type { GameSettings } from '../../../model/settings.ts';
import type { Terms } from '../../language.ts';
import { numbersIn } from '../../numbers.ts';

const { number, percent, rate } = numbersIn('en');

interface Figures {
  readonly seconds: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly speed?: number;
  readonly efficiency?: number;
}

/** What a game says in a terminal, beyond what every view says. */
const english = {
  levels: { beginner: 'Beginner', intermediate: 'Intermediate', expert: 'Expert' },
  size: ({ rowCount, columnCount, mineCount }: Required<GameSettings>): string =>
    `${rowCount}x${columnCount}, ${mineCount} ${mineCount === 1 ? 'mine' : 'mines'}`,
  noGuess: 'no-guess',
  daily: 'Daily',
  challenge: 'Challenge',
  typeStart: 'Type "start" to open the first cell and start the clock.',
  needsDay: 'Expected "daily", or a date that is not in the future, as in "daily 2026-01-31".',
  needsCode: 'Expected "code" and a code or a link from the game.',
  nothingToShare: 'There is something to share once a game is won, or a daily board has ended.',
  printedAtEnd: 'This is printed again when you quit, to be copied.',
  practice: 'practice',
  time: 'Time',

  resumed: 'Your unfinished game goes on.',
  canUndo: 'U brings back the game that you left unfinished.',
  nothingToUndo: 'There is no unfinished game to go back to.',
  nothingUnfinished: 'No number is unfinished.',
  onlyUnfinished: 'This is the only unfinished number.',
  paused: 'Paused. Press Space to go on.',
  cannotSave: (folder: string): string => `Nothing can be saved in ${folder}. You can still play.`,
  figures: ({ seconds, bbbv, solvedBbbv, speed, efficiency }: Figures): string =>
    `${number(seconds, 2)} s   3BV: ${solvedBbbv}/${bbbv}   3BV/s: ${speed ? number(speed, 2) : '-'}   Efficiency: ${percent(efficiency ?? 0)}`,
  record: (place: number): string => (place === 1 ? 'A new best time!' : `Number ${place} among your best times.`),
  noRecord: 'A practice game sets no record.',

  welcome: 'Type a command such as "open 3 4", or "help".',
  lineHelp: [
    'undo         back to the unfinished game that "new" or "retry" replaced',
    'games        the unfinished games; "games 2" goes on with the second',
    'hint         where to look; a second time, the answer and why',
    "percent      each closed cell's chance of a mine",
    'watch        the solver makes a move and says why; also "watch 5", "watch all"',
    'daily        today\'s board; "daily 2026-01-31" for an earlier one',
    'start        start a daily board or a challenge',
    "calendar     the daily board's results and streaks",
    "share        a daily board's result, and a challenge to a friend",
    'code CODE    open a challenge or a board from its code or link',
    'review       a verdict on the finished game (no short form)',
  ],

  keys: {
    playing: {
      Space: 'open',
      F: 'flag',
      H: 'hint',
      N: 'new',
      L: 'level',
      R: 'retry',
      P: 'pause',
      '?': 'help',
      Q: 'quit',
    } as Terms,
    ended: {
      N: 'new',
      R: 'retry',
      V: 'review',
      S: 'share',
      L: 'level',
      B: 'best times',
      '?': 'help',
      Q: 'quit',
    } as Terms,
    waiting: { Space: 'start', K: 'calendar', N: 'new', Q: 'quit' } as Terms,
    text: { Esc: 'back', Q: 'quit' } as Terms,
    menu: { Arrows: 'choose', Enter: 'confirm', Esc: 'cancel' } as Terms,
  },
  games: {
    onBoard: 'on the board',
    limit: (count: number): string => `Up to ${count} are kept. Past that, the one with the fewest moves goes.`,
    needsNumber: 'Expected "games", or a number from its list, as in "games 2".',
  },
  records: {
    none: 'No game has been finished yet.',
    columns: ['Rank', 'Seconds', '3BV', '3BV/s', 'Date'],
    played: ({ played, won }: Statistics): string =>
      `Played: ${number(played)}   Won: ${number(won)} (${rate(won / played)})`,
    streaks: ({ currentStreak, bestStreak }: Statistics): string =>
      `Winning streak: ${currentStreak}   Longest: ${bestStreak}`,
    practice: ({ practice }: Statistics): string => `Practice games: ${number(practice)}`,
    imported: ({ imported }: Statistics): string => `Imported games: ${number(imported)}`,
    cannotUse: (folder: string): string => `Cannot read or write the data folder ${folder}.`,
  },
  menu: {
    custom: 'Custom',
    customHint: 'Type rows, columns and mines, such as 12x20 40.',
    questionMarks: 'Question marks',
    on: 'on',
    off: 'off',
  },
  help: {
    keys: {
      Arrows: 'move; Home, End, Page Up and Page Down jump to an edge',
      'Space, Enter': 'open a cell; on a number, open around it (a chord)',
      F: 'flag, question mark, no mark',
      J: 'jump to the next number with an unflagged closed neighbour',
      H: 'hint: where to look; a second time, the answer and why',
      M: "each closed cell's chance of a mine, on or off",
      W: 'watch the solver play',
      V: 'review the finished game',
      G: 'no-guess boards, on or off',
      'D, K, S': "today's board; its calendar; share a result or a challenge",
      'N, F2': 'new game',
      R: 'the same board again, as practice',
      'U, C': 'back to the last unfinished game; choose among them all',
      L: 'level and custom settings',
      B: 'best times and statistics',
      'P, Q': 'pause; quit, and the game goes on next time',
      Mouse: 'left opens, right flags, middle or both chord',
    } as Terms,
    notes: [
      'Open every cell that has no mine. A number counts the mines around it.',
      '# closed   . empty   F flag   * mine   @ the mine hit   X wrong flag',
    ],
  },
};

export type PlayWording = typeof english;
export default english;
