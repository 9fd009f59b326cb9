import type { BoardSize } from '../../model/layout.ts';

/** The answers to typed commands. The commands themselves are the same in every language. */
const english = {
  help: [
    'open R C     open the cell in row R, column C',
    'flag R C     give it the next mark: flag, question mark, none',
    'chord R C    open around a number whose flags are all placed',
    'new          a new game; also "new expert" or "new 8x8 10"',
    'retry        the same board again',
    'help         this list',
    'quit         leave',
  ],
  shortcuts: 'A first letter is enough, as in "o 3 4"; for help, type "?".',
  unknown: 'Expected a command such as "open 3 4". Type "help" for the list.',
  needsCell: (name: string): string => `Expected a row and a column, as in "${name} 3 4".`,
  needsNothing: (name: string): string => `Expected "${name}" with nothing after it.`,
  needsSettings: 'Expected a level, or rows, columns and mines, as in "new expert" or "new 8x8 10".',
  offBoard: ({ rowCount, columnCount }: BoardSize): string =>
    `Expected a row from 1 to ${rowCount} and a column from 1 to ${columnCount}.`,
  ended: 'This game is over. Type "new" or "retry".',
  flagged: 'That cell has a flag. Take it off with "flag" first.',
  alreadyOpen: 'That cell is already open.',
  noChord: 'A chord needs an open number with exactly that many flags beside it, and something left to open.',
};

export type CommandWording = typeof english;
export default english;
