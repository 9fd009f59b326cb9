export function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** 0 if there are no items. */
export function mean<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return sum(items, amountOf) / (items.length || 1);
}

export function median(values: readonly (number | undefined)[]): number | undefined {
  const sorted = Float64Array.from(values.filter((value) => value !== undefined)).sort();
  return sorted.length > 0 ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : undefined;
}

/** The mean of the middle fifth. Like a median it ignores the extremes, but it does not jump by whole ticks of a clock. */
export function smoothMedian(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const cut = Math.floor(sorted.length * 0.4);
  const middle = sorted.subarray(cut, sorted.length - cut);
  return middle.reduce((total, value) => total + value, 0) / (middle.length || 1);
}

/** `Map.groupBy`, which Node 20 lacks. The groups keep their order. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The items with the highest scores, the highest first. */
export function highest<Item>(items: readonly Item[], count: number, scoreOf: (item: Item) => number): Item[] {
  return items.toSorted((a, b) => scoreOf(b) - scoreOf(a)).slice(0, count);
}
