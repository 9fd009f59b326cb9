import { CODE_PAGES, isEncoding } from '../../formats/encodings.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { allowOneOf, type Call, type Subcommand, UsageError } from '../../terminal/cli/call.ts';
import { folderFailure, openKeptGames } from '../../terminal/cli/keptGames.ts';
import { print, printLines } from '../../terminal/platform/stdio.ts';
import { table } from '../../terminal/text/width.ts';
import { boardName } from '../../terminal/text/wording.ts';
import { exportTo, importFrom, isForBackupReader } from '../backup/terminal.ts';
import { importPaths } from '../import/terminal.ts';
import { type BoardHistory, type History, readHistory, recordsOf } from './records.ts';

const OTHER_COUNTS = ['restarts', 'daily', 'challenges', 'practice', 'imported'] as const;

/** The statistics and the best times of each board, as lines of text. */
export function recordTables({ boards, lastExport }: History, locale: Locale): string[] {
  const wording = locale.terminal.records;
  if (boards.length === 0) return [wording.none];
  const { number } = locale.numbers;
  const dates = new Intl.DateTimeFormat(locale.language, { dateStyle: 'medium' });
  const row = ({ rank, seconds, bbbv, speed, date }: BoardHistory['bestTimes'][number]): string[] => {
    return [String(rank), number(seconds, 2), number(bbbv), speed ? number(speed, 2) : '-', dates.format(date)];
  };

  const blocks = boards.map((board) => {
    const lines = [
      ...(board.played > 0 ? [wording.played(board), wording.streaks(board)] : []),
      ...OTHER_COUNTS.filter((name) => board[name] > 0).map(
        (name) => `${wording.counts[name]}: ${number(board[name])}`,
      ),
      ...(board.bestTimes.length > 0 ? ['', ...table([wording.columns, ...board.bestTimes.map(row)], 'rrrr')] : []),
    ];
    return ['', boardName(board, locale), ...lines.map((line) => line && `  ${line}`)];
  });
  const exported = lastExport === undefined ? [] : ['', locale.backup.lastExport(dates.format(lastExport))];
  return [...blocks.flat().slice(1), ...exported];
}

export const recordsCommand: Subcommand = {
  flags: ['json', 'theirs'],
  options: ['export', 'import', 'encoding'],
  operands: ['[PATH]...'],

  async run(call) {
    allowOneOf(call, 'json', 'export', 'import');
    const { flags, options, operands, locale } = call;
    if (!options.import && operands.length > 0) throw new UsageError(locale.cli.extraOperand(operands[0]));
    for (const name of ['theirs', 'encoding'])
      if (!options.import && (flags.has(name) || options[name]))
        throw new UsageError(locale.cli.needsImport(`--${name}`));
    if (options.encoding && !isEncoding(options.encoding))
      throw new UsageError(locale.cli.needsChoice('--encoding', [...CODE_PAGES]));
    const kept = await openKeptGames(call);
    if (options.export) return exportTo(options.export, kept, call);
    if (options.import) return importAll([options.import, ...operands], kept, call);
    const history = await readHistory(kept);
    if (kept.store.failedReads > 0) throw folderFailure(call);
    if (flags.has('json')) print(JSON.stringify({ boards: recordsOf(history) }, null, 2));
    else printLines(recordTables(history, locale));
  },
};

async function importAll(paths: readonly string[], kept: KeptGames, call: Call): Promise<void> {
  const replays: string[] = [];
  for (const path of paths) {
    if (!call.flags.has('theirs') && (await isForBackupReader(path))) await importFrom(path, kept, call);
    else replays.push(path);
  }
  if (replays.length > 0) await importPaths(replays, kept, call);
}
