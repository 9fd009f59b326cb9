/** The value below which this share of the samples lies: 0.5 gives the median. */
export function percentile(samples, share) {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.max(Math.ceil(share * sorted.length) - 1, 0)];
}

/** Prints a figure, and beside it the limit that it should not pass, if it has one. */
export function show(name, value, unit, limit) {
  const verdict = limit === undefined ? '' : `  (at most ${limit}${unit}: ${value <= limit ? 'met' : 'MISSED'})`;
  console.log(`  ${name}: ${Number(value.toFixed(2))}${unit}${verdict}`);
}
