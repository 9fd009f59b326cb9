import { CAUSES } from '../../coach/causes.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { allowOneOf, type Call, Failure, type Subcommand } from '../../terminal/cli/call.ts';
import { dataFolder, openArchive } from '../../terminal/cli/keptGames.ts';
import { print, showStatus } from '../../terminal/platform/stdio.ts';
import { boardName } from '../../terminal/text/boardName.ts';
import { loadPlayTables, type PlayTables } from '../../terminal/text/playTables.ts';
import { table } from '../../terminal/text/width.ts';
import type { GameFilter } from './gameFilter.ts';
import { type ProgressViewer, viewProgress } from './ProgressViewer.ts';
import type { BoardProgress, Progress } from './progress.ts';
import { FIGURES, loadProgressTables, type ProgressTables } from './tables.ts';

export default {
  flags: ['json', 'csv'],
  options: ['player', 'source'],

  async run(call) {
    allowOneOf(call, 'json', 'csv');
    const { flags, language } = call;
    const [viewer, wording, tables] = await Promise.all([
      judgedGames(call),
      loadProgressTables(language),
      loadPlayTables(language),
    ]);
    const { progress } = viewer.getState();
    if (flags.has('csv')) process.stdout.write(viewer.csv());
    else
      print(flags.has('json') ? JSON.stringify(progress, null, 2) : progressText(progress, wording, tables).join('\n'));
  },
} satisfies Subcommand;

/** The kept games of the call's `--player` and `--source`, once the coach has judged those that are new to it. */
export async function judgedGames(call: Call, filter: GameFilter = {}): Promise<ProgressViewer> {
  const {
    language,
    options: { player, source },
  } = call;
  const [wording, { records }, tools] = await Promise.all([
    loadProgressTables(language),
    loadPlayTables(language),
    openArchive(call),
  ]);
  const { number } = numbersIn(language);
  await tools.games.list();
  const viewer = await viewProgress(tools, { ...filter, player, source });
  viewer.subscribe(() => {
    const { judging } = viewer.getState();
    showStatus(judging ? wording.judging(number(judging.done), number(judging.total)) : '');
  });
  await viewer.judged();
  const { failure } = viewer.getState();
  if (tools.store.failedReads > 0) throw new Failure(records.cannotUse(dataFolder()));
  if (failure) throw new Failure(wording.failed(failure));
  return viewer;
}

const BARS = '▁▂▃▄▅▆▇█';

/** Progress as lines of text, which end in the command that practises the weakness. */
export function progressText(progress: Progress, wording: ProgressTables, playWording: PlayTables): string[] {
  const { boards, assessed, guesses, drills, weakness } = progress;
  if (boards.length === 0) return [wording.none];
  const { number } = numbersIn(playWording.language);
  const block = (title: string, lines: string[]): string[] => [title, ...lines.map((line) => line && `  ${line}`), ''];

  function trends({ points, counted }: BoardProgress): string[] {
    if (points.length < 2) return [wording.tooFewGames(number(counted))];
    const rows = FIGURES.map((name) => {
      const values = points.map((point) => point[name]);
      return [
        wording.form[name],
        wording.figure(name, values[0]),
        sparkline(values),
        wording.figure(name, values.at(-1)),
      ];
    });
    return table(rows, 'lrlr');
  }

  function losses({ causes, avoidable }: BoardProgress): string[] {
    const rows = CAUSES.filter((cause) => causes[cause] > 0).map((cause) => [
      wording.causes[cause],
      number(causes[cause]),
    ]);
    return rows.length > 0
      ? ['', ...table(rows, 'lr'), wording.avoidable(number(avoidable), number(avoidable + causes.luck))]
      : [];
  }

  const weeks = (board: BoardProgress): string[] =>
    board.thisWeek.games + board.lastWeek.games > 0 ? ['', ...table(wording.weekRows(board), 'lrr')] : [];
  return [
    ...boards.flatMap((board) =>
      block(boardName(board, playWording), [...trends(board), ...weeks(board), ...losses(board)]),
    ),
    ...block(wording.skills, [
      wording.skillsFrom(number(assessed)),
      ...table(wording.skillRows(progress), 'lrrr'),
      wording.guesses(number(guesses.poor), number(guesses.forced)),
      ...(drills.answered > 0 ? [wording.drilled(number(drills.right), number(drills.answered))] : []),
    ]),
    wording.conclusion(progress),
    weakness ? `${wording.practise}: minesweeper drill ${weakness}` : `${wording.practiseMixed}: minesweeper drill`,
  ];
}

/** On a scale that starts at zero. */
function sparkline(values: readonly (number | undefined)[]): string {
  const highest = Math.max(...values.map((value) => value ?? 0)) || 1;
  return values
    .map((value) => (value === undefined ? ' ' : BARS[Math.round((value / highest) * (BARS.length - 1))]))
    .join('');
}
