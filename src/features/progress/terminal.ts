import { CAUSES } from '../../coach/causes.ts';
import { PARTS } from '../../coach/seconds.ts';
import { highest } from '../../history/statistics.ts';
import type { Locale } from '../../i18n/locale.ts';
import { allowOneOf, type Call, type Subcommand, UsageError } from '../../terminal/cli/call.ts';
import { print } from '../../terminal/platform/stdio.ts';
import { table, wrap } from '../../terminal/text/width.ts';
import { boardName } from '../../terminal/text/wording.ts';
import { topicName } from '../drills/sentences.ts';
import { FILTERS } from '../library/gameFilter.ts';
import { judgedGames } from '../library/terminal.ts';
import { budgetLines } from '../replay/terminal.ts';
import { nextTarget } from './budget.ts';
import { viewProgress } from './ProgressViewer.ts';
import type { BoardProgress, Progress } from './progress.ts';
import {
  budgetRows,
  comparisonsOf,
  diagnosisText,
  effectText,
  FIGURES,
  figureText,
  lostText,
  mistakeName,
  routeText,
  skillRows,
  weekRows,
} from './sentences.ts';

export const progressCommand: Subcommand = {
  flags: ['json', 'csv'],
  options: [...FILTERS, 'target'],

  async run(call) {
    allowOneOf(call, 'json', 'csv');
    const { flags, locale } = call;
    const target = targetOf(call);
    const viewer = await judgedGames(call, viewProgress);
    const { progress } = viewer.getState();
    if (flags.has('csv')) process.stdout.write(viewer.csv());
    else
      print(flags.has('json') ? JSON.stringify(progress, null, 2) : progressText(progress, target, locale).join('\n'));
  },
};

function targetOf({ options, locale }: Call): number | undefined {
  const target = options.target === undefined ? undefined : Number(options.target.normalize('NFKC').replace(',', '.'));
  if (target !== undefined && !(target > 0)) throw new UsageError(`--target: ${locale.progress.target.needsSeconds}`);
  return target;
}

const WIDTH = 76;
const REVIEW = 'minesweeper review --game ID';
const BARS = '▁▂▃▄▅▆▇█';

/** Progress as lines of text, which end in the command that practises the weakness. */
function progressText(progress: Progress, target: number | undefined, locale: Locale): string[] {
  const wording = locale.progress;
  const { boards, assessed, guesses, drills, weakness, lost } = progress;
  const main = boards[progress.mainBoard];
  if (boards.length === 0) return [wording.none];
  const { number } = locale.numbers;
  const block = (title: string, lines: string[]): string[] => [title, ...lines.map((line) => line && `  ${line}`), ''];

  function trends({ points, counted }: BoardProgress): string[] {
    if (points.length < 2) return [wording.tooFewGames(number(counted))];
    const known = FIGURES.filter((name) => points.some((point) => point[name] !== undefined));
    const rows = known.map((name) => {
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

  function seconds(board: BoardProgress): string[] {
    const { budget, reading, moments } = board;
    if (budget.games === 0) return [];
    const patterns = reading.map(
      ({ pattern, seconds: spent }) =>
        `${pattern === 'guess' ? locale.seconds.guesses : topicName(pattern, locale)} ${number(spent, 1)}`,
    );
    const compared = comparisonsOf(board, locale).flatMap(({ text, budgets }) => [
      '',
      ...wrap(text, WIDTH),
      ...table(budgetRows(budgets, locale), 'lrr'),
    ]);
    const costliest = PARTS.flatMap((part) =>
      highest(
        moments.filter((moment) => moment.part === part),
        1,
        (moment) => moment.seconds,
      ),
    );
    const rows = costliest.map(({ part, seconds: spent, id }) => [locale.seconds.parts[part], number(spent, 1), id]);
    return [
      '',
      `${locale.seconds.title}. ${wording.budget(number(budget.seconds, 1), number(budget.games))}`,
      ...budgetLines(budget.parts, locale),
      ...(patterns.length > 0 ? wrap(`${locale.seconds.parts.reading}: ${patterns.join('; ')}`, WIDTH) : []),
      ...compared,
      '',
      ...wrap(routeText(board === main && target ? target : nextTarget(budget), board, locale), WIDTH),
      '',
      wording.moments,
      ...table(rows, 'lr'),
      REVIEW,
    ];
  }

  const weeks = (board: BoardProgress): string[] =>
    board.thisWeek.games + board.lastWeek.games > 0 ? ['', ...table(weekRows(board, locale), 'lrr')] : [];
  const prices = [
    ...lost.kinds.map((kind) => [mistakeName(kind, locale), number(kind.price), kind.moments[0].id]),
    [wording.causes.luck, number(lost.luck)],
  ];
  return [
    ...boards.flatMap((board) =>
      block(boardName(board, locale), [...trends(board), ...weeks(board), ...losses(board), ...seconds(board)]),
    ),
    ...(lost.games > 0
      ? block(wording.lost.title, [
          ...wrap(`${lostText(lost, locale)} ${wording.lost.unit}`, WIDTH),
          ...table(prices, 'lr'),
          ...(lost.kinds.length > 0 ? [REVIEW] : []),
        ])
      : []),
    ...block(wording.skills, [
      wording.skillsFrom(number(assessed)),
      ...table(skillRows(progress, locale), 'lrrrr'),
      wording.guesses(number(guesses.poor), number(guesses.forced)),
      ...(drills.answered > 0 ? [wording.drilled(number(drills.right), number(drills.answered))] : []),
      ...progress.drillEffects.flatMap((effect) => wrap(effectText(effect, locale), WIDTH)),
    ]),
    ...diagnosisText(progress, boardName(main, locale), locale).flatMap((sentence) => wrap(sentence, WIDTH)),
    weakness ? `${wording.practise}: minesweeper drill ${weakness}` : `${wording.practiseMixed}: minesweeper drill`,
  ];
}

/** From the lowest value to the highest. */
function sparkline(values: readonly (number | undefined)[]): string {
  const known = values.filter((value) => value !== undefined);
  const lowest = Math.min(...known);
  const range = Math.max(...known) - lowest || 1;
  return values
    .map((value) => (value === undefined ? ' ' : BARS[Math.round(((value - lowest) / range) * (BARS.length - 1))]))
    .join('');
}
