import type { Terms } from '../language.ts';

/** What the `minesweeper` command says about how it is called, and about files. */
const english = {
  help: {
    usage: 'Usage: minesweeper [command] [options]',
    sections: {
      'Commands:': {
        play: 'play Minesweeper (the default)',
        records: 'best times and statistics',
        progress: 'trends and what to practise; also with --json or --csv',
        games: 'list and filter the kept games; also with --json',
        'drill [PATTERN]': 'ten positions to solve; --book explains each pattern',
        serve: 'serve the game to a browser on this computer',
        cascade: 'play Cascade, the colour puzzle',
        'analyse FILE': "a position's odds and its next move; also with --json",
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
        '--port N': 'the port to serve on; by default 4747',
      },
      'Options of games:': {
        '--level, --outcome': 'only such games',
        '--cause': 'only losses of this cause, such as poorGuess',
        '--from, --to': 'only those of these days',
        '--player, --source': 'only those imported so; also for progress',
        '--sort, --reversed': 'the order, such as by seconds',
        '--count N': 'how many to list',
        '--remove ID': 'remove the games of one import',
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
  isTheInput: 'it is the file that is being read',
  isBackup: 'it is a backup of many games',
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
};

export type TerminalWording = typeof english;
export default english;
