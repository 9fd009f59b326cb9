/** The whole numbers from `start` up to, but without, `end`. */
export function range(start: number, end: number): number[] {
  return Array.from({ length: Math.max(end - start, 0) }, (_, index) => start + index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / Math.max(values.length, 1);
}

export function median(values: readonly number[]): number {
  return new Float32Array(values).sort()[values.length >> 1];
}

/** The first of the items with the highest score. */
export function best<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  const scores = items.map(scoreOf);
  return items[scores.reduce((found, score, index) => (score > scores[found] ? index : found), 0)];
}
