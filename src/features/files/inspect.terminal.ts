import { type Content, layoutIn } from '../../formats/Content.ts';
import { efficiencyOf, measureGame, measureLayout, speedOf } from '../../history/figures.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { pathLength } from '../../history/trace.ts';
import { measureZini } from '../../history/zini.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { BoardSize } from '../../model/layout.ts';
import { isoDate } from '../../session/parts/defaults.ts';
import { Failure, type Subcommand } from '../../terminal/cli/call.ts';
import { inputName, readContentFile } from '../../terminal/cli/files.ts';
import { print, warn } from '../../terminal/platform/stdio.ts';
import { safeText, table } from '../../terminal/text/width.ts';

/** One file, under the names that `--json` prints. A figure that cannot be known is null. */
type Report = { file: string } & ReturnType<typeof boardFigures> & Partial<ReturnType<typeof gameFigures>>;

export const inspectCommand: Subcommand = {
  flags: ['json'],
  options: ['encoding'],
  operands: ['FILE...'],
  async run(call) {
    const entries: (Report | { file: string; error: string })[] = [];
    for (const path of call.operands) {
      const file = safeText(path);
      try {
        const content = await readContentFile(path, call);
        entries.push({ file, ...boardFigures(content), ...(content.kind === 'game' && gameFigures(content.game)) });
      } catch (error) {
        if (!(error instanceof Failure) || call.operands.length === 1) throw error;
        warn(error.message);
        entries.push({ file, error: safeText(error.message) });
        process.exitCode = 1;
      }
    }
    if (call.flags.has('json')) return print(JSON.stringify(entries.length === 1 ? entries[0] : entries, null, 2));
    const reports = entries.filter((entry) => 'kind' in entry);
    if (reports.length > 0) print(tableOf(reports, call.locale));
  },
};

function sizeOf(content: Content): BoardSize & { mineCount?: number } {
  if (content.kind === 'layout') return { ...content.layout, mineCount: content.layout.mines.length };
  return content.kind === 'game' ? content.game : content.position;
}

function boardFigures(content: Content) {
  const { rowCount, columnCount, mineCount = null } = sizeOf(content);
  const layout = layoutIn(content);
  const { bbbv, openings } = layout ? measureLayout(layout) : { bbbv: null, openings: null };
  const { zini, islands } = layout ? measureZini(layout) : { zini: null, islands: null };
  return { kind: content.kind, rowCount, columnCount, mineCount, bbbv, openings, zini, islands };
}

function gameFigures(game: SavedGame) {
  const { clicks, player, trace, date } = game;
  const figures = measureGame(game);
  return {
    outcome: figures.outcome,
    seconds: figures.time / 1000,
    leftClicks: clicks.left,
    rightClicks: clicks.right,
    chords: clicks.chord,
    solvedBbbv: figures.solvedBbbv,
    bbbvPerSecond: speedOf(figures) ?? null,
    efficiency: efficiencyOf(figures) ?? null,
    player: player ?? null,
    path: pathLength(trace) ?? null,
    date: date === undefined ? null : isoDate(date),
  };
}

/** A column that no file fills is left out, so boards are not shown with a replay's headings. */
function tableOf(reports: Report[], { cli: wording, formats: { headings, outcomes }, numbers }: Locale): string {
  const { number, percent } = numbers;
  const shown = (value: number | null | undefined, decimals = 0, format = number): string =>
    typeof value === 'number' ? format(value, decimals) : '';
  const columns: [heading: string, align: 'l' | 'r', cell: (report: Report) => string][] = [
    [headings.file, 'l', ({ file }) => inputName(file, wording)],
    [headings.size, 'r', ({ rowCount, columnCount }) => `${rowCount}×${columnCount}`],
    [headings.mines, 'r', ({ mineCount }) => shown(mineCount)],
    ['3BV', 'r', ({ bbbv }) => shown(bbbv)],
    ['ZiNi', 'r', ({ zini }) => shown(zini)],
    [headings.openings, 'r', ({ openings }) => shown(openings)],
    [headings.outcome, 'l', ({ outcome }) => (outcome ? outcomes[outcome] : '')],
    [headings.seconds, 'r', ({ seconds }) => shown(seconds, 3)],
    ['3BV/s', 'r', ({ bbbvPerSecond }) => shown(bbbvPerSecond, 2)],
    [headings.left, 'r', ({ leftClicks }) => shown(leftClicks)],
    [headings.right, 'r', ({ rightClicks }) => shown(rightClicks)],
    [headings.chords, 'r', ({ chords }) => shown(chords)],
    [headings.efficiency, 'r', ({ efficiency }) => shown(efficiency, 0, percent)],
    [headings.player, 'l', ({ player }) => player ?? ''],
  ];
  const filled = columns.filter(([, , cell]) => reports.some(cell));
  const rows = reports.map((report) => filled.map(([, , cell]) => cell(report)));
  return table([filled.map(([heading]) => heading), ...rows], filled.map(([, align]) => align).join('')).join('\n');
}
