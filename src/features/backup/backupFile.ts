/**
 * A backup is one JSON document with a game to a line. Laid out so, it is written and read a line at a time, and has no
 * limit to its size. One of version 1, or one that another program has laid out anew, is read whole.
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

const PIECE_BYTES = 2 ** 20;
/** No engine holds a much longer text. */
const LONGEST_TEXT = 2 ** 28;
const START = '{"format":"minesweeper-mvc-backup","version":2,';
const [OPENING, CLOSING] = ['"games":[', ']}'];

const finishedGame = (replay: Format<SavedGame>) =>
  v.object({ result: resultFormat.schema, replay: v.optional(replay.schema), trace: v.optional(traceFormat.schema) });
const shared = { format: v.literal('minesweeper-mvc-backup'), combos: v.array(comboFormat.schema) };
const gameFormat: Format<FinishedGame> = { version: 2, schema: finishedGame(packedGameFormat) };
const version1 = v.pipe(
  v.object({
    ...shared,
    version: v.literal(1),
    games: v.array(finishedGame(savedGameFormat)),
    unfinished: v.optional(savedGameFormat.schema),
  }),
  v.transform(({ unfinished: game, ...rest }) => ({
    ...rest,
    unfinished: game?.id ? [{ game, ended: false, date: 0 }] : [],
  })),
);
const version2 = v.object({
  ...shared,
  version: v.literal(2),
  games: v.array(gameFormat.schema),
  unfinished: v.array(copyFormat.schema),
  drills: v.optional(v.array(roundFormat.schema)),
});
const backupFormat: Format<BackupPart> = {
  version: 2,
  schema: v.lazy((data) => ((data as { version?: unknown } | null)?.version === 1 ? version1 : version2)),
};

/** The text of a backup, piece by piece. */
export async function* writeBackup(
  { combos, drills = [], unfinished }: Omit<BackupPart, 'games'>,
  batches: AsyncIterable<readonly FinishedGame[]>,
): AsyncGenerator<string> {
  yield `${START}${JSON.stringify({ combos, drills, unfinished: unfinished.map(packCopy) }).slice(1, -1)},${OPENING}`;
  let separator = '';
  for await (const games of batches) {
    yield separator +
      games
        .map(
          ({ result, replay, trace }) =>
            `\n${JSON.stringify({ result, replay: replay && pack(replay), trace: trace && packTrace(trace) })}`,
        )
        .join();
    separator = ',';
  }
  yield `\n${CLOSING}\n`;
}

/** A backup's content, part by part. If something is wrong with the file, that is the last thing given. */
export async function* readBackup(source: BackupSource): AsyncGenerator<BackupPart | Unreadable> {
  const whole = (text: string): BackupPart | Unreadable => {
    if (isTooDeep(text)) return { fault: 'notJson' };
    const reading = readVersioned(text, backupFormat);
    return 'value' in reading ? reading.value : reading;
  };
  let [text, isByLines, isClosed, count] = ['', false, false, 0];
  for await (const piece of piecesOf(source)) {
    text += piece;
    if (text.length > LONGEST_TEXT || (/^\s*[^\s{]/.test(text) && !isByLines)) return yield { fault: 'notJson' };
    if (!isByLines && text.startsWith(START) && piece.includes('\n')) {
      const head = text.slice(0, text.indexOf('\n')).trimEnd();
      isByLines = head.endsWith(OPENING);
      if (isByLines) yield whole(head + CLOSING);
      if (isByLines) text = text.slice(head.length);
    }
    if (!isByLines) continue;
    const lines = text.split('\n');
    const games: FinishedGame[] = [];
    text = lines.pop() as string;
    for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
      if (isClosed) return yield { fault: 'notJson' };
      isClosed = line === CLOSING;
      if (isClosed) continue;
      const reading = readVersioned(line.replace(/,$/, ''), gameFormat);
      if ('value' in reading) games.push(reading.value);
      else return yield 'where' in reading ? { ...reading, where: `games.${count}.${reading.where}` } : reading;
      count++;
    }
    yield { combos: [], unfinished: [], games };
  }
  if (!isByLines) yield whole(text);
  else if (!isClosed) yield { fault: 'notJson' };
}

/** The file as text, with a line break after the last line. */
async function* piecesOf(source: BackupSource): AsyncGenerator<string> {
  const bytesFrom = async (start: number) =>
    new Uint8Array(await source.slice(start, start + PIECE_BYTES).arrayBuffer());
  const decoder = new TextDecoder(utf16Of(await bytesFrom(0)) ?? 'utf-8');
  for (let start = 0; start < source.size; start += PIECE_BYTES)
    yield decoder.decode(await bytesFrom(start), { stream: true });
  yield '\n';
}
