/** Reading a replay means playing it through, so an import shares that work among the solver's threads. */
import { FormatError } from '../../formats/FormatError.ts';
import { readContents } from '../../formats/files.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { resultFrom } from '../../storage/Archive.ts';
import { contentOf, type OfferedGame } from '../../storage/Intake.ts';
import { packTrace } from '../../storage/traces.ts';
import type { Unreadable } from '../../storage/versioned.ts';

/** `known`: the history has it. `noMoves`: a layout or a position. `unreadable`: the system refused the file. */
export type Skip = 'known' | 'unfinished' | 'noMoves' | 'noFiles' | 'unreadable' | BadFile | Unreadable;
type BadFile = Pick<FormatError, 'code' | 'details'>;

/** Its result has no true date yet, and says nothing of the import. */
export type ParsedGame = OfferedGame & { readonly replay: SavedGame };
export type GameOrSkip = { readonly game: ParsedGame } | { readonly why: Skip };

export const importJobs = { readReplays };

/** What each file holds: one reading, unless it is a set of games. */
function readReplays(files: readonly { name: string; bytes: Uint8Array }[], encoding?: string): GameOrSkip[][] {
  return files.map(({ name, bytes }) => {
    try {
      const contents = readContents(bytes, name, { encoding });
      return contents.map((content) => (content.kind === 'game' ? readingOf(content.game) : { why: 'noMoves' }));
    } catch (error) {
      return [{ why: skipFor(error) }];
    }
  });
}

export function readingOf({ trace, ...read }: SavedGame): GameOrSkip {
  const replay = { ...read, id: `import-${contentOf(read)}`, ranked: false };
  const result = resultFrom(replay, { date: 0 });
  return result.gaveUp ? { why: 'unfinished' } : { game: { result, replay, trace: trace && packTrace(trace) } };
}

/** Not the error itself, whose stack would keep its file in memory. */
export function skipFor(error: unknown): Skip {
  return error instanceof FormatError ? { code: error.code, details: error.details } : 'unreadable';
}
