import { CAUSES } from '../../coach/causes.ts';
import type { Locale } from '../../i18n/locale.ts';
import { Background } from '../../session/parts/Background.ts';
import { localSolver } from '../../session/solverJobs.ts';
import { allowOneOf, type Call, Failure, type Subcommand } from '../../terminal/cli/call.ts';
import { folderFailure, openKeptGames } from '../../terminal/cli/keptGames.ts';
import { print, showStatus } from '../../terminal/platform/stdio.ts';
import { table } from '../../terminal/text/width.ts';
import { boardName } from '../../terminal/text/wording.ts';
import type { judgingJobs } from '../judging/assessment.ts';
import type { GameFilter } from './gameFilter.ts';
import { type ProgressViewer, viewProgress } from './ProgressViewer.ts';
import type { BoardProgress, Progress } from './progress.ts';
import { conclusionText, FIGURES, figureText, skillRows, weekRows } from './tables.ts';

export const progressCommand: Subcommand = {
  flags: ['json', 'csv'],
  options: ['player', 'source'],

  async run(call) {
    allowOneOf(call, 'json', 'csv');
    const { flags, locale } = call;
    const viewer = await judgedGames(call);
    const { progress } = viewer.getState();
    if (flags.has('csv')) process.stdout.write(viewer.csv());
    else print(flags.has('json') ? JSON.stringify(progress, null, 2) : progressText(progress, locale).join('\n'));
  },
};

/** The kept games of the call's `--player` and `--source`, after the coach has judged any that it had not. */
export async function judgedGames(call: Call, filter: GameFilter = {}): Promise<ProgressViewer> {
  const { player, source } = call.options;
  const wording = call.locale.progress;
  const { number } = call.locale.numbers;
  const kept = await openKeptGames(call);
  // This moves to the archive any game that ended just as its window was closed.
  await kept.openGames.list();
  const background = new Background<typeof judgingJobs>(localSolver);
  const viewer = await viewProgress({ kept, background, today: Date.now }, { ...filter, player, source });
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

const BARS = '▁▂▃▄▅▆▇█';

/** Progress as lines of text, which end in the command that practises the weakness. */
function progressText(progress: Progress, locale: Locale): string[] {
  const wording = locale.progress;
  const { boards, assessed, guesses, drills, weakness } = progress;
  if (boards.length === 0) return [wording.none];
  const { number } = locale.numbers;
  const block = (title: string, lines: string[]): string[] => [title, ...lines.map((line) => line && `  ${line}`), ''];

  function trends({ points, counted }: BoardProgress): string[] {
    if (points.length < 2) return [wording.tooFewGames(number(counted))];
    const rows = FIGURES.map((name) => {
      const values = points.map((point) => point[name]);
      const text = (value?: number): string => figureText(name, value, locale);
      return [wording.form[name], text(values[0]), sparkline(values), text(values.at(-1))];
    });
    return table(rows, 'lrlr');
  }

  function losses({ causes, avoidable }: BoardProgress): string[] {
    const found = CAUSES.filter((cause) => causes[cause] > 0);
    if (found.length === 0) return [];
    const rows = found.map((cause) => [wording.causes[cause], number(causes[cause])]);
    return ['', ...table(rows, 'lr'), wording.avoidable(number(avoidable), number(avoidable + causes.luck))];
  }

  const weeks = (board: BoardProgress): string[] =>
    board.thisWeek.games + board.lastWeek.games > 0 ? ['', ...table(weekRows(board, locale), 'lrr')] : [];
  return [
    ...boards.flatMap((board) =>
      block(boardName(board, locale), [...trends(board), ...weeks(board), ...losses(board)]),
    ),
    ...block(wording.skills, [
      wording.skillsFrom(number(assessed)),
      ...table(skillRows(progress, locale), 'lrrr'),
      wording.guesses(number(guesses.poor), number(guesses.forced)),
      ...(drills.answered > 0 ? [wording.drilled(number(drills.right), number(drills.answered))] : []),
    ]),
    conclusionText(progress, locale),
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
