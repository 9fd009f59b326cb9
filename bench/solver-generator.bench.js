// The speed of `generateNoGuess`, and how its boards look beside ordinary ones with the same opening.
import { runnerImport } from 'vite';
import { generateNoGuess } from '../dist/lib/solver/index.js';
import { percentile, show } from './measure.js';
import { deal, neighbourLists, timed } from './solverGames.js';

const { measureLayout } = (await runnerImport('./src/history/figures.ts')).module;

const START = { row: 3, column: 3 };
const RUNS = [
  [16, 30, 99, 500],
  [16, 30, 130, 300],
  [16, 30, 170, 300],
  [50, 50, 500, 50],
  [100, 100, 2000, 10],
];

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

function describe(layouts, around) {
  const { columnCount } = layouts[0];
  const clumping = ({ mines }) => {
    const mined = new Set(mines.map(({ row, column }) => row * columnCount + column));
    return mean([...mined].map((cell) => around[cell].filter((other) => mined.has(other)).length));
  };
  const farShare = ({ mines }) => mean(mines.map(({ column }) => Number(column >= columnCount / 2)));
  return [
    `3BV ${mean(layouts.map((layout) => measureLayout(layout).bbbv)).toFixed(0)}`,
    `${mean(layouts.map(clumping)).toFixed(2)} mines beside a mine`,
    `${(100 * mean(layouts.map(farShare))).toFixed(1)}% of the mines in the far half`,
  ].join(', ');
}

for (const [rowCount, columnCount, mineCount, count] of RUNS) {
  const size = { rowCount, columnCount, mineCount };
  const around = neighbourLists(size);
  const start = START.row * columnCount + START.column;
  const seeds = Array.from({ length: count }, (_, index) => index + 1);
  const generated = [];
  const times = seeds.map((seed) => timed(() => generated.push(generateNoGuess({ ...size, start: START, seed }))));
  const ordinary = seeds.map((seed) => {
    const mined = deal(size, seed, (cell) => cell === start || around[start].includes(cell));
    const cells = [...mined.keys()].filter((cell) => mined[cell]);
    return {
      ...size,
      mines: cells.map((cell) => ({ row: Math.floor(cell / columnCount), column: cell % columnCount })),
    };
  });
  show(`${rowCount}×${columnCount}/${mineCount}, mean of ${count}`, mean(times), ' ms');
  show('  95th percentile', percentile(times, 0.95), ' ms');
  console.log(`    no-guess: ${describe(generated, around)}\n    ordinary: ${describe(ordinary, around)}`);
}

for (const grade of ['easy', 'medium', 'hard']) {
  const request = { rowCount: 16, columnCount: 30, mineCount: 99, start: START, grade };
  const times = Array.from({ length: 500 }, (_, seed) => timed(() => generateNoGuess({ ...request, seed })));
  show(`Expert, ${grade}, 95th percentile of 500`, percentile(times, 0.95), ' ms', 50);
}
