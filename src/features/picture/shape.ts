/** Describes a glyph's shape by numbers that depend little on its size, weight and font. */
import type { Box } from './pixels.ts';

/** A cell is scaled to a square of this side. */
export const TILE = 32;
const SIDE = 20;
const MARGIN = 2;
const ZONES = 5;
const DIRECTIONS = 8;
const COARSE = SIDE / 2;
/** @public For scripts/train-glyphs.js. */
export const FEATURE_COUNT = ZONES * ZONES * DIRECTIONS + COARSE * COARSE;

/**
 * How much outline runs in each direction in each zone, and then a coarse copy of the glyph. `ink` is a tile of values
 * from 0 to 1, and `aspect` the width of one of its points over its height.
 */
export function featuresOf(ink: Float32Array, box: Box, aspect: number): Float32Array {
  const glyph = fitted(ink, box, aspect);
  const features = new Float32Array(FEATURE_COUNT);
  const outlineCount = ZONES * ZONES * DIRECTIONS;
  for (let y = 1; y < SIDE - 1; y++) {
    for (let x = 1; x < SIDE - 1; x++) {
      const at = y * SIDE + x;
      features[outlineCount + (y >> 1) * COARSE + (x >> 1)] += glyph[at] / 4;
      const across = glyph[at + 1] - glyph[at - 1];
      const down = glyph[at + SIDE] - glyph[at - SIDE];
      const strength = Math.sqrt(across * across + down * down) / 6;
      if (strength < 0.01) continue;
      const direction = (Math.atan2(down, across) / (2 * Math.PI) + 1) * DIRECTIONS;
      const share = direction % 1;
      const zone = DIRECTIONS * (Math.floor((y * ZONES) / SIDE) * ZONES + Math.floor((x * ZONES) / SIDE));
      features[zone + (Math.floor(direction) % DIRECTIONS)] += strength * (1 - share);
      features[zone + ((Math.floor(direction) + 1) % DIRECTIONS)] += strength * share;
    }
  }
  for (let index = 0; index < outlineCount; index++) features[index] = Math.sqrt(features[index]);
  return features;
}

/** Scales the glyph to fill a square. A narrow glyph is widened only in part, so that a 1 stays narrow. */
function fitted(ink: Float32Array, { left, top, right, bottom }: Box, aspect: number): Float32Array {
  const ratio = Math.sqrt((aspect * (right - left)) / (bottom - top));
  const stepX = (right - left) / ((SIDE - 2 * MARGIN) * Math.min(ratio, 1));
  const stepY = (bottom - top) / ((SIDE - 2 * MARGIN) * Math.min(1 / ratio, 1));
  const inkAt = (x: number, y: number): number => (x < 0 || y < 0 || x >= TILE || y >= TILE ? 0 : ink[y * TILE + x]);
  const glyph = new Float32Array(SIDE * SIDE);
  for (let row = 0; row < SIDE; row++) {
    const exactY = (top + bottom - 1) / 2 + (row + 0.5 - SIDE / 2) * stepY;
    const y = Math.floor(exactY);
    for (let column = 0; column < SIDE; column++) {
      const exactX = (left + right - 1) / 2 + (column + 0.5 - SIDE / 2) * stepX;
      const x = Math.floor(exactX);
      const upper = inkAt(x, y) * (x + 1 - exactX) + inkAt(x + 1, y) * (exactX - x);
      const lower = inkAt(x, y + 1) * (x + 1 - exactX) + inkAt(x + 1, y + 1) * (exactX - x);
      glyph[row * SIDE + column] = upper * (y + 1 - exactY) + lower * (exactY - y);
    }
  }
  return glyph;
}
