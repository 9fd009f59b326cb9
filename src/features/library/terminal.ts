import { CAUSES } from '../../coach/causes.ts';
import { Background } from '../../session/parts/Background.ts';
import { isoDate } from '../../session/parts/defaults.ts';
import { localSolver, type SolverJobs } from '../../session/solverJobs.ts';
import {
  allowOneOf,
  type Call,
  choiceOf,
  dayOption,
  Failure,
  type Subcommand,
  UsageError,
  wholeNumberOption,
} from '../../terminal/cli/call.ts';
import { folderFailure, openKeptGames } from '../../terminal/cli/keptGames.ts';
import { print, printLines, showStatus } from '../../terminal/platform/stdio.ts';
import { table, widestOf } from '../../terminal/text/width.ts';
import { gameName } from '../../terminal/text/wording.ts';
import { reassignBatch, removeBatch } from '../import/batches.ts';
import { FILTERS, type GameFilter, rangeOf, SORTS } from './gameFilter.ts';
import { type LibraryTools, type LibraryViewer, viewLibrary } from './LibraryViewer.ts';

const LISTED = 20;
const COLUMNS = ['date', 'level', 'outcome', 'seconds', 'bbbv', 'speed', 'efficiency', 'style', 'player'] as const;
type Column = (typeof COLUMNS)[number] | 'id';

export const gamesCommand: Subcommand = {
  flags: ['json', 'csv', 'reversed'],
  options: [...FILTERS, 'sort', 'count', 'remove', 'mine', 'theirs'],

  async run(call) {
    const { flags, options, locale } = call;
    const { library: wording, progress } = locale;
    const { number } = locale.numbers;
    allowOneOf(call, 'remove', 'mine', 'theirs');
    const batch = options.remove ?? options.mine ?? options.theirs;
    if (batch) {
      const kept = await openKeptGames(call);
      const count = await (options.remove ? removeBatch(kept, batch) : reassignBatch(kept, batch, !options.mine));
      if (count === 0) process.exitCode = 1;
      return print(wording[options.remove ? 'removed' : 'changed'](number(count)));
    }
    allowOneOf(call, 'json', 'csv');
    const count = wholeNumberOption(call, 'count', 1, 1e7) ?? (flags.has('json') ? Infinity : LISTED);
    const viewer = await judgedGames(call, viewLibrary);
    if (flags.has('csv')) return void process.stdout.write(viewer.csv({ everyone: true }));
    const { sources, total } = viewer.getState();
    const games = viewer.games(0, count);
    if (flags.has('json')) {
      const listed = games.map(({ version: _, time: __, date, ...game }) => ({ ...game, date: isoDate(date) }));
      return print(JSON.stringify({ total, games: listed, imports: sources.batches }, null, 2));
    }

    const dates = new Intl.DateTimeFormat(locale.language, { dateStyle: 'short' });
    const cellsOf = (game: (typeof games)[number]): Record<Column, string> => ({
      date: dates.format(game.date),
      level: gameName(game, locale) + (game.imported?.mode ? `, ${locale.names.practice}` : ''),
      outcome: game.cause ? progress.causes[game.cause] : wording.outcomes[game.won ? 'won' : 'lost'],
      seconds: number(game.seconds, 2),
      bbbv: number(game.bbbv),
      speed: game.speed === undefined ? '-' : number(game.speed, 2),
      efficiency: locale.numbers.percent(game.efficiency ?? 0),
      style: game.flagless === undefined ? '' : wording.styles[game.flagless ? 'flagless' : 'flagged'],
      player: game.imported?.player ?? '',
      id: game.id,
    });
    const imports = sources.batches.map(({ batch, source: name, count: size, theirs }) => [
      `${wording.columns.source} ${batch}`,
      `${name} (${number(size)}${theirs ? `, ${wording.marks.theirs}` : ''})`,
    ]);
    if (total > 0) printLines(tableThatFits([{ ...wording.columns, id: 'ID' }, ...games.map(cellsOf)]));
    if (total > 0) print(wording.page('1', number(games.length), number(total)));
    else print(sources.months.length > 0 ? wording.none : locale.records.none);
    if (imports.length > 0) printLines(['', ...table(imports)]);
  },
};

/** In a narrow terminal, the columns between the seconds and the id are left out, from the right. */
function tableThatFits(rows: readonly Record<Column, string>[], count: number = COLUMNS.length): string[] {
  const cells = rows.map((row) => [...COLUMNS.slice(0, count).map((column) => row[column]), row.id]);
  const lines = table(cells, 'lllrrrr'.slice(0, count));
  const isTooWide = widestOf(lines) > process.stdout.columns;
  return isTooWide && COLUMNS[count - 1] !== 'seconds' ? tableThatFits(rows, count - 1) : lines;
}

function filterOf(call: Call): GameFilter {
  const { options, flags, locale } = call;
  for (const name of ['bbbv', 'speed', 'efficiency'])
    if (options[name] && !rangeOf(options[name])) throw new UsageError(`--${name}: ${locale.library.needsRange}`);
  return {
    level: choiceOf(options.level, ['beginner', 'intermediate', 'expert', 'custom'], '--level', call),
    outcome: choiceOf(options.outcome, ['won', 'lost'], '--outcome', call),
    cause: choiceOf(options.cause, CAUSES, '--cause', call),
    style: choiceOf(options.style, ['flagless', 'flagged'], '--style', call),
    bbbv: options.bbbv,
    speed: options.speed,
    efficiency: options.efficiency,
    from: dayOption(call, 'from'),
    to: dayOption(call, 'to'),
    player: options.player,
    source: options.source,
    sort: choiceOf(options.sort, SORTS, '--sort', call),
    reversed: flags.has('reversed'),
  };
}

/** A viewer of the kept games that the call's options choose, after the coach has judged any that it had not. */
export async function judgedGames<Viewer extends LibraryViewer>(
  call: Call,
  view: (tools: LibraryTools, filter: GameFilter) => Promise<Viewer>,
): Promise<Viewer> {
  const wording = call.locale.progress;
  const { number } = call.locale.numbers;
  const filter = filterOf(call);
  const kept = await openKeptGames(call);
  // This moves to the archive any game that ended just as its window was closed.
  await kept.openGames.list();
  const viewer = await view({ kept, background: new Background<SolverJobs>(localSolver), today: Date.now }, filter);
  viewer.subscribe(() => {
    const { judging } = viewer.getState();
    showStatus(judging ? wording.judging(number(judging.done), number(judging.total)) : '');
  });
  await viewer.judged();
  const { failure } = viewer.getState();
  if (kept.store.failedReads > 0) throw folderFailure(call);
  if (failure) throw new Failure(wording.failed(failure));
  return viewer;
}
