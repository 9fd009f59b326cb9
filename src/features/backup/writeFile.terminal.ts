/** How every command writes a file. It replaces one only with another of its kind that has all its games and moves. */

import { openAsBlob } from 'node:fs';
import { checkFileSize, FormatError } from '../../formats/FormatError.ts';
import { readContents } from '../../formats/files.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { Locale } from '../../i18n/locale.ts';
import { identityOf } from '../../storage/Archive.ts';
import { contentOf } from '../../storage/Intake.ts';
import { encodeNumber, hashOfMines } from '../../storage/packedGame.ts';
import { Failure } from '../../terminal/cli/call.ts';
import { causeOf } from '../../terminal/cli/files.ts';
import { writeWhole } from '../../terminal/platform/writeWhole.ts';
import { isBackupFile, readBackup } from './backupFile.ts';

/** What a file holds. Each thing that can grow, such as a game, has its steps so far as a text. */
interface Inventory {
  readonly kind: 'backup' | 'board';
  readonly logs: Map<string, string[]>;
}

export async function writeFileSafely(
  path: string,
  content: Uint8Array | AsyncIterable<string>,
  { cli: wording }: Locale,
): Promise<void> {
  async function checkReplacing(draftPath: string): Promise<void> {
    const [old, draft] = [await inventoryOf(path, path), await inventoryOf(draftPath, path)];
    if (!old || old.kind !== draft?.kind) throw new Failure(wording.cannotWrite(path, wording.isOtherKind));
    const isKept = (name: string, log: string) => draft.logs.get(name)?.some((each) => each.startsWith(log));
    const losesNothing = [...old.logs].every(([name, logs]) => logs.every((log) => isKept(name, log)));
    if (!losesNothing) throw new Failure(wording.cannotWrite(path, wording.wouldLoseGames));
  }
  await writeWhole(path, content, checkReplacing).catch((error) => {
    throw error instanceof Failure ? error : new Failure(wording.cannotWrite(path, causeOf(error, wording)));
  });
}

/** Undefined for a file that is damaged, or none of ours. `name` gives the ending to read it by. */
async function inventoryOf(path: string, name: string): Promise<Inventory | undefined> {
  const file = await openAsBlob(path);
  const logs = new Map<string, string[]>();
  const add = (thing: string, log = '') => logs.set(thing, [...(logs.get(thing) ?? []), log]);
  const addGame = (game?: SavedGame) => game?.moves.length && add(hashOfMines(game), logOf(game));

  if (await isBackupFile(file)) {
    for await (const part of readBackup(file)) {
      if ('fault' in part) return undefined;
      for (const { result, replay } of part.games) {
        addGame(replay);
        add(identityOf(result));
        // An imported copy of a game gives way to the game itself.
        if (replay && !result.imported) add(contentOf(replay));
      }
      for (const { game } of part.unfinished) addGame(game);
      for (const { id, answers } of part.drills ?? []) add(`drill ${id}`, answers.map(({ date }) => date).join());
      for (const { best: _, ...settings } of part.combos) add(JSON.stringify(settings));
    }
    return { kind: 'backup', logs };
  }
  try {
    checkFileSize(file.size);
    for (const content of readContents(new Uint8Array(await file.arrayBuffer()), name))
      if (content.kind === 'game') addGame(content.game);
    return { kind: 'board', logs };
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

function logOf({ moves }: SavedGame): string {
  return moves.map(({ kind, row, column }) => kind[0] + encodeNumber(row) + encodeNumber(column)).join('');
}
