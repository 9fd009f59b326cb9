import type { PastGame } from '../../history/results.ts';
import { groupsOf } from '../../history/statistics.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { allowOneOf, type Call, type Subcommand, UsageError } from '../../terminal/cli/call.ts';
import { codePageFor } from '../../terminal/cli/files.ts';
import { folderFailure, openKeptGames } from '../../terminal/cli/keptGames.ts';
import { print, printLines } from '../../terminal/platform/stdio.ts';
import { table } from '../../terminal/text/width.ts';
import { boardName } from '../../terminal/text/wording.ts';
import { exportTo, importFrom, isForBackupReader } from '../backup/terminal.ts';
import { importPaths } from '../import/terminal.ts';
import { BEST_KINDS, type BestKind, type PersonalBests } from './bests.ts';
import { type BoardHistory, type Records, readRecords, recordsOf } from './records.ts';
import { bestText, marksOf } from './sentences.ts';

/** The JSON has all ten. */
const LISTED_BESTS = 5;
const OTHER_COUNTS = ['restarts', 'daily', 'challenges', 'practice', 'imported'] as const;

/** The statistics and the best times of each board, as lines of text. */
export function recordTables({ boards, sums, lastExport }: Records, locale: Locale): string[] {
  const wording = locale.terminal.records;
  if (boards.length === 0) return [wording.none];
  const { number } = locale.numbers;
  const dates = new Intl.DateTimeFormat(locale.language, { dateStyle: 'medium' });
  const row = ({ rank, seconds, bbbv, speed, date }: BoardHistory['bestTimes'][number]): string[] => {
    return [String(rank), number(seconds, 2), number(bbbv), speed ? number(speed, 2) : '-', dates.format(date)];
  };
  const bestRow = (kind: BestKind, game: PastGame): string[] => [
    bestText(kind, game, locale),
    ...(kind === 'speed' || kind === 'efficiency' ? [bestText('time', game, locale)] : []),
    `3BV ${game.bbbv}`,
    dates.format(game.date),
    marksOf(game, locale).join(', '),
    game.id,
  ];

  function bestBlocks({ bests, averages }: PersonalBests): string[] {
    if (bests.time.length === 0) return [];
    const lists = BEST_KINDS.filter((kind) => bests[kind].length > 0).flatMap((kind) => [
      '',
      locale.bests.kinds[kind],
      ...table(
        bests[kind].slice(0, LISTED_BESTS).map((game) => bestRow(kind, game)),
        kind === 'speed' || kind === 'efficiency' ? 'rr' : 'r',
      ),
    ]);
    const means = averages.map(({ wins, seconds }) => `${locale.bests.average(String(wins))}: ${number(seconds, 2)}`);
    return [
      ...lists,
      '',
      locale.bests.byBbbv,
      ...table(bbbvGrid(bests.byBbbv, locale), 'r'.repeat(11)),
      ...(means.length > 0 ? ['', ...means] : []),
    ];
  }

  const blocks = boards.map((board) => {
    const lines = [
      ...(board.played > 0 ? [wording.played(board), wording.streaks(board)] : []),
      ...OTHER_COUNTS.filter((name) => board[name] > 0).map(
        (name) => `${wording.counts[name]}: ${number(board[name])}`,
      ),
      ...(board.bestTimes.length > 0 ? ['', ...table([wording.columns, ...board.bestTimes.map(row)], 'rrrr')] : []),
      ...bestBlocks(board),
    ];
    return ['', boardName(board, locale), ...lines.map((line) => line && `  ${line}`)];
  });
  const exported = lastExport === undefined ? [] : ['', locale.backup.lastExport(dates.format(lastExport))];
  const totals = sums.flatMap(({ seconds, games }) => [
    '',
    `${locale.bests.sum}: ${games.map((game) => number(game.seconds, 2)).join(' + ')} = ${number(seconds, 2)}`,
  ]);
  return [...blocks.flat().slice(1), ...totals, ...exported];
}

/** A row for each ten of 3BV that has a time. */
function bbbvGrid(bests: readonly PastGame[], { numbers }: Locale): string[][] {
  const digits = [...Array(10).keys()];
  const rows = groupsOf(bests, ({ bbbv }) => Math.floor(bbbv / 10)).map((games) => {
    const times = digits.map((digit) => games.find(({ bbbv }) => bbbv % 10 === digit)?.seconds);
    return [
      String(games[0].bbbv - (games[0].bbbv % 10)),
      ...times.map((time) => (time === undefined ? '.' : numbers.number(time, time < 100 ? 2 : 0))),
    ];
  });
  return [['', ...digits.map((digit) => `+${digit}`)], ...rows];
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
    const kept = await openKeptGames(call);
    if (options.export) return exportTo(options.export, kept, call);
    if (options.import) return importAll([options.import, ...operands], kept, call);
    await kept.archive.completeResults();
    const records = await readRecords(kept, Date.now());
    if (kept.store.failedReads > 0) throw folderFailure(call);
    if (flags.has('json')) print(JSON.stringify({ boards: recordsOf(records) }, null, 2));
    else printLines(recordTables(records, locale));
  },
};

async function importAll(paths: readonly string[], kept: KeptGames, call: Call): Promise<void> {
  const codePage = codePageFor(call);
  const replays: string[] = [];
  for (const path of paths) {
    if (!call.flags.has('theirs') && (await isForBackupReader(path))) await importFrom(path, kept, call);
    else replays.push(path);
  }
  if (replays.length > 0) await importPaths(replays, codePage, kept, call);
}
