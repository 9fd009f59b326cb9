// How long a swap on the largest board takes to settle. Swaps that clear nothing are quick, and are left out.
import { CascadeModel } from '../dist/lib/cascade/index.js';
import { seededRandom } from '../dist/lib/solver/seededRandom.js';
import { percentile, show } from './measure.js';

const SIDE = 30;
const SWAPS = 500;

for (const colourCount of [5, 6, 8]) {
  const random = seededRandom(colourCount);
  const anyCell = () => ({ row: Math.floor(random() * SIDE), column: Math.floor(random() * SIDE) });
  const model = new CascadeModel({ rowCount: SIDE, columnCount: SIDE, colourCount, random });
  const times = [];
  const waveCounts = [];
  let start;
  model.subscribe(({ waves }) => {
    if (waves.length === 0) return;
    times.push(performance.now() - start);
    waveCounts.push(waves.length);
  });
  while (times.length < SWAPS) {
    const [first, second] = [anyCell(), anyCell()];
    start = performance.now();
    model.swap(first, second);
  }

  const name = `${SIDE}×${SIDE}, ${colourCount} colours`;
  show(`${name}, median`, percentile(times, 0.5), ' ms', 5);
  show(`${name}, 99th percentile`, percentile(times, 0.99), ' ms');
  show(`${name}, median cascade`, percentile(waveCounts, 0.5), ' waves');
  show(`${name}, longest cascade`, percentile(waveCounts, 1), ' waves');
}
