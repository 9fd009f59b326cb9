import { svg } from '../window/art.ts';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [420, 130, 40, 10];
const MOST_LINES = 4;

/** A line through the times, oldest first, on a scale that starts at zero. The best is ringed. */
export function timesChart(seconds: readonly number[], label: string, format: (seconds: number) => string): SVGElement {
  const longest = Math.max(...seconds, 1);
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(longest / MOST_LINES)));
  const step = decade * ([1, 2, 5].find((times) => times * decade * MOST_LINES >= longest) ?? 10);
  const lineCount = Math.ceil(longest / step);
  const x = (index: number): number => LEFT + ((index + 0.5) / seconds.length) * (WIDTH - LEFT);
  const y = (value: number): number => HEIGHT - MARGIN - (value / (lineCount * step)) * (HEIGHT - 2 * MARGIN);

  const scale = Array.from({ length: lineCount + 1 }, (_, line) => line * step).flatMap((value) => [
    svg('line', { x1: LEFT, x2: WIDTH, y1: y(value), y2: y(value) }),
    svg('text', { x: LEFT - 6, y: y(value) + 4 }, format(value)),
  ]);
  const best = seconds.indexOf(Math.min(...seconds));
  return svg(
    'svg',
    { class: 'chart', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label },
    ...scale,
    svg('polyline', { points: seconds.map((value, index) => `${x(index)},${y(value)}`).join(' ') }),
    ...seconds.map((value, index) => svg('circle', { cx: x(index), cy: y(value), r: 2.5 })),
    svg('circle', { class: 'best', cx: x(best), cy: y(seconds[best]), r: 6 }),
  );
}
