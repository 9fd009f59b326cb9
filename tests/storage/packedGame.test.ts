import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LEVELS } from '../../src/index.ts';
import { pack, packedGameFormat } from '../../src/storage/packedGame.ts';
import { readVersioned } from '../../src/storage/versioned.ts';
import { open, realCells } from '../session/rig.ts';

const read = (packed) => readVersioned(JSON.stringify(packed), packedGameFormat);
const PLAIN = {
  version: 1,
  kind: 'ordinary',
  questionMarks: true,
  clicks: { left: 1, right: 2, chord: 3 },
  ranked: true,
};

const games = fc
  .tuple(fc.integer({ min: 2, max: 255 }), fc.integer({ min: 1, max: 255 }))
  .chain(([rowCount, columnCount]) => {
    const placeOf = (cell) => ({ row: Math.floor(cell / columnCount), column: cell % columnCount });
    const move = fc.record(
      {
        kind: fc.constantFrom('open', 'mark', 'chord'),
        cell: fc.nat(rowCount * columnCount - 1),
        wait: fc.oneof(fc.nat(3000), fc.nat(2 ** 40)),
        questionMarks: fc.boolean(),
      },
      { requiredKeys: ['kind', 'cell', 'wait'] },
    );
    return fc
      .tuple(fc.uniqueArray(fc.nat(rowCount * columnCount - 2), { minLength: 1 }), fc.array(move))
      .map(([cells, steps]) => {
        let time = 0;
        const moves = steps.map(({ cell, wait, ...rest }) => {
          time += wait;
          return { ...rest, ...placeOf(cell), time };
        });
        return {
          ...PLAIN,
          rowCount,
          columnCount,
          mineCount: cells.length,
          mines: cells.map(placeOf),
          moves,
          elapsed: time,
        };
      });
  });

it('any game comes back from its packed form as it was', () => {
  fc.assert(
    fc.property(games, (game) => void expect(read(pack(game))).toEqual({ value: game })),
    { seed: 1, numRuns: 300 },
  );
});

it('an Expert game with every mine flagged and no chord, a second to a move, is within 2.5 kB', async () => {
  const { model, actions, wait, settled, store } = await open({ options: { settings: LEVELS.expert } });
  actions.onOpen(8, 15);
  const cells = realCells(model);
  for (const { row, column, mined } of cells.sort((a, b) => b.mined - a.mined || a.counter - b.counter)) {
    await wait(1000);
    actions[mined ? 'onRightClick' : 'onOpen'](row, column);
  }
  await settled();
  const [[, text]] = await store.list('moves/');
  expect(readVersioned(text, packedGameFormat).value.moves.length).toBeGreaterThan(250);
  expect(text.length).toBeLessThan(2500);
});

it.each([
  ['a stray sign', '" '],
  ['a number that breaks off', '#}'],
  ['a move with no time', '#'],
  ['a cell off the board', '}}}##'],
])('moves with %s are damaged', (_, moves) => {
  const board = { rowCount: 5, columnCount: 5, mineCount: 1, mines: '#', elapsed: 9 };
  expect(read({ ...PLAIN, ...board, version: 2, moves: '##' })).toHaveProperty('value');
  expect(read({ ...PLAIN, ...board, version: 2, moves })).toEqual({ fault: 'damaged', where: 'moves' });
});
