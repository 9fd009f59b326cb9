/** What the `minesweeper` command says about how it is called, and about files. */
const english = {
  help: {
    usage: 'Usage: minesweeper [command] [options]',
    sections: [
      {
        title: 'Commands:',
        rows: [
          ['play', 'play Minesweeper (the default)'],
          ['cascade', 'play Cascade, the colour puzzle'],
          ['analyse FILE', "a position's odds and its next move; also with --json"],
          ['review FILE', 'a verdict on every move of a replay; also with --json'],
          ['inspect FILE...', 'the figures of boards and replays; also with --json'],
          ['convert IN OUT', 'write IN as .txt, .mbf, .mine, .rawvf or .json'],
        ],
      },
      {
        title: 'Options of play:',
        rows: [
          ['--level LEVEL', 'beginner, intermediate or expert'],
          ['--size RxC', 'rows and columns, each from 5 to 100'],
          ['--mines N', 'the number of mines, with --size'],
          ['--seed N', 'the same number and first move give the same board'],
          ['--plain', 'line by line, for scripts and screen readers'],
        ],
      },
      {
        title: 'Options of cascade:',
        rows: [
          ['--size RxC', 'rows and columns, each from 5 to 30'],
          ['--colours N', 'the number of colours, from 5 to 8'],
          ['--seed N', 'the same number and swaps give the same game'],
        ],
      },
      {
        title: 'Options of every command:',
        rows: [
          ['--lang en|hu|ru|ja', 'the language, if not that of the locale'],
          ['-h, --help', 'this text'],
          ['-v, --version', 'the version'],
        ],
      },
      {
        title: 'Examples:',
        rows: [
          ['minesweeper --level expert'],
          ['minesweeper --size 12x20 --mines 40'],
          ['echo "open 5 5" | minesweeper --seed 7'],
        ],
      },
    ],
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
  needsSize: '--size must be rows and columns, such as 16x30.',
  minesNeedSize: '--mines needs --size as well.',
  unexpected: (detail: string): string => `Something went wrong: ${detail}`,

  standardInput: 'standard input',
  cannotRead: (name: string, cause: string): string => `Cannot read ${name}: ${cause}.`,
  cannotWrite: (name: string, cause: string): string => `Cannot write ${name}: ${cause}.`,
  tooLarge: (name: string, megabytes: number): string => `Cannot read ${name}: it is larger than ${megabytes} MB.`,
  causes: {
    ENOENT: 'there is no such file or folder',
    ENOTDIR: 'part of the path is not a folder',
    EISDIR: 'it is a folder',
    EACCES: 'permission is denied',
    EROFS: 'the disk is read-only',
    ENOSPC: 'the disk is full',
  },

  welcome: 'Type a command such as "open 3 4", or "help".',
};

export type TerminalWording = typeof english;
export default english;
