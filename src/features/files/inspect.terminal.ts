import { type Content, layoutIn } from '../../formats/Content.ts';
import { efficiencyOf, type GameFigures, measureGame, measureLayout, speedOf } from '../../history/figures.ts';
import { pathLength } from '../../history/trace.ts';
import { measureZini } from '../../history/zini.ts';
import type { Locale } from '../../i18n/locale.ts';
import { isoDate } from '../../session/parts/defaults.ts';
import type { Subcommand } from '../../terminal/cli/call.ts';
import { Failure } from '../../terminal/cli/call.ts';
import { inputName, readContentFile } from '../../terminal/cli/files.ts';
import { print, warn } from '../../terminal/platform/stdio.ts';
import { safeText, table } from '../../terminal/text/width.ts';

/** One file, under the names that `--json` prints. A figure that cannot be known is null. */
interface Report {
  file: string;
  kind: Content['kind'];
  rowCount: number;
  columnCount: number;
  mineCount: number | null;
  bbbv: number | null;
  openings: number | null;
  zini: number | null;
  islands: number | null;
  outcome?: GameFigures['outcome'];
  seconds?: number;
  leftClicks?: number;
  rightClicks?: number;
  chords?: number;
  solvedBbbv?: number;
  bbbvPerSecond?: number | null;
  efficiency?: number | null;
  player?: string | null;
  path?: number | null;
  date?: string | null;
}

export const inspectCommand: Subcommand = {
  flags: ['json'],
  operands: ['FILE...'],
  async run(call) {
    const entries: (Report | { file: string; error: string })[] = [];
    for (const path of call.operands) {
      const file = safeText(path);
      try {
        entries.push({ file, ...describe(await readContentFile(path, call)) });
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

function describe(content: Content): Omit<Report, 'file'> {
  const { kind } = content;
  const layout = layoutIn(content);
  const effort = layout ? measureZini(layout) : { zini: null, islands: null };
  if (kind !== 'game') {
    const {
      rowCount,
      columnCount,
      mineCount = null,
    } = kind === 'layout' ? { ...content.layout, mineCount: content.layout.mines.length } : content.position;
    const { bbbv, openings } = layout ? measureLayout(layout) : { bbbv: null, openings: null };
    return { kind, rowCount, columnCount, mineCount, bbbv, openings, ...effort };
  }
  const { rowCount, columnCount, mineCount, mines, clicks, player, trace, date } = content.game;
  const figures = measureGame(content.game);
  return {
    kind,
    rowCount,
    columnCount,
    mineCount,
    bbbv: mines ? figures.bbbv : null,
    openings: mines ? figures.openings : null,
    ...effort,
    outcome: figures.outcome,
    seconds: figures.time / 1000,
    leftClicks: clicks.left,
    rightClicks: clicks.right,
    chords: clicks.chord,
    solvedBbbv: figures.solvedBbbv,
    bbbvPerSecond: speedOf(figures) ?? null,
    efficiency: efficiencyOf(figures) ?? null,
    player: player ?? null,
    path: trace?.points.length ? pathLength(trace.points) : null,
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
