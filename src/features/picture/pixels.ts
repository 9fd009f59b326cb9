/** RGBA, row by row, as in an ImageData. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** A rectangle. Its right and bottom are just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function widthOf({ left, right }: Box): number {
  return right - left;
}

export function heightOf({ top, bottom }: Box): number {
  return bottom - top;
}

/** Red, green and blue. */
export type Colour = readonly number[];

/** Brightness counts for more than hue, which JPEG blurs. Black and white are 255 apart. */
export function colourDifference(red: number, green: number, blue: number): number {
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  return Math.sqrt(brightness ** 2 + 0.15 * ((red - brightness) ** 2 + (blue - brightness) ** 2));
}

export function colourDistance(a: Colour, b: Colour): number {
  return colourDifference(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** A copy that is smaller by a whole factor, and opaque: what was transparent is white. */
export function shrink(pixels: Pixels, factor: number): Pixels {
  const source = pixels.data;
  const width = Math.floor(pixels.width / factor);
  const height = Math.floor(pixels.height / factor);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const share = 1 / (255 * factor * factor);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let down = 0; down < factor; down++) {
        const start = 4 * ((y * factor + down) * pixels.width + x * factor);
        for (let at = start; at < start + 4 * factor; at += 4) {
          red += (255 - source[at]) * source[at + 3];
          green += (255 - source[at + 1]) * source[at + 3];
          blue += (255 - source[at + 2]) * source[at + 3];
        }
      }
      const at = 4 * (y * width + x);
      data[at] = 255 - red * share;
      data[at + 1] = 255 - green * share;
      data[at + 2] = 255 - blue * share;
    }
  }
  return { width, height, data };
}

/** The box, scaled to a square of RGB values. Beyond the picture, its outermost pixels are repeated. */
export function sample({ width, height, data }: Pixels, box: Box, side: number): Float32Array {
  const square = new Float32Array(3 * side * side);
  // Where a point of the square stands for many pixels, it needs several samples, or thin lines would be missed.
  const repeats = box.right - box.left > 2.2 * side ? 2 : 1;
  const share = 1 / repeats ** 2;
  const xs = spread(box.left, box.right, side * repeats, width);
  const ys = spread(box.top, box.bottom, side * repeats, height);
  for (let row = 0; row < ys.length; row++) {
    const y = ys[row] | 0;
    const down = ys[row] - y;
    const rowStart = ((row / repeats) | 0) * side;
    for (let column = 0; column < xs.length; column++) {
      const x = xs[column] | 0;
      const across = xs[column] - x;
      const from = 4 * (y * width + x);
      const to = 3 * (rowStart + ((column / repeats) | 0));
      for (let channel = 0; channel < 3; channel++) {
        const above = from + channel;
        const below = above + 4 * width;
        const upper = data[above] + (data[above + 4] - data[above]) * across;
        const lower = data[below] + (data[below + 4] - data[below]) * across;
        square[to + channel] += (upper + (lower - upper) * down) * share;
      }
    }
  }
  return square;
}

/** Evenly spaced positions among the pixels of a line of this length. */
function spread(start: number, end: number, count: number, length: number): number[] {
  const positions: number[] = [];
  for (let index = 0; index < count; index++) {
    const position = start + ((index + 0.5) * (end - start)) / count - 0.5;
    positions.push(Math.min(Math.max(position, 0), length - 1.001));
  }
  return positions;
}

export function scaled({ left, top, right, bottom }: Box, factor: number): Box {
  return { left: left * factor, top: top * factor, right: right * factor, bottom: bottom * factor };
}
