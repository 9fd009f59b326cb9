// Processor time and peak memory of `minesweeper inspect`, start-up included, on made-up files up to the limit.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { percentile, show } from './measure.js';

const RUNS = 3;
/** The largest real replays to hand are Expert games of about these sizes. */
const REAL_BYTES = { rawvf: 253_000, avf: 83_000 };
const LIMIT = 20 * 2 ** 20;
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

const MINES = Array.from({ length: 99 }, (_, at) => ({ row: Math.floor(at / 10) + 6, column: (at % 10) * 3 }));
const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17 };

/** One open, then a mouse that wanders over the closed cells and, as in real games, clicks at every tenth event. */
function* events(count) {
  yield [0, 'lc', 8, 8];
  yield [0, 'lr', 8, 8];
  for (let at = 0; at < count; at++) yield [at * 10, ['rc', 'rr'][at % 20] ?? 'mv', at % 480, 130 + (at % 126)];
}

function rawvf(byteCount) {
  const rows = Array.from({ length: 16 }, () => Array(30).fill('0'));
  for (const { row, column } of MINES) rows[row][column] = '*';
  let text = `Board:\n${rows.map((row) => row.join('')).join('\n')}\nEvents:\n`;
  for (const [time, code, x, y] of events(Number.POSITIVE_INFINITY)) {
    const line = `${(time / 1000).toFixed(2)} ${code} ${(x >> 4) + 1} ${(y >> 4) + 1} (${x} ${y})\n`;
    if (text.length + line.length > byteCount) return text;
    text += line;
  }
}

function avf(byteCount) {
  const records = [...events(Math.floor((byteCount - 400) / 8))].flatMap(([time, code, x, y]) => {
    const seconds = Math.floor(time / 1000) + 1;
    return [AVF_CODES[code], x >> 8, seconds & 255, x & 255, (time % 1000) / 10, y >> 8, seconds >> 8, y & 255];
  });
  const mines = MINES.flatMap(({ row, column }) => [row + 1, column + 1]);
  const trailer = `${'\0'.repeat(8)}cs=${'-'.repeat(16)}\rAda\rMinesweeper Arbiter`;
  const parts = [[52, 9, 9, 9, 9, 5], mines, '\x7f-[2|start|end|B1T1.00]', records, trailer];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

const folder = mkdtempSync(join(tmpdir(), 'formats-bench-'));

function measure(name, content, { copies = 1, status = 0 } = {}) {
  writeFileSync(join(folder, 'file'), content);
  const args = ['--import', REPORT_USAGE, join(process.cwd(), 'dist/command/main.js'), 'inspect', '--json'];
  const runs = Array.from({ length: RUNS }, () => {
    const run = spawnSync(process.execPath, [...args, ...Array(copies).fill('file')], {
      cwd: folder,
      encoding: 'utf8',
    });
    if (run.status !== status) throw new Error(`${name}: ${run.stderr}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.stderr.trim().split('\n').at(-1));
    return { time: (userCPUTime + systemCPUTime) / 1000, memory: maxRSS / 1024 };
  });
  const median = (figure) => {
    const samples = runs.map((run) => run[figure]);
    return Math.round(percentile(samples, 0.5));
  };
  show(`${name}, time`, median('time'), ' ms');
  show(`${name}, peak memory`, median('memory'), ' MB');
}

try {
  measure('2×2 grid', '*.\n..\n');
  measure('255×255 grid', `${'*....'.repeat(51)}\n`.repeat(255));
  for (const [format, make] of Object.entries({ rawvf, avf })) {
    for (const byteCount of [REAL_BYTES[format], 10 * REAL_BYTES[format], LIMIT]) {
      measure(`${format.toUpperCase()} of ${Math.round(byteCount / 1024)} KB`, make(byteCount));
    }
  }
  measure('1000 AVF files of 81 KB', avf(REAL_BYTES.avf), { copies: 1000 });
  measure('refusing a claimed 1000000×1000000 board', '1000000x1000000x1\nH\n', { status: 1 });
  measure('refusing a file past the limit', Buffer.alloc(2 * LIMIT, '.'), { status: 1 });
} finally {
  rmSync(folder, { recursive: true });
}
