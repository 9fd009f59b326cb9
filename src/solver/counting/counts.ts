/**
 * Arithmetic on numbers of layouts. These reach 10^3000 on a large board, far past a double, so a count is
 * mantissa × RADIX^exponent, named by its index in the workspace. A mantissa is 0 or at least 1, and counts are only
 * added and multiplied, so nothing cancels and nothing underflows: a count is zero only if there is no such layout.
 * So a probability of exactly 0 or 1 is a proof. The loops are tuned for speed.
 */
import { workspace } from './workspace.ts';

/** 2^448, so that the product of two mantissas fits a double easily. */
const RADIX = Number(1n << 448n);
const INVERSE = 1 / RADIX;

/** Adds to a count at any exponent. The loops call it only when the exponents differ or the mantissa is too large. */
function add(at: number, mantissa: number, exponent: number): void {
  if (mantissa === 0) return;
  const { mantissas, exponents } = workspace;
  for (; mantissa >= RADIX; exponent++) mantissa *= INVERSE;
  for (; exponents[at] < exponent; exponents[at]++) mantissas[at] *= INVERSE;
  for (; exponent < exponents[at]; exponent++) mantissa *= INVERSE;
  mantissas[at] += mantissa;
}

export function setCount(at: number, value: number): void {
  workspace.mantissas[at] = value;
  workspace.exponents[at] = 0;
}

export function isZero(at: number): boolean {
  return workspace.mantissas[at] === 0;
}

/** target[i] += source[i] × factor, where the factor is a plain whole number. */
export function addMultiple(target: number, source: number, length: number, factor: number): void {
  const { mantissas, exponents } = workspace;
  for (let i = 0; i < length; i++) {
    const mantissa = mantissas[source + i] * factor;
    if (exponents[source + i] === exponents[target + i] && mantissa < RADIX) mantissas[target + i] += mantissa;
    else add(target + i, mantissa, exponents[source + i]);
  }
}

/** target[i] += source[i] × factor, where the factor is a count. */
export function addProducts(target: number, source: number, length: number, factor: number): void {
  const { mantissas, exponents } = workspace;
  for (let i = 0; i < length; i++) {
    const mantissa = mantissas[source + i] * mantissas[factor];
    const exponent = exponents[source + i] + exponents[factor];
    if (exponent === exponents[target + i] && mantissa < RADIX) mantissas[target + i] += mantissa;
    else add(target + i, mantissa, exponent);
  }
}

/** target += the sum of first[i] × second[i]. */
export function addDotProduct(target: number, first: number, second: number, length: number): void {
  const { mantissas, exponents } = workspace;
  let sum = 0;
  let sumExponent = 0;
  for (let i = 0; i < length; i++) {
    const exponent = exponents[first + i] + exponents[second + i];
    if (exponent !== sumExponent) {
      add(target, sum, sumExponent);
      sum = 0;
      sumExponent = exponent;
    }
    sum += mantissas[first + i] * mantissas[second + i];
  }
  if (sumExponent === exponents[target] && sum < RADIX) mantissas[target] += sum;
  else add(target, sum, sumExponent);
}

/** target[i] += the ways to put `most − i` mines in so many cells. */
export function addBinomials(target: number, length: number, cellCount: number, most: number): void {
  let mantissa = 1;
  let exponent = 0;
  for (let mines = 0; mines <= Math.min(most, cellCount); mines++) {
    if (most - mines < length) add(target + most - mines, mantissa, exponent);
    mantissa *= (cellCount - mines) / (mines + 1);
    if (mantissa >= RADIX) {
      mantissa /= RADIX;
      exponent++;
    } else if (mantissa < 1 && exponent > 0) {
      mantissa *= RADIX;
      exponent--;
    }
  }
}

/** The count as a plain number; Infinity if it is huge. */
export function toNumber(at: number): number {
  return workspace.exponents[at] > 0 ? Number.POSITIVE_INFINITY : workspace.mantissas[at];
}

/** part / whole, which is zero only if the part is. */
export function ratio(part: number, whole: number): number {
  const { mantissas, exponents } = workspace;
  if (mantissas[part] === 0) return 0;
  let ratio = mantissas[part] / mantissas[whole];
  for (let gap = exponents[part] - exponents[whole]; gap > 0; gap--) ratio *= RADIX;
  for (let gap = exponents[part] - exponents[whole]; gap < 0; gap++) ratio /= RADIX;
  return Math.max(ratio, Number.MIN_VALUE);
}

const ALMOST_ONE = 1 - Number.EPSILON;

/** A probability from the weights for and against, which is 0 or 1 only if one of them is zero. */
export function probabilityFrom(weightFor: number, weightAgainst: number): number {
  if (weightFor === 0) return 0;
  if (weightAgainst === 0) return 1;
  return Math.min(Math.max(weightFor / (weightFor + weightAgainst), Number.MIN_VALUE), ALMOST_ONE);
}
