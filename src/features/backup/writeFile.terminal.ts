/** How every command writes a file. It replaces one only with another of its kind that has all its games and moves. */

import { openAsBlob } from 'node:fs';
import { checkFileSize, FormatError } from '../../formats/FormatError.ts';
import { readContents } from '../../formats/files.ts';
import { isBarelyBegun, type SavedGame } from '../../history/savedGame.ts';
import type { Locale } from '../../i18n/locale.ts';
import { identityOf } from '../../storage/Archive.ts';
import { contentOf } from '../../storage/Intake.ts';
import { encodeNumber, hashOfMines } from '../../storage/packedGame.ts';
import { Failure } from '../../terminal/cli/call.ts';
import { causeOf } from '../../terminal/cli/files.ts';
import { writeWhole } from '../../terminal/platform/writeWhole.ts';
import { totalOf } from '../unfinished/restarts.ts';
import { isBackupFile, readBackup } from './backupFile.ts';

/** Something in a file, such as a game. `log` is its steps so far, so a longer one has all of a shorter. */
interface Item {
  readonly name: string;
  readonly log: string;
  readonly mayBeRestarted?: boolean;
}

interface Inventory {
  readonly kind: 'backup' | 'board';
  readonly items: Item[];
  restartCount: number;
}

export async function writeFileSafely(
  path: string,
  content: Uint8Array | AsyncIterable<string>,
  { cli: wording }: Locale,
): Promise<void> {
  async function checkReplacing(draftPath: string): Promise<void> {
    const old = await inventoryOf(path, path);
    const draft = old && (await inventoryOf(draftPath, path));
    if (!old || old.kind !== draft?.kind) throw new Failure(wording.cannotWrite(path, wording.isOtherKind));
    if (!hasAllOf(draft, old)) throw new Failure(wording.cannotWrite(path, wording.wouldLoseGames));
  }
  await writeWhole(path, content, checkReplacing).catch((error) => {
    throw error instanceof Failure ? error : new Failure(wording.cannotWrite(path, causeOf(error, wording)));
  });
}

function hasAllOf(draft: Inventory, old: Inventory): boolean {
  const logs = new Map<string, Set<string>>();
  for (const { name, log } of draft.items) logs.set(name, (logs.get(name) ?? new Set<string>()).add(log));
  const missing = old.items.filter(
    ({ name, log }) => ![...(logs.get(name) ?? [])].some((each) => each.startsWith(log)),
  );
  // A game that was barely begun may since have become a restart, which is only counted.
  const newRestarts = Math.max(draft.restartCount - old.restartCount, 0);
  return missing.length <= newRestarts && missing.every(({ mayBeRestarted }) => mayBeRestarted);
}

/** Undefined for a file that is damaged, or none of ours. `name` gives the ending to read it by. */
async function inventoryOf(path: string, name: string): Promise<Inventory | undefined> {
  const file = await openAsBlob(path);
  if (await isBackupFile(file)) return inventoryOfBackup(file);
  try {
    checkFileSize(file.size);
    const contents = readContents(new Uint8Array(await file.arrayBuffer()), name);
    const items = contents.flatMap((content) => (content.kind === 'game' ? itemsOf(content.game) : []));
    return { kind: 'board', items, restartCount: 0 };
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

async function inventoryOfBackup(file: Blob): Promise<Inventory | undefined> {
  const inventory: Inventory = { kind: 'backup', items: [], restartCount: 0 };
  const { items } = inventory;
  for await (const part of readBackup(file)) {
    if ('fault' in part) return undefined;
    for (const { result, replay } of part.games) {
      items.push({ name: identityOf(result), log: '' }, ...itemsOf(replay));
      // An imported copy of a game gives way to the game itself.
      if (replay && !result.imported) items.push({ name: contentOf(replay), log: '' });
    }
    for (const { game } of part.unfinished) items.push(...itemsOf(game, isBarelyBegun(game)));
    for (const { id, answers } of part.drills ?? [])
      items.push({ name: id, log: answers.map(({ date }) => date).join() });
    for (const { best: _, ...settings } of part.combos) items.push({ name: JSON.stringify(settings), log: '' });
    for (const restarts of part.restarts ?? []) inventory.restartCount += totalOf(restarts);
  }
  return inventory;
}

/** None for a game without moves. */
function itemsOf(game: SavedGame | undefined, mayBeRestarted = false): Item[] {
  const log = game?.moves.map(({ kind, row, column }) => kind[0] + encodeNumber(row) + encodeNumber(column)).join('');
  return game && log ? [{ name: hashOfMines(game), log, mayBeRestarted }] : [];
}
