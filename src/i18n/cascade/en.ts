import type { CascadeField } from '../../cascade/model/settings.ts';
import type { SettingsError } from '../../model/settings.ts';
import board from '../board/en.ts';
import commands from '../commands/en.ts';
import { numbersIn } from '../numbers.ts';

const { plural } = numbersIn('en');
const groups = (count: number): string => plural(count, { one: '# group', other: '# groups' });

/** All that the colour puzzle says, on its page and in the console. */
const english = {
  title: 'Cascade',
  board: 'Gems',
  fields: { rows: board.fields.rows, columns: board.fields.columns, colours: 'Colours' },
  newGame: board.newGame,
  combo: 'Combo',
  bestCombo: 'Best',
  place: board.place,
  edges: board.edges,
  /** By colour number. */
  gems: [
    'red circle',
    'blue square',
    'yellow star',
    'green triangle',
    'violet diamond',
    'white cross',
    'orange hexagon',
    'pink heart',
  ],
  invitation: 'Swap any two cells to join three or more of a colour.',
  selected: (gem: string): string => `Selected: ${gem}. Pick another.`,
  outcome: (combo: number, newBest: boolean): string =>
    combo === 0 ? 'Swapped. No group this time.' : `Cleared ${groups(combo)}.${newBest ? ' A new best!' : ''}`,
  badSetting: ({ field, min, max }: SettingsError<CascadeField>): string =>
    `The number of ${field} must be a whole number from ${min} to ${max}.`,

  welcome: 'Type a command such as "swap 1 2 3 4", or "help".',
  wave: (number: number, cleared: string): string => `Wave ${number}: ${cleared}`,
  moreWaves: (count: number): string => plural(count, { one: '… and # more wave', other: '… and # more waves' }),
  help: [
    'swap R C R C   swap two cells, near or far: row and column of each',
    'new            a new game; also "new 8x12 5" for rows, columns and colours',
    'help           this list',
    'quit           leave',
    'Three or more of a letter, joined by their edges in any shape, vanish.',
    'A first letter is enough, as in "s 1 2 3 4".',
  ],
  unknown: 'Expected a command such as "swap 1 2 3 4". Type "help" for the list.',
  needsCells: 'Expected the row and column of two cells, as in "swap 1 2 3 4".',
  needsSettings: 'Expected rows, columns and colours, as in "new 8x12 5".',
  sameCell: 'Expected two different cells.',
  offBoard: commands.offBoard,
};

export type CascadeWording = typeof english;
export default english;
