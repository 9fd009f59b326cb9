// Trains the picture reader's network on glyph-art.js, and writes its weights. Run `npm run build:lib` first.
import { writeFileSync } from 'node:fs';
import { run, SHAPES, WEIGHT_LETTERS } from '../dist/lib/features/picture/network.js';
import { sample } from '../dist/lib/features/picture/pixels.js';
import { FEATURE_COUNT, featuresOf, TILE } from '../dist/lib/features/picture/shape.js';
import { seededRandom } from '../dist/lib/solver/seededRandom.js';
import { between, coverage, drawGlyph } from './glyph-art.js';

const EXAMPLE_COUNT = 56_000;
const EPOCHS = 5;
const HIDDEN_UNITS = 64;
/** Aiming a little below certainty keeps the network unsure of shapes that it has never seen. */
const SMOOTHING = 0.01;
const random = seededRandom(1);

/** A glyph as the reader would find it: small or large, smooth or in hard pixels, and with noise. */
function example(shape) {
  const side = Math.round(between(random, 3.1, 6) ** 2);
  const covered = coverage(drawGlyph(shape, random), side, between(random, -1, 2), between(random, -1, 2));
  const isHard = side > 11 && random() < 0.3;
  const noise = 0.25 * random() ** 2;
  const data = new Uint8ClampedArray(4 * side * side);
  for (const [at, value] of covered.entries()) {
    data[4 * at] = 255 * ((isHard ? Number(value > 0.4) : value) + between(random, -noise, noise));
  }
  const margin = side * between(random, 0, side < 20 ? 0.6 : 0.25);
  const view = { left: -margin, top: -margin, right: side + margin, bottom: side + margin };
  const tile = sample({ width: side, height: side, data }, view, TILE).filter((_, at) => at % 3 === 0);
  const full = Math.max(...tile) * between(random, 0.7, 1);
  const box = { left: TILE, top: TILE, right: 0, bottom: 0 };
  for (let at = 0; at < tile.length; at++) {
    if (tile[at] < 0.5 * full) continue;
    box.left = Math.min(box.left, at % TILE);
    box.right = Math.max(box.right, (at % TILE) + 1);
    box.top = Math.min(box.top, Math.floor(at / TILE));
    box.bottom = Math.floor(at / TILE) + 1;
  }
  const ink = tile.map((value) => Math.min(value / full, 1));
  return full > 60 ? { features: featuresOf(ink, box, 1), answer: SHAPES.indexOf(shape) } : example(shape);
}

function newLayer(unitCount, inputCount) {
  const weight = () => between(random, -1.5, 1.5) / Math.sqrt(inputCount);
  return Array.from({ length: unitCount }, () => Float32Array.from({ length: inputCount + 1 }, weight));
}

function adjust(weights, inputs, step) {
  for (let input = 0; input < inputs.length; input++) weights[input] -= step * inputs[input];
  weights[inputs.length] -= step;
}

/** One step of gradient descent. Some features are hidden, so that no answer rests on a few of them. */
function learn(network, { features, answer }, rate) {
  const inputs = features.map((value) => (value === 0 || random() < 1 / 8 ? 0 : (value * 8) / 7));
  const { units, chances } = run(network, inputs);
  const errors = chances.map((chance, shape) => {
    return chance - SMOOTHING / SHAPES.length - (shape === answer ? 1 - SMOOTHING : 0);
  });
  for (const [unit, weights] of network.hidden.entries()) {
    if (units[unit] === 0) continue;
    const error = errors.reduce((total, each, shape) => total + each * network.output[shape][unit], 0);
    adjust(weights, inputs, rate * error);
  }
  for (const [shape, weights] of network.output.entries()) adjust(weights, units, rate * errors[shape]);
}

function encodeLayer(layer) {
  const step = Number((Math.max(...layer.map((weights) => Math.max(...weights.map(Math.abs)))) / 31).toPrecision(3));
  const letterOf = (weight) => WEIGHT_LETTERS[Math.round(weight / step) + 32];
  const lines = layer.map((weights) => `    '${Array.from(weights, letterOf).join('')}',\n`);
  return `decodeLayer(${step}, [\n${lines.join('')}  ])`;
}

// These are drawn in many more ways than the rest.
const shapes = [...SHAPES, '1', 'flag', 'other'];
const examples = Array.from({ length: EXAMPLE_COUNT }, (_, index) => example(shapes[index % shapes.length]));
const network = { hidden: newLayer(HIDDEN_UNITS, FEATURE_COUNT), output: newLayer(SHAPES.length, HIDDEN_UNITS) };
const stepCount = EPOCHS * EXAMPLE_COUNT;
for (let step = 0; step < stepCount; step++) {
  learn(network, examples[Math.floor(random() * EXAMPLE_COUNT)], 0.015 * (1 - step / stepCount));
}

const fresh = Array.from({ length: 2000 }, (_, index) => example(shapes[index % shapes.length]));
const right = fresh.filter(({ features, answer }) => run(network, features).chances[answer] > 0.5);
console.log(`${right.length} of ${fresh.length} new glyphs are named rightly.`);
writeFileSync(
  new URL('../src/features/picture/weights.ts', import.meta.url),
  `// Written by scripts/train-glyphs.js.
import { decodeLayer, type Network } from './network.ts';

export const GLYPH_NETWORK: Network = {
  hidden: ${encodeLayer(network.hidden)},
  output: ${encodeLayer(network.output)},
};
`,
);
