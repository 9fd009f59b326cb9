// What a review costs, beside the reading of its game, and what judging costs for Progress.
// usage: node bench/review.bench.js [a real replay …]
import { readFileSync } from 'node:fs';
import { judgeGame } from '../dist/lib/coach/review.js';
import { judgingJobs } from '../dist/lib/features/judging/assessment.js';
import { MinesweeperModel } from '../dist/lib/index.js';
import { readContent } from '../dist/lib/library/formats.js';
import { seededRandom } from '../dist/lib/solver/seededRandom.js';
import { percentile, show } from './measure.js';
import { avf, REAL_BYTES, wonGames } from './replayFiles.js';
import { timed } from './solverGames.js';

const median = (task) =>
  percentile(
    Array.from({ length: 200 }, () => timed(task)),
    0.5,
  );

/** Opens safe cells all over a 100×100 board, nearly each of which is a guess. */
function scatteredGame(moveCount) {
  const random = seededRandom(1);
  const model = new MinesweeperModel({ random });
  model.startGame(100, 100, 2000);
  const moves = [];
  while (moves.length < moveCount && !model.hasEnded()) {
    const { row, column, mined, state } = model.getCell(Math.floor(random() * 100), Math.floor(random() * 100));
    if (mined || state !== 'closed') continue;
    model.openCell(row, column);
    moves.push({ kind: 'open', row, column, time: moves.length });
  }
  return { ...model.layout, mineCount: 2000, kind: 'ordinary', questionMarks: true, moves };
}

const files = process.argv.slice(2).map((path) => [path, readFileSync(path)]);
if (files.length === 0) files.push(['a made-up Expert AVF', avf(REAL_BYTES.avf, wonGames().next().value)]);
for (const [name, bytes] of files) {
  const { game } = readContent(bytes, name);
  const [reading, review] = [median(() => readContent(bytes, name)), median(() => judgeGame(game))];
  show(`${name}, ${review.toFixed(1)} ms against ${reading.toFixed(1)} ms to read`, review / reading, '×', 3);
}
const games = files.map(([name, bytes]) => readContent(bytes, name).game);
const rounds = Math.ceil(200 / games.length);
// Progress judges a hundred games or more at a time, so the first round, which warms the code up, is left out.
judgingJobs.judgeKept(games, true);
const before = process.cpuUsage();
for (let round = 0; round < rounds; round++) judgingJobs.judgeKept(games, true);
const { user, system } = process.cpuUsage(before);
show('judging a game for Progress, in processor time', (user + system) / 1000 / rounds / games.length, ' ms', 10);
for (const game of [400, 2000, 8000].map(scatteredGame)) {
  let estimatedMoveCount;
  const time = timed(() => ({ estimatedMoveCount } = judgeGame(game).summary));
  show(`100×100, ${game.moves.length} scattered opens, ${estimatedMoveCount} of them estimated`, time, ' ms', 5000);
}
