import type { Unreadable } from '../../storage/versioned.ts';
import { numbersIn } from '../numbers.ts';

const { plural } = numbersIn('en');

/** Trouble with stored data, and the outcome of an import. */
const english = {
  faults: {
    cannotSave: (_key: string): string => 'Nothing can be saved here just now. You can still play.',
    damaged: (key: string): string =>
      `Some saved data (${key}) was damaged and has been set aside. The rest is intact.`,
    newer: (key: string): string =>
      `Some saved data (${key}) is from a newer version. It is left as it is; update the game to use it.`,
  },
  imported: (added: number): string =>
    added === 0
      ? 'That file holds no new games.'
      : plural(added, { one: 'Imported # game.', other: 'Imported # games.' }),
  notImported(problem: Unreadable): string {
    if (problem.fault === 'notJson') return 'Nothing was imported: the file is not JSON, or has been cut short.';
    if (problem.fault !== 'damaged') return 'Nothing was imported: the file is from a newer version of the game.';
    if (['', 'format'].includes(problem.where)) return 'Nothing was imported: the file is not an export of this game.';
    return `Nothing was imported: the file is damaged at ${problem.where}.`;
  },
};

export type StorageWording = typeof english;
export default english;
