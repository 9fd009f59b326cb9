import type { Statistics } from '../../history/results.ts';
import type { GameSettings } from '../../model/settings.ts';
import type { Terms } from '../language.ts';
import { numbersIn } from '../numbers.ts';

const { number, percent, rate } = numbersIn('en');

type Figures = { seconds: number; bbbv: number; solvedBbbv: number; speed?: number; efficiency?: number };

/** What the `minesweeper` command says beyond what the page does. */
export default {
  /** How the command is called, and files. */
  cli: {
    help: {
      usage: 'Usage: minesweeper [command] [options]',
      sections: {
        'Commands:': {
          play: 'play Minesweeper (the default)',
          records: 'best times and statistics',
          progress: 'trends and what to practise; also with --json or --csv',
          games: 'list and filter the kept games; also with --json',
          'drill [TOPIC]': 'ten positions to solve; --book explains each pattern',
          serve: 'serve the game to a browser on this computer',
          cascade: 'play Cascade, the colour puzzle',
          'analyse FILE': 'the odds and next move of a position or a screenshot',
          'review FILE': 'a verdict on every move of a replay; also with --json',
          'review --game ID': 'the review of a kept game, by the ID that games gives',
          'inspect FILE...': 'the figures of boards and replays; also with --json',
          'convert IN OUT': 'write IN as .txt, .mbf, .mine, .rawvf or .json',
        },
        'Options of play:': {
          '--level LEVEL': 'beginner, intermediate or expert',
          '--size RxC': 'rows and columns, each from 5 to 100',
          '--mines N': 'the number of mines, with --size',
          '--seed N': 'the same number and first move give the same board',
          '--no-guess': 'boards that can be cleared without a guess',
          '--grade GRADE': 'no-guess boards that are easy, medium or hard',
          '--daily': "today's board, the same for everyone",
          '--day DATE': 'an earlier daily board, such as 2026-01-31, as practice',
          '--code CODE': 'a challenge or a board, from its code or link',
          '--board FILE': 'play the board in a file or a replay; - is standard input',
          '--plain': 'line by line, for scripts and screen readers',
        },
        'Options of records and serve:': {
          '--json': 'the tables as JSON',
          '--export FILE': 'write every game to a file that the browser also reads',
          '--import PATH...': 'add a backup, or replays, folders and zip files',
          '--theirs': "the replays are someone else's",
          '--encoding NAME': 'code page of names, as gbk; inspect and convert too',
          '--port N': 'the port to serve on; by default 4747',
        },
        'Options of games and progress:': {
          '--level, --outcome': 'only such games',
          '--cause': 'only losses of this cause, such as poorGuess',
          '--from, --to': 'only those of these days',
          '--style': 'only games that are flagless or flagged',
          '--bbbv RANGE': 'only those in a range, such as 100-130',
          '--speed, --efficiency': 'the same, for 3BV/s and for per cent',
          '--csv': 'the list as CSV',
          '--target SECONDS': 'for progress: the way to this time',
          '--player, --source': 'only those imported so',
          '--sort, --reversed': 'the order, such as by seconds',
          '--count N': 'how many to list',
          '--remove ID': 'remove the games of one import',
          '--mine, --theirs ID': 'say whose games one import holds',
        },
        'Options of cascade:': {
          '--size RxC': 'rows and columns, each from 5 to 30',
          '--colours N': 'the number of colours, from 5 to 8',
          '--seed N': 'the same number and swaps give the same game',
        },
        'Options of every command:': {
          '--lang en|hu|ru|ja': 'the language, if not that of the locale',
          '-h, --help': 'this text',
          '-v, --version': 'the version',
        },
      } as Record<string, Terms>,
      examples: 'Examples:',
      footer: 'Exit status: 0; 1 for a bad file or a failure; 2 for a bad call.',
    },
    seeHelp: 'See "minesweeper --help".',
    unknownCommand: (name: string, known: string[]): string =>
      `There is no command "${name}". The commands are: ${known.join(', ')}.`,
    unknownOption: (option: string): string => `This command has no option ${option}.`,
    needsValue: (option: string): string => `${option} needs a value.`,
    takesNoValue: (option: string): string => `${option} takes no value.`,
    needsChoice: (option: string, choices: string[]): string => `${option} must be one of: ${choices.join(', ')}.`,
    needsNumber: (option: string, min: number, max: number): string =>
      `${option} must be a whole number from ${min} to ${max}.`,
    conflict: (first: string, second: string): string => `${first} and ${second} cannot be used together.`,
    missingOperand: (name: string): string => `The argument ${name} is missing.`,
    extraOperand: (text: string): string => `"${text}" is one argument too many.`,
    needsDay: (option: string, today: string): string => `${option} must be a past date or today, written as ${today}.`,
    needsSize: '--size must be rows and columns, such as 16x30.',
    minesNeedSize: '--mines needs --size as well.',
    unexpected: (detail: string): string => `Something went wrong: ${detail}`,
    standardInput: 'standard input',
    cannotRead: (name: string, cause: string): string => `Cannot read ${name}: ${cause}.`,
    cannotWrite: (name: string, cause: string): string => `Cannot write ${name}: ${cause}.`,
    tooLarge: (name: string, megabytes: number): string => `Cannot read ${name}: it is larger than ${megabytes} MB.`,
    noLayout: (name: string): string => `Cannot play ${name}: it does not say where the mines are.`,
    isOtherKind: 'a file of another kind, or a damaged one, has that name; choose another',
    wouldLoseGames: 'it holds games or moves that the new file lacks; choose another name',
    needsImport: (option: string): string => `${option} needs --import as well.`,
    otherEncoding: (encoding: string): string =>
      `Names were read as ${encoding}. If one looks wrong, import again with --encoding.`,
    causes: {
      ENOENT: 'there is no such file or folder',
      ENOTDIR: 'part of the path is not a folder',
      EISDIR: 'it is a folder',
      EACCES: 'permission is denied',
      EROFS: 'the disk is read-only',
      ENOSPC: 'the disk is full',
    },
    serve: {
      listening: (address: string): string => `Minesweeper is at ${address} until you press Ctrl-C.`,
      busy: (port: number): string => `Port ${port} is in use. Choose another with --port; --port 0 finds a free one.`,
      cannotListen: (port: number, cause: string): string => `Cannot serve on port ${port}: ${cause}.`,
      notBuilt: (folder: string): string => `There are no pages in ${folder}. Build them with "npm run build".`,
    },
  },

  terminal: {
    size: ({ rowCount, columnCount, mineCount }: Required<GameSettings>): string =>
      `${rowCount}x${columnCount}, ${mineCount} ${mineCount === 1 ? 'mine' : 'mines'}`,
    paused: 'Paused. Press Space to go on.',
    welcome: 'Type a command such as "open 3 4", or "help".',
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
      unfinished: { Arrows: 'choose', Enter: 'go on', X: 'give up', Esc: 'back' } as Terms,
      givingUp: { X: 'count it as a loss', Esc: 'keep it' } as Terms,
    },
    menu: {
      customHint: 'Type rows, columns and mines, such as 12x20 40.',
      on: 'on',
      off: 'off',
    },
    basicKeys: {
      Arrows: 'Move; Home, End, Page Up and Page Down jump to an edge',
      'Space, Enter': 'Open a cell; on a number, open around it (a chord)',
      Mouse: 'Left opens, right flags, middle or both chord',
    } as Terms,
    /** For the keys whose commands have no label in play.ts. */
    keyHelp: {
      flag: 'Flag, question mark, no mark',
      review: 'Review the finished game',
      levels: 'Level and custom settings',
      quit: 'Quit, and go on next time',
    },
    wordHelp: {
      undo: 'back to the unfinished game that "new" or "retry" replaced',
      games: 'the unfinished games; "games 2" goes on with the second',
      resign: 'give up a game of that list, which counts as a loss',
      hint: 'where to look; a second time, the answer and why',
      percent: "each closed cell's chance of a mine",
      watch: 'the solver makes a move and says why; also "watch 5", "watch all"',
      daily: 'today\'s board; "daily 2026-01-31" for an earlier one',
      start: 'start a daily board or a challenge',
      calendar: "the daily board's results and streaks",
      share: "a daily board's result, and a challenge to a friend",
      code: 'open a challenge or a board from its code or link',
      review: 'a verdict on the finished game (no short form)',
    },
    helpNotes: [
      'Open every cell that has no mine. A number counts the mines around it.',
      '# closed   . empty   F flag   * mine   @ the mine hit   X wrong flag',
    ],
    roles: {
      clue: 'number to look at',
      striped: 'striped',
      dotted: 'dotted',
      doubt: 'ringed',
      safe: 'safe',
      mine: 'mine',
      guess: 'best guess',
    },
    percentLegend: 'Chance of a mine: + safe, ! mine; (n) is an opened number.',
    wrongFlagLegend: 'X is a flag that is provably wrong.',
    estimated: 'This board is too tangled to count: the chances are estimates.',
    solverFailed: (cause: string): string => `The solver stopped: ${cause}`,
    refusals: {
      waiting: 'Type "start" to open the first cell and start the clock.',
      ended: 'This game is over, so there is no move to suggest.',
      notEnded: 'A game can be reviewed once it is over.',
      nothingHeld: '"ordinary" is for when no board without a guess was found.',
      nothingToShare: 'There is something to share after a win, a daily board or a challenge.',
    },
    saving: {
      cannotSave: (folder: string): string => `Nothing can be saved in ${folder}. You can still play.`,
      cannotUse: (folder: string): string => `Cannot read or write the data folder ${folder}.`,
    },
    unfinished: {
      resumed: 'Your unfinished game goes on.',
      canUndo: 'U brings back the game that you left unfinished.',
      none: 'There is no unfinished game to go back to.',
      needsNumber: 'Expected a number from the list of "games", as in "games 2".',
      gaveUp: 'The game was given up, and counts as a loss.',
    },
    noGuess: {
      on: 'No-guess boards are on, from the next board dealt.',
      off: 'No-guess boards are off, from the next board dealt.',
      progress: (percent: string): string => `${percent} of the search is done. Esc cancels.`,
      gaveUp: 'No board that needs no guess was found. Fewer mines make one easier to find.',
      choice: {
        line: 'Open a cell to search again, type "ordinary" for a board that may need a guess, or "new" with other settings.',
        screen: 'Space: search again   O: ordinary board   L: other settings   Esc: cancel',
      },
    },
    hints: {
      askAgain: { line: 'Type "hint" again for the answer.', screen: 'Press H again for the answer.' },
      more: 'H: next step',
      needsSteps: 'Expected "watch", "watch all" or a number of moves, as in "watch 5".',
      watching: 'Watching. Space: one step   W: run on   Esc: take over',
      letterLegend: 'Chance of a mine: + safe, a under 10%, b under 20% ... j under 100%, ! mine',
      chanceAt: (place: string, odds: string): string => `At ${place}: ${odds}`,
      safeStart: (place: string): string => `This board needs no guess if you start at ${place}.`,
    },
    result: {
      figures: ({ seconds, bbbv, solvedBbbv, speed, efficiency }: Figures): string =>
        `${number(seconds, 2)} s   3BV: ${solvedBbbv}/${bbbv}   3BV/s: ${speed ? number(speed, 2) : '-'}   Efficiency: ${percent(efficiency ?? 0)}`,
      record: (place: number): string => (place === 1 ? 'A new best time!' : `Number ${place} among your best times.`),
    },
    daily: {
      needsDay: 'Expected "daily", or a date that is not in the future, as in "daily 2026-01-31".',
      needsCode: 'Expected "code" and a code or a link from the game.',
      printedAtEnd: 'This is printed again when you quit, to be copied.',
    },
    records: {
      none: 'No game has been finished yet.',
      columns: ['Rank', 'Seconds', '3BV', '3BV/s', 'Date'],
      played: ({ played, won }: Statistics): string =>
        `Played: ${number(played)}   Won: ${number(won)} (${rate(won / played)})`,
      streaks: ({ currentStreak, bestStreak }: Statistics): string =>
        `Winning streak: ${currentStreak}   Longest: ${bestStreak}`,
      counts: {
        restarts: 'Restarts',
        daily: 'Daily boards',
        challenges: 'Challenges',
        practice: 'Practice games',
        imported: 'Imported games',
      },
    },
    replay: {
      reviewing: (percent: string): string => `Reviewing: ${percent}. Esc cancels.`,
      notReplay: (name: string): string => `${name} holds a board but no moves, so there is nothing to review.`,
      headings: ['Move', 'Time', 'Action', 'Row', 'Column', 'Verdict', 'Risk'],
      actions: { open: 'open', chord: 'chord', mark: 'mark' },
      move: (number: number, action: string, place: string, verdict: string): string =>
        `Move ${number}: ${action} at ${place}. ${verdict}`,
      keys: { 'Left/Right': 'move', 'Up/Down': 'risky move', Space: 'more', Esc: 'back', Q: 'quit' } as Terms,
      momentHeadings: ['Cost', 'Part', 'Time', 'Place', 'What'],
    },
    editor: {
      impossible: (name: string): string => `${name}: no layout of mines fits these numbers and this mine total.`,
      giveMines: 'Give the total with --mines N.',
      beforeLoss: 'This game was lost. Here is the position before its last move.',
    },
  },
};
