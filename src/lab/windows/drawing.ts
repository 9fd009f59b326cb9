import { svg } from '../../browser/widgets/art.ts';
import { element } from '../../view/dom.ts';

type Point = readonly [x: number, y: number];

/** A window with a title bar. The buttons go at the right of the bar. */
export function titledWindow(className: string, title: string, content: Node, ...buttons: Node[]): HTMLElement {
  const bar = element('div', { class: 'title-bar' }, element('h2', {}, title), ...buttons);
  return element('section', { class: `window ${className}`, 'aria-label': title }, bar, content);
}

// The shapes of the two diagrams

export function label(text: string, [x, y]: Point, anchor: 'start' | 'middle' | 'end' = 'middle'): SVGElement {
  return svg('text', { x, y, 'text-anchor': anchor, 'dominant-baseline': 'central' }, text);
}

export function box(text: string, [x, y]: Point, [width, height]: Point, className = ''): SVGElement {
  const rectangle = svg('rect', { x, y, width, height, rx: 8 });
  return svg('g', { class: `box ${className}` }, rectangle, label(text, [x + width / 2, y + height / 2]));
}

/** A line through points such as `78,37 125,37`. Its head is a path, since an SVG marker would not inherit its colour. */
export function arrow(path: string, className = '', ...labels: SVGElement[]): SVGElement {
  const points = path.split(' ').map((point) => point.split(',').map(Number));
  const [fromX, fromY] = points[points.length - 2];
  const [x, y] = points[points.length - 1];
  const angle = Math.atan2(y - fromY, x - fromX);
  const lineEnd = [x - 8 * Math.cos(angle), y - 8 * Math.sin(angle)];
  const line = svg('polyline', { points: [...points.slice(0, -1), lineEnd].join(' ') });
  const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
  return svg('g', { class: `arrow ${className}` }, line, svg('path', { d: 'M0 0l-11 6v-12z', transform }), ...labels);
}
