// The speed of `analyse`, and the win rate of `chooseMoves`. usage: node bench/solver.bench.js [games for each level]
import { LEVELS } from '../dist/lib/model/settings.js';
import { analyse } from '../dist/lib/solver/index.js';
import { percentile, show } from './measure.js';
import { deal, neighbourLists, play, timed } from './solverGames.js';

const games = Number(process.argv[2] ?? 10_000);
if (!Number.isInteger(games) || games < 1) {
  console.error('The number of games must be a whole number, 1 or more.');
  process.exit(2);
}

function timeGamePositions(name, size, gameCount, every) {
  const around = neighbourLists(size);
  const times = [];
  let seen = 0;
  for (let seed = 1; seed <= gameCount; seed++) {
    play(size, around, seed, (position) => {
      if (seen % every === 0) times.push(timed(() => analyse(position)));
      seen++;
    });
  }
  show(`analyse, ${times.length} positions from ${name} games, median`, 1000 * percentile(times, 0.5), ' µs');
  show('  99th percentile', 1000 * percentile(times, 0.99), ' µs');
}

/** Numbers in every other row and column tie all the closed cells together: about the widest frontier there is. */
function timeLattice(side, limit) {
  const size = { rowCount: side, columnCount: side, mineCount: Math.round(side * side * 0.24) };
  const isClue = (cell) => Math.floor(cell / side) % 2 === 1 && (cell % side) % 2 === 1;
  const mined = deal(size, 1, isClue);
  const cells = neighbourLists(size).map((around, cell) =>
    isClue(cell) ? around.reduce((count, other) => count + mined[other], 0) : -1,
  );
  const start = performance.now();
  const { exact } = analyse({ ...size, cells });
  show(`analyse, ${side}×${side} lattice (${exact ? 'exact' : 'estimated'})`, performance.now() - start, ' ms', limit);
}

function measureWinRate(level, size) {
  const around = neighbourLists(size);
  const start = performance.now();
  let wins = 0;
  for (let played = 1; played <= games; played++) {
    if (play(size, around, played)) wins++;
    if (played % Math.ceil(games / 5) !== 0 && played !== games) continue;
    const rate = wins / played;
    const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / played);
    const speed = Math.round((1000 * played) / (performance.now() - start));
    const figure = `${(100 * rate).toFixed(2)} ± ${(100 * margin).toFixed(2)}%`;
    console.log(`  ${level}: won ${figure} of ${played} games${played < games ? ' so far' : `, ${speed} games/s`}`);
  }
}

timeGamePositions('Expert', LEVELS.expert, 300, 1);
timeGamePositions('100×100/2000', { rowCount: 100, columnCount: 100, mineCount: 2000 }, 20, 5);
timeLattice(13);
timeLattice(17);
timeLattice(100, 5000);
show('peak memory', process.resourceUsage().maxRSS / 1024, ' MB', 256);
for (const [level, size] of Object.entries(LEVELS)) measureWinRate(level, size);
