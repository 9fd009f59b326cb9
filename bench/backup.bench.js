// Import and export of a long history of Expert games, by the command, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readBackup, writeBackup } from '../dist/lib/features/backup/backupFile.js';
import { LEVELS } from '../dist/lib/index.js';
import { openSession } from '../dist/lib/library/session.js';
import { seededRandom } from '../dist/lib/solver/seededRandom.js';
import { show } from './measure.js';

const folder = mkdtempSync(join(tmpdir(), 'minesweeper-bench-'));
const [given, written, probe] = ['given.json', 'written.json', 'probe.cjs'].map((name) => join(folder, name));
writeFileSync(probe, "process.on('exit', () => console.error(process.resourceUsage().maxRSS));");

/** A win with every mine flagged, at three moves a second: longer than most real games. */
async function expertGame() {
  let time = 0;
  const session = await openSession({ random: seededRandom(1), now: () => time, options: { settings: LEVELS.expert } });
  session.actions.onOpen(8, 15);
  const cells = session.model.getRows().flat();
  for (const { row, column, mined } of cells.sort((a, b) => b.mined - a.mined)) {
    time += 333;
    session.actions[mined ? 'onRightClick' : 'onOpen'](row, column);
  }
  const pieces = [];
  await session.exportBackup(async (text) => {
    for await (const piece of text) pieces.push(piece);
  });
  await session.close();
  for await (const { games } of readBackup(new Blob(pieces))) if (games.length > 0) return games[0];
}

function* copiesOf({ result, replay }, count) {
  for (let index = 0; index < count; index++)
    yield [{ result: { ...result, id: `game${index}-won`, date: 1.7e12 + index * 6e4 }, replay }];
}

function measure(name, home, ...args) {
  const start = performance.now();
  const options = { env: { MINESWEEPER_HOME: home }, encoding: 'utf8' };
  const { status, stderr } = spawnSync(
    process.execPath,
    ['-r', probe, 'dist/command/main.js', 'records', ...args],
    options,
  );
  if (status !== 0) throw new Error(stderr);
  show(
    `${name}, with ${Math.round(Number(stderr) / 1024)} MB of memory at most`,
    (performance.now() - start) / 1000,
    ' s',
  );
}

try {
  const game = await expertGame();
  for (const count of [20_000, 200_000]) {
    const home = join(folder, String(count));
    await writeFile(given, writeBackup({ combos: [], unfinished: [] }, copiesOf(game, count)));
    show(`a backup of ${count} games of ${game.replay.moves.length} moves`, statSync(given).size / 1e6, ' MB');
    measure('import', home, '--import', given);
    measure('export', home, '--export', written);
    if (statSync(written).size !== statSync(given).size) throw new Error('The export is not what was imported.');
  }
} finally {
  rmSync(folder, { recursive: true });
}
