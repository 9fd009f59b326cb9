import { describe, expect, test } from 'vitest';
import { timelineOf } from '../../src/features/replay/timeline.ts';
import { measureZini } from '../../src/history/zini.ts';
import { FormatError, writeContent } from '../../src/library/formats.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { checkGame } from '../../src/storage/schemas.ts';
import { layoutOf } from '../boards.ts';
import { rawvfOf, read } from './files.ts';
import { eventsOf, evfOf, mvfOf, PLAYED_AT, rmvOf } from './replayFiles.ts';

const layout = layoutOf('*.*..... ........ ........ ........ ........ ........ ........ .......*');
const moves = [
  { kind: 'open', row: 1, column: 0, time: 0 },
  { kind: 'mark', row: 0, column: 0, time: 1200 },
  { kind: 'chord', row: 1, column: 0, time: 2340 },
];
const events = eventsOf({ moves });
const KINDS = [
  ...[0, 1, 2, 3, 4].map((version) => ['evf', version, evfOf]),
  ...[1, 2].map((version) => ['rmv', version, rmvOf]),
  ...[0.96, 0.97, 2007].map((version) => ['mvf', version, mvfOf]),
];

describe.each(KINDS)('%s %s', (ending, version, fileOf) => {
  const file = fileOf(layout, events, { version });

  test('is known without its name, and gives the moves, the player, the date and the path', () => {
    const { game } = read(file);
    expect(game).toMatchObject({ ...layout, moves, elapsed: 2340, player: 'Ada' });
    expect([game.date, timelineOf(game).path]).toEqual([version === 0.96 ? undefined : PLAYED_AT, 32]);
    expect(JSON.stringify(game)).not.toContain('secret');
  });

  test('when damaged, gives a sound game or a refusal', () => {
    const random = seededRandom(11);
    const below = (limit) => Math.floor(random() * limit);
    const answers = new Set();
    for (let round = 0; round < 600; round++) {
      const bytes = Buffer.from(round % 5 ? file : file.subarray(0, below(file.length)));
      for (let count = below(4); count >= 0; count--) bytes[below(bytes.length)] = [0, 255, below(256)][below(3)];
      try {
        const content = read(bytes, round % 2 ? `game.${ending}` : '');
        if (content.kind === 'game') checkGame(content.game);
        answers.add('result');
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        answers.add('refusal');
      }
    }
    expect(answers.size).toBe(2);
  });
});

test('EVF’s "other button" and its toggles are presses and releases', () => {
  const both = [
    [2340, 'rc', 8, 24],
    [2340, 'other', 8, 24],
    [2340, 'toggleLeft', 8, 24],
    [2340, 'rr', 8, 24],
  ];
  expect(read(evfOf(layout, [...events.slice(0, 8), ...both])).game.moves).toEqual(moves);
});

test('RMV’s early flags are placed before the first open', () => {
  expect(read(rmvOf(layout, events, { flags: [{ row: 7, column: 7 }] })).game.moves[0]).toEqual({
    kind: 'mark',
    row: 7,
    column: 7,
    time: 0,
  });
});

describe('how a game was played', () => {
  const click = (time, button, x) => [`${time} ${button}c (${x} 8)`, `${time} ${button}r (${x} 8)`];
  const lines = [
    ...click(0, 'l', 24),
    '0.5 mv (30 8)',
    '0.6 mv (40 8)',
    ...click(1, 'r', 40),
    ...click(2, 'l', 24),
    ...click(6, 'l', 72),
  ];
  const { game } = read(rawvfOf('*.*..', lines));

  test('has its running figures, wasted clicks and unused flags', () => {
    expect(timelineOf(game)).toEqual({
      ...{ bbbv: 2, zini: 2, clicks: 4, wastedClicks: 1, unusedFlags: [{ row: 0, column: 2 }], path: 80 },
      running: [
        [0, 0],
        [1, 1],
        [1, 2],
        [2, 4],
      ].map(([solvedBbbv, clicks]) => ({ solvedBbbv, clicks })),
    });
  });

  test.each(['rawvf', 'json'])('is kept by written %s', (ending) => {
    expect(timelineOf(read(writeContent({ kind: 'game', game }, ending)).game)).toEqual(timelineOf(game));
  });

  test('ZiNi counts flags and chords where they save clicks, and islands are joined in eight directions', () => {
    expect(measureZini(layoutOf('... .*. ...'))).toEqual({ zini: 5, islands: 1 });
    expect(measureZini(layoutOf('.*.*.'))).toEqual({ zini: 3, islands: 3 });
  });
});
