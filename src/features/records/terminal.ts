import { once } from 'node:events';
import { createReadStream, openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { blob } from 'node:stream/consumers';
import { loadWording } from '../../i18n/language.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { storageTranslations } from '../../i18n/storage/index.ts';
import { allowOneOf, type Call, Failure, type Subcommand, UsageError } from '../../terminal/cli/call.ts';
import { causeOf } from '../../terminal/cli/files.ts';
import { dataFolder, openArchive } from '../../terminal/cli/keptGames.ts';
import { print } from '../../terminal/platform/stdio.ts';
import { writeWhole } from '../../terminal/platform/writeWhole.ts';
import { boardName } from '../../terminal/text/boardName.ts';
import { loadPlayTables, type PlayTables } from '../../terminal/text/playTables.ts';
import { table } from '../../terminal/text/width.ts';
import { exportBackup, importBackup } from '../backup/backup.ts';
import type { BackupSource } from '../backup/backupFile.ts';
import { type BoardHistory, type History, readHistory, recordsOf } from './records.ts';

/** The statistics and the best times of each board, as lines of text. */
export function recordTables({ boards, lastExport }: History, playWording: PlayTables): string[] {
  const { language, records: wording } = playWording;
  if (boards.length === 0) return [wording.none];
  const { number } = numbersIn(language);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
  const row = ({ rank, seconds, bbbv, speed, date }: BoardHistory['bestTimes'][number]): string[] => {
    return [String(rank), number(seconds, 2), number(bbbv), speed ? number(speed, 2) : '-', dates.format(date)];
  };

  const blocks = boards.map((board) => {
    const lines = [
      ...(board.played > 0 ? [wording.played(board), wording.streaks(board)] : []),
      ...(board.practice > 0 ? [wording.practice(board)] : []),
      ...(board.imported > 0 ? [wording.imported(board)] : []),
      ...(board.bestTimes.length > 0 ? ['', ...table([wording.columns, ...board.bestTimes.map(row)], 'rrrr')] : []),
    ];
    return ['', boardName(board, playWording), ...lines.map((line) => line && `  ${line}`)];
  });
  const exported = lastExport === undefined ? [] : ['', playWording.lastExport(dates.format(lastExport))];
  return [...blocks.flat().slice(1), ...exported];
}

export default {
  flags: ['json'],
  options: ['export', 'import'],
  operands: ['[PATH]...'],

  async run(call) {
    allowOneOf(call, 'json', 'export', 'import');
    const { flags, options, language } = call;
    const wording = await loadWording(storageTranslations, language);
    const tables = await loadPlayTables(language);
    if (!options.import && call.operands.length > 0) throw new UsageError(call.wording.extraOperand(call.operands[0]));
    const tools = await openArchive(call);
    const { store, games } = tools;
    const cannotUse = new Failure(tables.records.cannotUse(dataFolder()));

    /** A backup that lacks games must not take the place of one that has them. */
    async function* ifWhole(text: AsyncIterable<string>): AsyncGenerator<string> {
      yield* text;
      if (store.failedReads > 0) throw cannotUse;
    }

    if (options.export) {
      const path = options.export;
      const exported = await exportBackup(games, Date.now(), (text) => writeOut(path, ifWhole(text), call));
      if (path !== '-') print(wording.exported(exported));
    } else if (options.import) {
      const replays: string[] = [];
      for (const path of [options.import, ...call.operands]) {
        if (!(await isBackup(path))) {
          replays.push(path);
          continue;
        }
        const outcome = await importBackup(games, await openIn(path, call));
        if ('fault' in outcome) throw new Failure(wording.notImported(outcome));
        if (outcome.isWhole || outcome.added > 0) print(wording.imported(outcome));
        if (!outcome.isWhole) throw cannotUse;
      }
      if (replays.length > 0) await (await import('../import/terminal.ts')).importPaths(replays, tools, call);
    } else {
      const history = await readHistory(games);
      if (store.failedReads > 0) throw cannotUse;
      print(
        flags.has('json')
          ? JSON.stringify({ boards: recordsOf(history) }, null, 2)
          : recordTables(history, tables).join('\n'),
      );
    }
  },
} satisfies Subcommand;

async function writeOut(path: string, text: AsyncIterable<string>, { wording }: Call): Promise<void> {
  if (path === '-') {
    for await (const piece of text) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
    return;
  }
  await writeWhole(path, text).catch((error) => {
    throw error instanceof Failure ? error : new Failure(wording.cannotWrite(path, causeOf(error, wording)));
  });
}

/** Whatever comes down a pipe, and any JSON but a single game, is for the reader of backups to take or refuse. */
async function isBackup(path: string): Promise<boolean> {
  const found = path === '-' ? undefined : await stat(path).catch(() => undefined);
  if (!found?.isFile()) return !found?.isDirectory();
  const start = await openAsBlob(path).then(
    (file) => file.slice(0, 2 ** 16).text(),
    () => '',
  );
  const text = start.replace(/[\0\uFFFD]/g, '');
  return text.includes('minesweeper-mvc-backup') || (/^\s*[{[]/.test(text) && !text.includes('"rowCount"'));
}

/** A backup is read twice, so one that comes down a pipe is held in memory. */
async function openIn(path: string, { wording }: Call): Promise<BackupSource> {
  try {
    if (path === '-') return await blob(process.stdin);
    return await ((await stat(path)).isFile() ? openAsBlob(path) : blob(createReadStream(path)));
  } catch (error) {
    throw new Failure(wording.cannotRead(path, causeOf(error, wording)));
  }
}
