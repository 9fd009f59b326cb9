/**
 * A backup is one JSON document, with a game on each line. It is written and read one game at a time, however large it
 * is, and also when another program has reformatted it.
 */

import * as v from 'valibot';
import { type BestCombo, comboFormat } from '../../cascade/stored.ts';
import { chunkDecoder, lacksByteOrderMark, oneCharacterPerByte } from '../../formats/encodings.ts';
import type { Copy } from '../../history/copies.ts';
import type { FinishedGame } from '../../storage/Intake.ts';
import { copyFormat, packCopy } from '../../storage/OpenGames.ts';
import { pack, packedGameFormat } from '../../storage/packedGame.ts';
import { resultFormat, savedGameFormat } from '../../storage/schemas.ts';
import { packTrace, traceFormat } from '../../storage/traces.ts';
import { type Format, isOversize, readVersioned, type Unreadable } from '../../storage/versioned.ts';
import { type DrillRound, roundFormat } from '../drills/stored.ts';
import type { Restarts } from '../unfinished/restarts.ts';
import { restartsFormat } from '../unfinished/restarts.ts';

/** A `Blob` or a `File`. */
export interface BackupSource {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

export interface BackupPart {
  readonly combos: readonly BestCombo[];
  readonly drills?: readonly DrillRound[];
  readonly restarts?: readonly Restarts[];
  readonly unfinished: readonly Copy[];
  readonly games: readonly FinishedGame[];
}

const CHUNK_BYTES = 2 ** 20;
/** So much of a file is enough for `isBackup`. */
export const SNIFFED_BYTES = 2 ** 20;
/** The most characters that one game may have, and that all the rest of a backup may have. */
const MAX_PART_LENGTH = 2 ** 25;
const START = '{"format":"minesweeper-mvc-backup","version":2,';
const GAMES_START = '"games":[';
const END = ']}';

const versionOf = (data: unknown): unknown => (data as { version?: unknown } | null)?.version;
/** A backup of version 1 has saved games, and one of version 2 has packed ones. */
const replaySchema = v.lazy((data) => (versionOf(data) === 1 ? savedGameFormat.schema : packedGameFormat.schema));
const gameFormat: Format<FinishedGame> = {
  version: 2,
  schema: v.object({
    result: resultFormat.schema,
    replay: v.optional(replaySchema),
    trace: v.optional(traceFormat.schema),
  }),
};
const commonEntries = {
  format: v.literal('minesweeper-mvc-backup'),
  combos: v.array(comboFormat.schema),
  games: v.array(gameFormat.schema),
};
const version1 = v.pipe(
  v.object({
    ...commonEntries,
    version: v.literal(1),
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
  unfinished: v.array(copyFormat.schema),
  drills: v.optional(v.array(roundFormat.schema)),
  restarts: v.optional(v.array(restartsFormat.schema)),
});
const backupFormat: Format<BackupPart> = {
  version: 2,
  schema: v.lazy((data) => (versionOf(data) === 1 ? version1 : version2)),
};

/** In UTF-16 there is a zero between its letters. */
const FORMAT_NAME = new RegExp([...'"minesweeper-mvc-backup"'].join('\\0?'));

/** Whether a file names itself a backup. */
export function isBackup(bytes: Uint8Array): boolean {
  return FORMAT_NAME.test(oneCharacterPerByte(bytes.subarray(0, SNIFFED_BYTES)));
}

export async function isBackupFile(file: BackupSource): Promise<boolean> {
  return isBackup(new Uint8Array(await file.slice(0, SNIFFED_BYTES).arrayBuffer()));
}

export async function isOneBackup(files: readonly { open(): Promise<BackupSource> }[]): Promise<boolean> {
  return (
    files.length === 1 &&
    files[0]
      .open()
      .then(isBackupFile)
      .catch(() => false)
  );
}

/** The text of a backup, in chunks. */
export async function* writeBackup(
  { combos, drills = [], restarts = [], unfinished }: Omit<BackupPart, 'games'>,
  batches: AsyncIterable<readonly FinishedGame[]>,
): AsyncGenerator<string> {
  const fields = JSON.stringify({ combos, drills, restarts, unfinished: unfinished.map(packCopy) }).slice(1, -1);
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

/** Yields a backup's games in batches, and then all else that it has. If it is damaged, the last value is the fault. */
export async function* readBackup(source: BackupSource): AsyncGenerator<BackupPart | Unreadable> {
  const bytesFrom = async (start: number) =>
    new Uint8Array(await source.slice(start, start + CHUNK_BYTES).arrayBuffer());
  const firstChunk = await bytesFrom(0);
  if (lacksByteOrderMark(firstChunk)) return yield { fault: 'noBom' };
  const decode = chunkDecoder(firstChunk);
  const splitter = new GameSplitter();
  let gameCount = 0;
  for (let start = 0; start < source.size; start += CHUNK_BYTES) {
    const games: FinishedGame[] = [];
    for (const text of splitter.add(decode(await bytesFrom(start)))) {
      const reading = readPart(text, gameFormat);
      if ('fault' in reading) return yield faultInGame(reading, gameCount, splitter.rest);
      games.push(reading.value);
      gameCount++;
    }
    const isNotObject = start === 0 && /^\s*[^\s{]/.test(splitter.rest);
    if (isNotObject || splitter.heldLength > MAX_PART_LENGTH) return yield { fault: 'notJson' };
    if (games.length > 0) yield { combos: [], unfinished: [], games };
  }
  const reading = readPart(splitter.rest, backupFormat);
  yield 'value' in reading ? reading.value : reading;
}

function readPart<Value>(text: string, format: Format<Value>): { value: Value } | Unreadable {
  return isOversize(text) ? { fault: 'notJson' } : readVersioned(text, format);
}

/** What came before the games may show that the file is newer, or is no backup, which is then the true cause. */
function faultInGame(fault: Unreadable, index: number, textBefore: string): Unreadable {
  const before = readPart(textBefore + END, backupFormat);
  if ('fault' in before && before.fault === 'newer') return before;
  if ('where' in before && before.where === 'format') return before;
  return 'where' in fault ? { ...fault, where: `games.${index}${fault.where && `.${fault.where}`}` } : fault;
}

/**
 * Takes the games out of a backup's JSON as its text arrives, so that each can be parsed by itself. It only follows
 * strings and brackets. Whether the pieces are valid is for `JSON.parse` to say.
 */
class GameSplitter {
  /** The text so far without its games: their list is left empty. */
  rest = '';
  /** The text so far of the current game. Undefined outside the list of games. */
  #game: string | undefined;
  #hasComma = false;
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  /** The start of the latest string in the outermost object. Before a `[`, that is the list's key. */
  #key = '';

  /** How many characters are waiting to be parsed. */
  get heldLength(): number {
    return this.rest.length + (this.#game?.length ?? 0);
  }

  /** Yields the text of each game that ends in this chunk. */
  *add(chunk: string): Generator<string> {
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      const character = chunk[index];
      if (this.#isInString) {
        this.#followString(character);
      } else if (character === '"') {
        this.#isInString = true;
        this.#key = '';
      } else if (this.#game !== undefined && this.#depth === 2 && (character === ',' || character === ']')) {
        const game = this.#game + chunk.slice(start, index);
        const isLast = character === ']';
        const isEmptyList = isLast && !this.#hasComma && game.trim() === '';
        if (!isEmptyList) yield game;
        this.#hasComma = !isLast;
        this.#game = isLast ? undefined : '';
        if (isLast) this.#depth--;
        start = isLast ? index : index + 1;
      } else if (character === '[' && this.#depth === 1 && this.#key === 'games') {
        this.rest += chunk.slice(start, index + 1);
        this.#game = '';
        this.#depth++;
        start = index + 1;
      } else if (character === '[' || character === '{') this.#depth++;
      else if (character === ']' || character === '}') this.#depth--;
    }
    if (this.#game === undefined) this.rest += chunk.slice(start);
    else this.#game += chunk.slice(start);
  }

  #followString(character: string): void {
    if (character === '"' && !this.#isEscaped) this.#isInString = false;
    else if (this.#depth === 1 && this.#key.length <= 'games'.length) this.#key += character;
    this.#isEscaped = character === '\\' && !this.#isEscaped;
  }
}
