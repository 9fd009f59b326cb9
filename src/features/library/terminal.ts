import { CAUSES } from '../../coach/causes.ts';
import { isoDate } from '../../session/parts/defaults.ts';
import { allowOneOf, choiceOf, dayOption, type Subcommand, wholeNumberOption } from '../../terminal/cli/call.ts';
import { openKeptGames } from '../../terminal/cli/keptGames.ts';
import { print, printLines } from '../../terminal/platform/stdio.ts';
import { table } from '../../terminal/text/width.ts';
import { gameName } from '../../terminal/text/wording.ts';
import { reassignBatch, removeBatch } from '../import/batches.ts';
import { type GameFilter, SORTS } from '../progress/gameFilter.ts';
import { judgedGames } from '../progress/terminal.ts';

const LISTED = 20;

export const gamesCommand: Subcommand = {
  flags: ['json', 'reversed'],
  options: ['level', 'outcome', 'cause', 'from', 'to', 'player', 'source', 'sort', 'count', 'remove', 'mine', 'theirs'],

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
    const filter: GameFilter = {
      level: choiceOf(options.level, ['beginner', 'intermediate', 'expert', 'custom'], '--level', call),
      outcome: choiceOf(options.outcome, ['won', 'lost'], '--outcome', call),
      cause: choiceOf(options.cause, CAUSES, '--cause', call),
      from: dayOption(call, 'from'),
      to: dayOption(call, 'to'),
      sort: choiceOf(options.sort, SORTS, '--sort', call),
      reversed: flags.has('reversed'),
    };
    const count = wholeNumberOption(call, 'count', 1, 1e7) ?? (flags.has('json') ? Infinity : LISTED);
    const viewer = await judgedGames(call, filter);
    const { sources, total } = viewer.getState();
    const games = viewer.games(0, count);
    if (flags.has('json')) {
      const listed = games.map(({ version: _, time: __, date, ...game }) => ({ ...game, date: isoDate(date) }));
      return print(JSON.stringify({ total, games: listed, imports: sources.batches }, null, 2));
    }

    const dates = new Intl.DateTimeFormat(locale.language, { dateStyle: 'short' });
    const rows = games.map((game) => [
      dates.format(game.date),
      gameName(game, locale) + (game.imported?.mode ? `, ${locale.names.practice}` : ''),
      game.cause ? progress.causes[game.cause] : wording.outcomes[game.won ? 'won' : 'lost'],
      number(game.seconds, 2),
      game.imported?.player ?? '',
      game.id,
    ]);
    const { date, level, outcome, seconds, player, source } = wording.columns;
    const imports = sources.batches.map(({ batch, source: name, count: size, theirs }) => [
      `${source} ${batch}`,
      `${name} (${number(size)}${theirs ? `, ${wording.marks.theirs}` : ''})`,
    ]);
    if (total > 0) printLines(table([[date, level, outcome, seconds, player, 'ID'], ...rows], 'lllrll'));
    print(total > 0 ? wording.page('1', number(games.length), number(total)) : wording.none);
    if (imports.length > 0) printLines(['', ...table(imports)]);
  },
};
