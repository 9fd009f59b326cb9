/**
 * A backup is one JSON document with a game on each line, so it can be written and read line by line, however large it
 * is. A backup of version 1, or one that another program has reformatted, is read whole.
 */
import * as v from 'valibot';
import { type BestCombo, comboFormat } from '../../cascade/stored.ts';
import { utf16Of } from '../../formats/text.ts';
import type { Copy } from '../../history/copies.ts';
import type { Result } from '../../history/results.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { Trace } from '../../history/trace.ts';
import { copyFormat, packCopy } from '../../storage/OpenGames.ts';
import { pack, packedGameFormat } from '../../storage/packedGame.ts';
import { resultFormat, savedGameFormat } from '../../storage/schemas.ts';
import { packTrace, traceFormat } from '../../storage/traces.ts';
import { type Format, isTooDeep, readVersioned, type Unreadable } from '../../storage/versioned.ts';
import { type DrillRound, roundFormat } from '../drills/stored.ts';

/** A `Blob` or a `File`. */
export interface BackupSource {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

export interface FinishedGame {
  readonly result: Result;
  readonly replay?: SavedGame;
  readonly trace?: Trace;
}

export interface BackupPart {
  readonly combos: readonly BestCombo[];
  readonly drills?: readonly DrillRound[];
  readonly unfinished: readonly Copy[];
  readonly games: readonly FinishedGame[];
}

const CHUNK_BYTES = 2 ** 20;
/** Close to the longest string that JavaScript engines allow. */
const MAX_TEXT_LENGTH = 2 ** 28;
const START = '{"format":"minesweeper-mvc-backup","version":2,';
const GAMES_START = '"games":[';
const END = ']}';

const finishedGameSchema = (replay: Format<SavedGame>) =>
  v.object({ result: resultFormat.schema, replay: v.optional(replay.schema), trace: v.optional(traceFormat.schema) });
const commonEntries = { format: v.literal('minesweeper-mvc-backup'), combos: v.array(comboFormat.schema) };
const gameFormat: Format<FinishedGame> = { version: 2, schema: finishedGameSchema(packedGameFormat) };
const version1 = v.pipe(
  v.object({
    ...commonEntries,
    version: v.literal(1),
    games: v.array(finishedGameSchema(savedGameFormat)),
    unfinished: v.optional(savedGameFormat.schema),
  }),
  v.transform(({ unfinished: game, ...rest }) => ({
    ...rest,
    unfinished: game?.id ? [{ game, ended: false, date: 0 }] : [],
  })),
);
const version2 = v.object({
  ...commonEntries,
  version: v.literal(2),
  games: v.array(gameFormat.schema),
  unfinished: v.array(copyFormat.schema),
  drills: v.optional(v.array(roundFormat.schema)),
});
const backupFormat: Format<BackupPart> = {
  version: 2,
  schema: v.lazy((data) => ((data as { version?: unknown } | null)?.version === 1 ? version1 : version2)),
};

/** The text of a backup, in chunks. */
export async function* writeBackup(
  { combos, drills = [], unfinished }: Omit<BackupPart, 'games'>,
  batches: AsyncIterable<readonly FinishedGame[]>,
): AsyncGenerator<string> {
  const fields = JSON.stringify({ combos, drills, unfinished: unfinished.map(packCopy) }).slice(1, -1);
  yield `${START}${fields},${GAMES_START}`;
  let separator = '';
  for await (const games of batches) {
    yield separator + games.map((game) => `\n${gameLine(game)}`).join(',');
    separator = ',';
  }
  yield `\n${END}\n`;
}

function gameLine({ result, replay, trace }: FinishedGame): string {
  return JSON.stringify({ result, replay: replay && pack(replay), trace: trace && packTrace(trace) });
}

/** Yields a backup's content, part by part. If the file is damaged, the last value is the fault. */
export async function* readBackup(source: BackupSource): AsyncGenerator<BackupPart | Unreadable> {
  let unread = '';
  let isByLines = false;
  let hasEnded = false;
  let gameCount = 0;
  for await (const chunk of textChunksOf(source)) {
    unread += chunk;
    const isNotObject = !isByLines && /^\s*[^\s{]/.test(unread);
    if (isNotObject || unread.length > MAX_TEXT_LENGTH) return yield { fault: 'notJson' };
    if (!isByLines) {
      const hasFirstLine = unread.startsWith(START) && chunk.includes('\n');
      const firstLine = hasFirstLine ? unread.slice(0, unread.indexOf('\n')).trimEnd() : '';
      if (!firstLine.endsWith(GAMES_START)) continue;
      isByLines = true;
      // With the end added, the first line is a whole backup that has no games.
      yield readWhole(firstLine + END);
      unread = unread.slice(firstLine.length);
    }
    const lines = unread.split('\n');
    unread = lines.pop() as string;
    const games: FinishedGame[] = [];
    for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
      if (hasEnded) return yield { fault: 'notJson' };
      hasEnded = line === END;
      if (hasEnded) continue;
      const reading = readVersioned(line.replace(/,$/, ''), gameFormat);
      if ('where' in reading) return yield { ...reading, where: `games.${gameCount}.${reading.where}` };
      if ('fault' in reading) return yield reading;
      games.push(reading.value);
      gameCount++;
    }
    yield { combos: [], unfinished: [], games };
  }
  if (!isByLines) yield readWhole(unread);
  else if (!hasEnded) yield { fault: 'notJson' };
}

function readWhole(text: string): BackupPart | Unreadable {
  if (isTooDeep(text)) return { fault: 'notJson' };
  const reading = readVersioned(text, backupFormat);
  return 'value' in reading ? reading.value : reading;
}

/** The file as text, with a line break after the last line. */
async function* textChunksOf(source: BackupSource): AsyncGenerator<string> {
  const bytesFrom = async (start: number) =>
    new Uint8Array(await source.slice(start, start + CHUNK_BYTES).arrayBuffer());
  const decoder = new TextDecoder(utf16Of(await bytesFrom(0)) ?? 'utf-8');
  for (let start = 0; start < source.size; start += CHUNK_BYTES) {
    yield decoder.decode(await bytesFrom(start), { stream: true });
  }
  yield '\n';
}
