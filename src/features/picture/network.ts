/** A neural network with one hidden layer, which names a glyph from its shape. */

/** A `mark` is a square, a dash or a ring, which a skin may draw on every closed cell or on every empty one. */
export const SHAPES = ['mark', '0', '1', '2', '3', '4', '5', '6', '7', '8', 'flag', 'mine', 'other'] as const;
export type Shape = (typeof SHAPES)[number];

/** For each unit, a weight for each of its inputs and then its bias. */
export type PictureLayer = readonly Float32Array[];

export interface Network {
  readonly hidden: PictureLayer;
  readonly output: PictureLayer;
}

/** `chances` has one for each of SHAPES. Training needs the hidden units' values too. */
export function run({ hidden, output }: Network, features: Float32Array): { units: Float32Array; chances: number[] } {
  const units = weigh(hidden, features).map((value) => Math.max(value, 0));
  const scores = weigh(output, units);
  const highest = Math.max(...scores);
  const odds = Array.from(scores, (score) => Math.exp(score - highest));
  const total = odds.reduce((a, b) => a + b);
  return { units, chances: odds.map((each) => each / total) };
}

function weigh(layer: PictureLayer, inputs: Float32Array): Float32Array {
  const sums = new Float32Array(layer.length);
  for (let unit = 0; unit < layer.length; unit++) {
    const weights = layer[unit];
    let total = weights[inputs.length];
    for (let input = 0; input < inputs.length; input++) total += weights[input] * inputs[input];
    sums[unit] = total;
  }
  return sums;
}

/**
 * A layer is stored as a line of letters for each unit. A letter is a weight, in steps from -32 to 31.
 * @public For scripts/train-glyphs.js.
 */
export const WEIGHT_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

export function decodeLayer(step: number, lines: readonly string[]): PictureLayer {
  return lines.map((line) => Float32Array.from(line, (letter) => (WEIGHT_LETTERS.indexOf(letter) - 32) * step));
}
