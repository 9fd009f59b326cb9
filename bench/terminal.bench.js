// From the start of the command to its first board, beside a Node that does nothing; and the cost of a key.
// The pseudo-terminal comes from `script`, which Linux and macOS have.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { percentile, show } from './measure.js';

const ROUNDS = 40;
const NODE = `'${process.execPath}'`;
const PLAY = `${NODE} dist/command/main.js`;
const home = mkdtempSync(join(tmpdir(), 'minesweeper-'));
const env = { PATH: process.env.PATH, TERM: 'xterm-256color', LANG: 'C.UTF-8', MINESWEEPER_HOME: home };

/** A shell in a terminal of 80×24. It waits for a line before it runs the command, so its own start is not timed. */
async function inTerminal(command) {
  const line = `stty cols 80 rows 24; echo ready; read go; ${command}`;
  const args = process.platform === 'darwin' ? ['-q', '/dev/null', 'sh', '-c', line] : ['-qc', line, '/dev/null'];
  const child = spawn('script', args, { env });
  const closed = once(child, 'close');
  // A command that ends by itself is gone before it is told to quit.
  child.stdin.on('error', () => {});

  /** Types, and waits for the answer. Returns the milliseconds and the bytes that it took. */
  const exchange = (keys, answer) =>
    new Promise((resolve, reject) => {
      const start = performance.now();
      let output = '';
      const listen = (chunk) => {
        output += chunk;
        if (!answer.test(output)) return;
        child.stdout.off('data', listen);
        resolve({ time: performance.now() - start, bytes: Buffer.byteLength(output) });
      };
      child.stdout.on('data', listen);
      setTimeout(
        () => reject(new Error(`"${command}" did not show ${answer} in time: ${JSON.stringify(output)}`)),
        10_000,
      ).unref();
      child.stdin.write(keys);
    });
  await exchange('', /ready/);
  const quit = () => {
    child.stdin.write('q');
    return closed;
  };
  return { exchange, quit };
}

async function timeToShow(command, answer) {
  const { exchange, quit } = await inTerminal(command);
  const { time } = await exchange('\n', answer);
  await quit();
  return time;
}

// An Expert game with 200 moves in its log, for the later starts to resume.
const game = await inTerminal(`MINESWEEPER_HOME='${home}/saved' ${PLAY} --level expert --seed 1`);
await game.exchange('\n', /quit/);
await game.exchange(' \x1b[H\x1b[5~', /\]/);
const presses = [];
for (let press = 0; press < 200; press++) presses.push(await game.exchange('f', /[F?#]/));
await game.quit();

// The starts take turns, so that a busy machine slows them all alike.
const STARTS = {
  'node -e 0': [`${NODE} -e 0; echo done`, /done/],
  'full screen, new game': [PLAY, /quit/],
  'full screen, resumed Expert game': [`MINESWEEPER_HOME='${home}/saved' ${PLAY}`, /unfinished/],
  'line mode, piped': [`${PLAY} < /dev/null`, /Moves/],
};
const times = Object.fromEntries(Object.keys(STARTS).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, start] of Object.entries(STARTS)) times[name].push(await timeToShow(...start));
}
rmSync(home, { recursive: true });

const idle = percentile(times['node -e 0'], 0.5);
console.log(`Start to first board, median of ${ROUNDS}`);
for (const [name, samples] of Object.entries(times)) {
  show(name, percentile(samples, 0.5), ' ms');
  if (name !== 'node -e 0') show('  against node -e 0', percentile(samples, 0.5) / idle, '×');
}
console.log(`A mark on Expert, saved and drawn, ${presses.length} times`);
const latencies = presses.map(({ time }) => time);
show('median', percentile(latencies, 0.5), ' ms');
show('95th percentile', percentile(latencies, 0.95), ' ms');
show(
  'bytes written, median',
  percentile(
    presses.map(({ bytes }) => bytes),
    0.5,
  ),
  '',
);
