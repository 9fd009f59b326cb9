import type uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Locale } from '../../i18n/locale.ts';
import { element, setText } from '../../view/dom.ts';
import { dateFormat } from './games.ts';
import { details, numberTable } from './markup.ts';
import { say } from './say.ts';

const HEIGHT = 150;
const DAY_SECONDS = 86_400;

interface Chart {
  readonly title: string;
  /** Oldest first. The date is in milliseconds since 1970. */
  readonly points: readonly { readonly date: number; readonly value: number }[];
  format(value: number): string;
  /** For a record, which holds until the next. */
  readonly isStepped?: boolean;
}

interface DrawingTools {
  readonly locale: Locale;
  readonly signal: AbortSignal;
  showPoint(index?: number): void;
  sayPoint(): void;
}

/** Values over time. The pointer or the arrow keys read one out, and a table has them all. */
export function timeChart(chart: Chart, locale: Locale, signal: AbortSignal): HTMLElement {
  const { title, points, format } = chart;
  const dates = dateFormat(locale, { dateStyle: 'medium' });
  const value = element('b');
  const date = element('small');
  const label = locale.charts.label(title, format(points[0].value), format(points[points.length - 1].value));
  const plot = element('div', { class: 'plot', tabindex: 0, role: 'img', 'aria-label': label });
  const rows = points.map((point) => [dates.format(point.date), format(point.value)]);
  const table = details(locale.charts.asTable, [numberTable([[locale.records.date, title], ...rows.reverse()])]);

  function showPoint(index = points.length - 1): void {
    setText(value, format(points[index].value));
    setText(date, dates.format(points[index].date));
  }
  const sayPoint = (): void => say(date, value);
  showPoint();
  // The library fails to load where the system's language is unknown to the browser, which must not stop the game.
  import('uplot').then(
    ({ default: Plot }) => signal.aborted || draw(Plot, plot, chart, { locale, signal, showPoint, sayPoint }),
    () => plot.remove(),
  );
  const caption = element('figcaption', {}, element('span', {}, title), element('span', {}, date, ' ', value));
  return element('figure', { class: 'chart' }, caption, plot, table);
}

function draw(
  Plot: typeof uPlot,
  holder: HTMLElement,
  { points, format, isStepped }: Chart,
  { locale, signal, showPoint, sayPoint }: DrawingTools,
): void {
  const times = points.map(({ date }) => date / 1000);
  const values = points.map(({ value }) => value);
  // A canvas cannot use the stylesheet's tokens, so it reads the colours that the stylesheet has given its holder.
  const colour = (property: 'color' | 'accentColor' | 'borderColor') => () => getComputedStyle(holder)[property];
  const axis = { stroke: colour('color'), font: '12px system-ui, sans-serif', ticks: { show: false }, gap: 4 };

  function dateLabels(_: uPlot, splits: number[], __: number, ___: number, step: number): string[] {
    let options: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' };
    if (step < DAY_SECONDS) options = { timeStyle: 'short' };
    else if (step >= 360 * DAY_SECONDS) options = { year: 'numeric' };
    else if (step >= 28 * DAY_SECONDS) options = { year: 'numeric', month: 'short' };
    const dates = dateFormat(locale, options);
    return splits.map((time) => dates.format(time * 1000));
  }

  /** At least a tenth of the value, so that a tiny change does not fill the chart, nor two ticks get one label. */
  function rangeOf(min: number, max: number): uPlot.Range.MinMax {
    const lacking = Math.max((max || 1) / 10 - (max - min), 0);
    return Plot.rangeNum(Math.max(min - lacking / 2, 0), max + lacking / 2, 0.1, true);
  }

  const line = {
    stroke: colour('accentColor'),
    width: 2,
    points: { show: points.length < 20, size: 6, fill: colour('accentColor') },
  };
  const plot = new Plot(
    {
      width: holder.clientWidth,
      height: HEIGHT,
      padding: [8, 24, 0, 0],
      legend: { show: false },
      scales: { y: { range: (_, min, max) => rangeOf(min, max) } },
      cursor: { y: false, drag: { x: false } },
      series: [{}, { ...line, ...(isStepped && { paths: Plot.paths.stepped?.({ align: 1 }) }) }],
      axes: [
        { ...axis, size: 24, space: 70, grid: { show: false }, values: dateLabels },
        {
          ...axis,
          size: 46,
          grid: { stroke: colour('borderColor'), width: 1 },
          values: (_, splits) => splits.map(format),
        },
      ],
      hooks: { setCursor: [({ cursor }) => showPoint(cursor.idx ?? undefined)] },
    },
    [times, values],
    holder,
  );

  let index = points.length - 1;
  holder.addEventListener('keydown', (event) => {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: Infinity }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    index = Math.max(0, Math.min(to, points.length - 1));
    plot.setCursor({ left: plot.valToPos(times[index], 'x'), top: plot.valToPos(values[index], 'y') });
    showPoint(index);
    sayPoint();
  });
  const resizing = new ResizeObserver(() => plot.setSize({ width: holder.clientWidth, height: HEIGHT }));
  resizing.observe(holder);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => plot.redraw(), { signal });
  signal.addEventListener('abort', () => {
    resizing.disconnect();
    plot.destroy();
  });
}
