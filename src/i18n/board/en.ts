import type { Coordinate } from '../../model/layout.ts';
import type { Loss } from '../../model/ReadonlyModel.ts';
import type { SettingsError } from '../../model/settings.ts';

const place = ({ row, column }: Coordinate): string => `row ${row + 1}, column ${column + 1}`;

/** All that the views say. The other languages take their type from this table, so none can miss a message. */
const english = {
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
};

export type BoardTable = typeof english;
/** What a program may pass to a view. Tables that were written without `tapsMark` must go on compiling. */
export type BoardWording = Omit<BoardTable, 'tapsMark'> & { tapsMark?: string };
export default english;
