// The project's own digits, flags and mines, drawn in endless styles. The picture reader is trained and tested on these.

/** The side of the square on which a glyph is drawn. */
const CANVAS = 56;

/**
 * Each way of drawing a shape, on a square from 0 to 10. Strokes are parted by `|`. One that begins with `~` has its
 * corners rounded, and one that begins with `=` is a filled polygon.
 */
const DRAWINGS = {
  0: [
    '~5,0 0,0 0,10 10,10 10,0 5,0',
    '~5,0 1,0 -0.5,5 1,10 9,10 10.5,5 9,0 5,0',
    '~5,0 0,0 0,10 10,10 10,0 5,0|9,2 1,8',
    '~5,0 0,0 0,10 10,10 10,0 5,0|5,4.7 5,5.3',
  ],
  1: [
    '5,0 5,10',
    '2,2.5 6,0 6,10',
    '3,1.5 6,0 6,10',
    '3,0 6,0 6,10',
    '1,2 5,0 5,10|0,10 10,10',
    '1,1 5,0 5,10|1,10 9,10',
    '1.5,0 5,0 5,10|1,10 9,10',
    '=1,3.5 5,0 5,3.5|5,0 5,10|0,10 10,10',
    '3,1.5 5,0 5,10|2.5,10 7.5,10',
    '=0,4 4,-0.7 6.5,-0.7 6.5,9 3.3,9 3.3,4|0,9.7 10,9.7',
    '=-0.5,3 3,-0.7 7.2,-0.7 7.2,9 2.8,9 2.8,3|0,9.7 10,9.7',
    '=1,2.5 4,0 8,0 8,10 4,10 4,3',
    '=0,3.7 4.5,0 7,0 7,8 10,8 10,10 0,10 0,8 3,8 3,3.7',
    '=0,3 3.5,0 6.7,0 6.7,8.3 10,8.3 10,10 0,10 0,8.3 3.3,8.3 3.3,3',
  ],
  2: [
    '~0,2.5 1,0 9,0 10,4 4,7 0,10|0,10 10,10',
    '~0,1 3,0 9,0 9.5,4.5 0,10|0,10 10,10',
    '~0,2 0,0 10,0 10,4 0,7.5 0,10|0,10 10,10',
    '~0,0 10,0 10,5 0,5 0,10|0,10 10,10',
    '~0,2 0,0 10,0 10,4.5 0,5.5 0,10|0,10 10,10',
    '~1,3 0,1 4,0 9,0 9,5 0,10|0,10 10,10 10,8',
  ],
  3: [
    '~0,1.5 2,0 9.5,0 9.5,4.8 4,4.8|~4,4.8 10,4.8 10,10 2,10 0,8.5',
    '~0,0 10,0 10,5 3,5|~3,5 10,5 10,10 0,10',
    '~0,2.5 0,0 10,0 10,5 4,5|~4,5 10,5 10,10 0,10 0,7.5',
    '0,0 9.5,0 4,4.2|~4,4.2 10,4.2 10,10 2,10 0,8.5',
    '0,0 10,0 10,10 0,10|2,5 10,5',
    '~0,1 4,0 9,0 9,3.5 4,4.8|~4,4.8 10,5 10,9.5 3,10 0,9.5',
  ],
  4: [
    '7.5,10 7.5,0 0,7 10,7',
    '7.5,10 7.5,0 6,0 0,6.5 0,7.5 10,7.5',
    '5,0 0,7 10,7|7.5,3.5 7.5,10',
    '3,0 0,5 10,5|8,0 8,10',
    '0,0 0,5.5 10,5.5|10,0 10,10',
    '1,0 0,6.5 10,6.5|8,0 8,10',
    '7,10 7,0 0,7 10,7|4,10 10,10',
  ],
  5: [
    '9,0 1.5,0 0.5,4.7|~0.5,4.7 4,3.7 10,4 10,10 2,10 0,8.5',
    '10,0 0,0 0,4.7|~0,4.7 10,4.7 10,10 0,10',
    '10,0 0,0 0,4|~0,4 10,4 10,10 0,10 0,8',
    '9,0 1,0 1,4|~1,4 10,4 10,10 3,10 0,9.3',
  ],
  6: [
    '~9,1 7,0 0,0 0,10 10,10 10,4 3,4 0,6',
    '~9,0 0,0 0,10 10,10 10,4.7 0,4.7',
    '~7,0 1,3 0,10 10,10 10,4 3,4 1,5.5',
    '~10,2 10,0 0,0 0,10 10,10 10,4.5 0,4.5',
  ],
  7: ['0,0 10,0 3.5,10', '0,0 10,0|~10,0 10,2 5,6 5,10', '0,2.5 0,0 10,0 4,10', '0,0 10,0 10,10', '0,0 10,0 10,2 5,10'],
  8: [
    '~5,4.7 0.7,4.7 0.7,0 9.3,0 9.3,4.7 5,4.7|~5,4.7 0,4.7 0,10 10,10 10,4.7 5,4.7',
    '~5,0 0,0 0,3.5 10,6 10,10 0,10 0,6 10,3.5 10,0 5,0',
    '~5,0 0,0 0,10 10,10 10,0 5,0|0,5 10,5',
  ],
  mark: [
    '=0,0 10,0 10,10 0,10',
    '=0,2 10,2 10,8 0,8',
    '0,5 10,5',
    '~5,0 0,0 0,10 10,10 10,0 5,0',
    '0,0 10,0 10,10 0,10 0,0',
  ],
  flag: [
    '=6,0 0,2.5 6,5|6,0 6,9|=1,10 3,8 8,8 10,10',
    '=5.5,0 0,2.5 5.5,5|5.5,0 5.5,9|=0,10 0,8.7 5.5,7 10,8.7 10,10',
    '=4,0 10,2.5 4,5|4,0 4,10|1,10 8,10',
    '=1,0 10,3 1,6|1,0 1,10',
    '=9,0 0,3 9,6|9,0 9,10',
    '=0,0 10,0 10,6 0,6|0,0 0,10',
    '=0,0 6,0 6,1 10,1 10,7 5,7 5,6 0,6|0,0 0,10',
    '=0,0 10,0 7,3 10,6 0,6|0,0 0,10',
    '=0,1 9,0 10,5 2,6|0,1 3,10',
    '1,10 1,0 10,3 1,6',
    '0,10 0,0 10,0 10,5.5 0,5.5',
    '=0,0 10,5 0,10',
    '=10,0 0,5 10,10',
    '9,0 0,0 0,10|0,5 7,5',
  ],
  mine: [
    '~=5,0 0,0 0,10 10,10 10,0 5,0',
    '~=5,1.5 1.5,1.5 1.5,8.5 8.5,8.5 8.5,1.5 5,1.5|5,0 5,10|0,5 10,5|1.5,1.5 8.5,8.5|8.5,1.5 1.5,8.5',
    '~=5,1 1,1 1,9 9,9 9,1 5,1|5,0 5,10|0,5 10,5|1.5,1.5 8.5,8.5|8.5,1.5 1.5,8.5',
    '~=4,2 0,2 0,10 8,10 8,2 4,2|5,4 8,1 10,1',
    '5,0 5,10|0,2.5 10,7.5|10,2.5 0,7.5',
  ],
  other: [
    '~0,2.5 0,0 10,0 10,4 5,5 5,7|5,9.8 5,10',
    '~0,2.5 0,0 10,0 10,4 5,6 5,7',
    '~0,2 2,0 10,0 10,5 4,6.5 4,10',
    '~0,3 0,0 10,0 10,5 5,7 5,10',
    '0,0 10,10|10,0 0,10',
    '5,0 5,10|0,5 10,5',
    '3,0 3,10|7,0 7,10|0,3 10,3|0,7 10,7',
    '=0,0 10,7 5,7 0,10',
    '0,0 10,7 5,7 0,10 0,0',
    '0,10 0,0 5,6 10,0 10,10',
    '0,10 5,0 10,10|2,7 8,7',
    '0,0 0,10 10,10',
    '0,10 0,0 10,0',
    '0,0 0,10|10,0 10,10|0,5 10,5',
    '10,0 0,0 0,10 10,10|0,5 8,5',
    '~0,0 0,10 10,10 10,0',
    '~10,1 0,0 0,10 10,9',
    '0,10 0,0 10,10 10,0',
    '4,0 2,10|8,0 6,10|1,3 10,3|0,7 9,7',
    '9,0 1,10',
    '0,6 3.5,10 10,0',
    '=5,0 6.3,3.6 10,3.8 7,6.2 8,10 5,7.8 2,10 3,6.2 0,3.8 3.7,3.6',
  ],
};

/** Only its width tells a 0 from a ring. */
const WIDTHS = { 0: [0.42, 0.78], mark: [0.9, 1.1] };

export const between = (random, low, high) => low + random() * (high - low);
const pick = (random, items) => items[Math.floor(random() * items.length)];

/** A canvas of 0 and 1. `style` may fix the `variant`, and the `weight` and `width` as shares of the height. */
export function drawGlyph(shape, random, style = {}) {
  const isDigit = /\d/.test(shape);
  const {
    variant = Math.floor(random() * DRAWINGS[shape].length),
    weight = isDigit ? between(random, 0.06, 0.29) : between(random, 0.04, 0.14),
    width = between(random, ...(WIDTHS[shape] ?? (isDigit ? [0.42, 0.95] : [0.65, 1.1]))),
  } = style;
  const height = 0.66 * CANVAS;
  const penHeight = weight * height * between(random, weight > 0.15 ? 0.6 : 0.45, 1);
  const penWidth = weight * height * between(random, 1, width > 0.7 ? 1.4 : 1.1);
  const pen = { x: Math.max(penWidth / 2, 1), y: Math.max(penHeight / 2, 0.9), isSquare: random() < 0.5 };
  const slant = random() < 0.12 ? between(random, -0.08, 0.2) : 0;
  const waist = between(random, -0.7, 0.7);
  const rounding = pick(random, [0, 0.12, 0.2, 0.25, 0.25, 0.25, 0.28]);
  // Strokes that meet must still meet, so a point is moved once for all of them.
  const moved = new Map();
  function place(text) {
    const [x, y] = text.split(',').map((value) => Number(value) + between(random, -0.35, 0.35));
    const down = (y + waist * Math.sin((Math.PI * y) / 10)) / 10 - 0.5;
    const across = (x / 10 - 0.5) * width - slant * down;
    if (!moved.has(text)) moved.set(text, [CANVAS / 2 + across * height, CANVAS / 2 + down * height]);
    return moved.get(text);
  }

  const canvas = new Uint8Array(CANVAS * CANVAS);
  const drawing = shape === 'other' && random() < 0.25 ? scribble(random) : DRAWINGS[shape][variant];
  for (const stroke of drawing.split('|')) {
    let points = stroke.replace(/[~=]/g, '').split(' ').map(place);
    if (stroke.includes('~')) points = cutCorners(cutCorners(points, stroke.includes('=') ? 0.28 : rounding), 0.25);
    if (stroke.includes('=')) fillPolygon(canvas, points);
    else drawLine(canvas, points, pen);
  }
  return canvas;
}

function scribble(random) {
  const points = () => Array.from({ length: 4 }, () => `${10 * random()},${10 * random()}`).join(' ');
  return `=${points()}|${points()}`;
}

function cutCorners(points, share) {
  if (share === 0) return points;
  const towards = (from, to) => from.map((value, axis) => value + share * (to[axis] - value));
  const inner = points.slice(1).flatMap((to, index) => [towards(points[index], to), towards(to, points[index])]);
  return [points[0], ...inner, points.at(-1)];
}

function drawLine(canvas, points, pen) {
  for (const [index, [toX, toY]] of points.slice(1).entries()) {
    const [fromX, fromY] = points[index];
    const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY)) || 1;
    for (let step = 0; step <= steps; step++) {
      stamp(canvas, fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps, pen);
    }
  }
}

function stamp(canvas, x, y, pen) {
  for (let row = Math.ceil(y - pen.y); row <= y + pen.y; row++) {
    const reach = pen.isSquare ? pen.x : pen.x * Math.sqrt(Math.max(1 - ((row - y) / pen.y) ** 2, 0));
    const last = Math.min(x + reach, CANVAS - 1);
    for (let column = Math.max(Math.ceil(x - reach), 0); column <= last; column++) canvas[row * CANVAS + column] = 1;
  }
}

function fillPolygon(canvas, points) {
  for (let y = 0; y < CANVAS; y++) {
    const crossings = [];
    for (const [index, [x1, y1]] of points.entries()) {
      const [x2, y2] = points.at(index - 1);
      if (y1 > y !== y2 > y) crossings.push(Math.round(x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)));
    }
    crossings.sort((a, b) => a - b);
    for (let at = 0; at < crossings.length; at += 2) {
      canvas.fill(1, y * CANVAS + crossings[at], y * CANVAS + crossings[at + 1]);
    }
  }
}

/** The canvas at a smaller size: the share of each pixel that is covered. */
export function coverage(canvas, side, shiftX = 0, shiftY = 0) {
  const covered = new Float32Array(side * side);
  const counts = new Float32Array(side * side);
  const scale = side / (CANVAS + 3);
  for (let y = 0; y < CANVAS; y++) {
    for (let x = 0; x < CANVAS; x++) {
      const at = Math.floor((y + 1 + shiftY) * scale) * side + Math.floor((x + 1 + shiftX) * scale);
      covered[at] += canvas[y * CANVAS + x];
      counts[at]++;
    }
  }
  return covered.map((value, at) => value / (counts[at] || 1));
}
