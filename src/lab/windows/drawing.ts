import { svg } from '../../browser/widgets/art.ts';

type Point = readonly [x: number, y: number];

export function label(text: string, [x, y]: Point, anchor: 'start' | 'middle' | 'end' = 'middle'): SVGElement {
  return svg('text', { x, y, 'text-anchor': anchor, 'dominant-baseline': 'central' }, text);
}

export function box(text: string, [x, y]: Point, [width, height]: Point, name = ''): SVGElement {
  const rectangle = svg('rect', { x, y, width, height, rx: 8 });
  return svg('g', { class: `box ${name}` }, rectangle, label(text, [x + width / 2, y + height / 2]));
}

/** A line through points such as `78,37 125,37`, with a head at the last. The head is a shape, so that it takes the line's colour. */
export function arrow(path: string, name = '', ...labels: SVGElement[]): SVGElement {
  const points = path.split(' ').map((point) => point.split(',').map(Number));
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const angle = Math.atan2(y - fromY, x - fromX);
  const neck = [x - 8 * Math.cos(angle), y - 8 * Math.sin(angle)];
  const line = svg('polyline', { points: [...points.slice(0, -1), neck].join(' ') });
  const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
  return svg('g', { class: `arrow ${name}` }, line, svg('path', { d: 'M0 0l-11 6v-12z', transform }), ...labels);
}
