// Made-up Expert replays of any size: clicks, with a mouse that wanders between them.
import { LEVELS } from '../dist/lib/model/settings.js';
import { deal, neighbourLists, play } from './solverGames.js';

/** The largest real replays to hand are Expert games of about these sizes. */
export const REAL_BYTES = { rawvf: 253_000, avf: 83_000 };
const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17 };
const placeOf = (cell) => ({ row: Math.floor(cell / 30), column: cell % 30 });

/** One open, then a mouse that wanders over the closed cells and, as in real games, clicks at every tenth event. */
const WANDER = {
  mines: Array.from({ length: 99 }, (_, at) => ({ row: Math.floor(at / 10) + 6, column: (at % 10) * 3 })),
  *events(count) {
    yield [0, 'lc', 8, 8];
    yield [0, 'lr', 8, 8];
    for (let at = 0; at < count; at++) yield [at * 10, ['rc', 'rr'][at % 20] ?? 'mv', at % 480, 130 + (at % 126)];
  },
};

/** The games that the solver wins, each on other mines. */
export function* wonGames() {
  const around = neighbourLists(LEVELS.expert);
  for (let seed = 1; ; seed++) {
    const opens = [0];
    if (!play(LEVELS.expert, around, seed, (_, moves) => opens.push(...moves))) continue;
    const mined = deal(LEVELS.expert, seed, (cell) => cell === 0);
    yield {
      mines: [...mined.keys()].filter((cell) => mined[cell]).map(placeOf),
      *events(count) {
        const steps = Math.floor(count / opens.length);
        for (let at = 0; at < steps * opens.length; at++) {
          const { row, column } = placeOf(opens[Math.floor(at / steps)]);
          yield [at * 10, ['lc', 'lr'][at % steps] ?? 'mv', 16 * column + (at % 13), 16 * row + (at % 11)];
        }
      },
    };
  }
}

export function rawvf(byteCount, { mines, events } = WANDER) {
  const rows = Array.from({ length: 16 }, () => Array(30).fill('0'));
  for (const { row, column } of mines) rows[row][column] = '*';
  let text = `Board:\n${rows.map((row) => row.join('')).join('\n')}\nEvents:\n`;
  for (const [time, code, x, y] of events(Number.POSITIVE_INFINITY)) {
    const line = `${(time / 1000).toFixed(2)} ${code} ${(x >> 4) + 1} ${(y >> 4) + 1} (${x} ${y})\n`;
    if (text.length + line.length > byteCount) return text;
    text += line;
  }
}

export function avf(byteCount, { mines, events } = WANDER) {
  const records = [...events(Math.floor((byteCount - 400) / 8))].flatMap(([time, code, x, y]) => {
    const seconds = Math.floor(time / 1000) + 1;
    return [AVF_CODES[code], x >> 8, seconds & 255, x & 255, (time % 1000) / 10, y >> 8, seconds >> 8, y & 255];
  });
  const list = mines.flatMap(({ row, column }) => [row + 1, column + 1]);
  const trailer = `${'\0'.repeat(8)}cs=${'-'.repeat(16)}\rAda\rMinesweeper Arbiter`;
  const parts = [[52, 9, 9, 9, 9, 5], list, '\x7f-[2|start|end|B1T1.00]', records, trailer];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}
