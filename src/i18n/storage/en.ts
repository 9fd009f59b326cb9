import type { Exported, Imported } from '../../features/backup/backup.ts';
import type { Unreadable } from '../../storage/versioned.ts';
import { numbersIn } from '../numbers.ts';

const { number, plural } = numbersIn('en');

/** Trouble with stored data, news of other windows, and the outcome of an import or an export. */
const english = {
  faults: {
    cannotSave: (_key: string): string => 'Nothing can be saved here just now. You can still play.',
    outdated: (): string =>
      'A newer version of the game is open in another window, so this one cannot save. Reload this page.',
    blocked: (): string =>
      'Your saved games are held up by another window of the game. Close it; until then nothing is saved.',
    damaged: (key: string): string =>
      `Some saved data (${key}) was damaged and has been set aside. The rest is intact.`,
    newer: (key: string): string =>
      `Some saved data (${key}) is from a newer version. It is left as it is; update the game to use it.`,
  },
  imported({ added, unfinished, dropped, isWhole }: Imported): string {
    const sentences = [
      added > 0 && plural(added, { one: 'Imported # game.', other: 'Imported # games.' }),
      unfinished > 0 &&
        plural(unfinished, { one: 'Imported # unfinished game.', other: 'Imported # unfinished games.' }),
      dropped > 0 && `Unfinished games that went to keep to the limit: ${number(dropped)}.`,
      !isWhole &&
        `${added + unfinished > 0 ? 'The rest was not' : 'Nothing was'} imported: the storage is full or cannot be used.`,
    ];
    return sentences.filter(Boolean).join(' ') || 'That file holds no new games.';
  },
  exported: ({ finished, unfinished, isWhole }: Exported): string =>
    `Exported ${plural(finished, { one: '# finished game', other: '# finished games' })} and ${number(unfinished)} unfinished.${isWhole ? '' : ' The storage could not be read, so the file may lack others.'}`,
  lastExport: (date: string | undefined): string =>
    date ? `Last export: ${date}.` : 'These games have never been exported.',
  mayBeCleared:
    'This browser may clear your games when space is short or after a time away; Safari does after seven days.',
  notices: {
    playedElsewhere: 'This game has gone on in another window.',
    endedElsewhere: 'This game has ended in another window.',
    partedWays: 'This game went another way in another window. Both are kept, as practice.',
  },
  notImported(problem: Unreadable): string {
    if (problem.fault === 'notJson') return 'Nothing was imported: the file is not JSON, or has been cut short.';
    if (problem.fault !== 'damaged') return 'Nothing was imported: the file is from a newer version of the game.';
    if (['', 'format'].includes(problem.where)) return 'Nothing was imported: the file is not an export of this game.';
    return `Nothing was imported: the file is damaged at ${problem.where}.`;
  },
};

export type StorageWording = typeof english;
export default english;
