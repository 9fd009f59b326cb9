// Processor time and peak memory of `minesweeper inspect` and of an import, start-up included, on made-up files up to the limit.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readContent } from '../dist/lib/library/formats.js';
import { percentile, show } from './measure.js';
import { avf, REAL_BYTES, rawvf, wonGames } from './replayFiles.js';

const RUNS = 3;
const LIMIT = 20 * 2 ** 20;
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

const folder = mkdtempSync(join(tmpdir(), 'formats-bench-'));

/** Runs the command, each time with a new data folder. Returns how long it took by the clock. */
function measure(name, args, status = 0) {
  const command = ['--import', REPORT_USAGE, join(process.cwd(), 'dist/command/main.js'), ...args];
  const runs = Array.from({ length: RUNS }, () => {
    const env = { MINESWEEPER_HOME: mkdtempSync(join(folder, 'home-')) };
    const start = performance.now();
    const run = spawnSync(process.execPath, command, { cwd: folder, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
    if (run.status !== status) throw new Error(`${name}: ${run.stderr}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.stderr.trim().split('\n').at(-1));
    return { wait: performance.now() - start, time: (userCPUTime + systemCPUTime) / 1000, memory: maxRSS / 1024 };
  });
  const median = (figure) => {
    const samples = runs.map((run) => run[figure]);
    return Math.round(percentile(samples, 0.5));
  };
  show(`${name}, time`, median('time'), ' ms');
  show(`${name}, peak memory`, median('memory'), ' MB');
  return median('wait');
}

function inspect(name, content, status) {
  writeFileSync(join(folder, 'file'), content);
  measure(name, ['inspect', '--json', 'file'], status);
}

function readMany(count) {
  const games = wonGames();
  const files = Array.from({ length: count }, () => avf(REAL_BYTES.avf, games.next().value));
  const times = Array.from({ length: 9 }, () => {
    const start = performance.now();
    for (const file of files) readContent(file);
    return (performance.now() - start) / count;
  });
  show('reading an Expert AVF in a running program', percentile(times, 0.5), ' ms');
}

function importMany(count) {
  mkdirSync(join(folder, `${count}`));
  const games = wonGames();
  for (let index = 0; index < count; index++)
    writeFileSync(join(folder, `${count}/${index}.avf`), avf(REAL_BYTES.avf, games.next().value));
  show('  by the clock', measure(`importing ${count} Expert AVFs`, ['records', '--import', `${count}`]), ' ms');
}

try {
  inspect('2×2 grid', '*.\n..\n');
  inspect('255×255 grid', `${'*....'.repeat(51)}\n`.repeat(255));
  for (const [format, make] of Object.entries({ rawvf, avf })) {
    for (const byteCount of [REAL_BYTES[format], 10 * REAL_BYTES[format], LIMIT]) {
      inspect(`${format.toUpperCase()} of ${Math.round(byteCount / 1024)} KB`, make(byteCount));
    }
  }
  readMany(200);
  for (const count of [1000, 4000]) importMany(count);
  inspect('refusing a claimed 1000000×1000000 board', '1000000x1000000x1\nH\n', 1);
  inspect('refusing a file past the limit', Buffer.alloc(2 * LIMIT, '.'), 1);
} finally {
  rmSync(folder, { recursive: true });
}
