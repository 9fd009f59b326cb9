import type { BoardSize, Coordinate } from '../../model/layout.ts';
import type { Loss } from '../../model/ReadonlyModel.ts';
import type { SettingsError } from '../../model/settings.ts';

const place = ({ row, column }: Coordinate): string => `row ${row + 1}, column ${column + 1}`;

/** All that the views of the bare game say. */
export default {
  board: {
    board: 'Minefield',
    fields: { rows: 'Rows', columns: 'Columns', mines: 'Mines' },
    newGame: 'New Game',
    minesLeft: 'Mines left',
    moves: 'Moves',
    tapsMark: 'A tap marks',
    place,
    looks: {
      closed: 'closed',
      opened: 'empty',
      flagged: 'flag',
      questioned: 'question mark',
      mine: 'mine',
      exploded: 'exploded mine',
      wrongFlag: 'wrong flag',
    },
    edges: { top: 'Top edge', bottom: 'Bottom edge', left: 'Left edge', right: 'Right edge' },
    won: 'You won! Every safe cell is open.',
    lost: ({ mine, wrongFlag }: Loss): string =>
      `You lost: there was a mine at ${place(mine)}.${wrongFlag ? ` The flag at ${place(wrongFlag)} was wrong.` : ''}`,
    badSetting: ({ field, min, max }: SettingsError): string =>
      `The number of ${field} must be a whole number from ${min} to ${max}.`,
  },

  /** The answers to typed commands. The commands themselves are the same in every language. */
  typed: {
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
  },
};
