import type { BoardProgress, Progress } from '../../app/progress/progress.ts';
import { CAUSES } from '../../coach/causes.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { FIGURES, type ProgressTables } from '../../i18n/progress/tables.ts';
import { boardName } from './boardName.ts';
import type { PlayTables } from './playTables.ts';
import { table } from './width.ts';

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
