import { svg } from './art.ts';

const HEIGHT = 130;
const LEFT = 44;
const MARGIN = 10;
const MAX_LINES = 4;

interface ChartOptions {
  /** Says in words what the chart shows. */
  readonly label: string;
  format(value: number): string;
  readonly width?: number;
  /** The index of the point to circle. */
  readonly circled?: number;
  /** Written under the first and the last point. */
  readonly ends?: readonly [string, string];
}

/** A line through the values, on a scale that starts at zero. One that is missing leaves its place empty. */
export function lineChart(
  values: readonly (number | undefined)[],
  { label, format, width = 420, circled, ends }: ChartOptions,
): SVGElement {
  const highest = Math.max(...values.map((value) => value ?? 0)) || 1;
  const decade = 10 ** Math.floor(Math.log10(highest / MAX_LINES));
  const step = decade * ([1, 2, 5].find((times) => times * decade * MAX_LINES >= highest) ?? 10);
  const lineCount = Math.ceil(highest / step);
  const x = (index: number): number => LEFT + ((index + 0.5) / values.length) * (width - LEFT - MARGIN);
  const y = (value: number): number => HEIGHT - MARGIN - (value / (lineCount * step)) * (HEIGHT - 2 * MARGIN);

  const scale = Array.from({ length: lineCount + 1 }, (_, line) => line * step).flatMap((value) => [
    svg('line', { x1: LEFT, x2: width - MARGIN, y1: y(value), y2: y(value) }),
    svg('text', { x: LEFT - 6, y: y(value) + 4 }, format(value)),
  ]);
  const points = values.flatMap((value, index) => (value === undefined ? [] : { cx: x(index), cy: y(value), index }));
  return svg(
    'svg',
    { class: 'chart', viewBox: `0 0 ${width} ${HEIGHT + (ends ? MARGIN : 0)}`, role: 'img', 'aria-label': label },
    ...scale,
    ...(ends ?? []).map((text, end) =>
      svg('text', { class: end ? 'last' : 'first', x: end ? width - MARGIN : LEFT, y: HEIGHT + 4 }, text),
    ),
    svg('polyline', { points: points.map(({ cx, cy }) => `${cx},${cy}`).join(' ') }),
    ...points.map(({ cx, cy }) => svg('circle', { cx, cy, r: values.length > 25 ? 1.5 : 2.5 })),
    ...points.flatMap(({ cx, cy, index }) => (index === circled ? svg('circle', { class: 'best', cx, cy, r: 6 }) : [])),
  );
}
