import { expect, it } from 'vitest';
import { win } from '../session/rig.ts';
import { device, played } from './devices.ts';
import { allKeptBy, exportOf } from './sharedStore.ts';

it('a backup of over 20 MB is read, in either version, and written again', async () => {
  const [{ result }] = (await allKeptBy(await played([win]))).games;
  const games = Array.from({ length: 100_000 }, (_, index) => ({ result: { ...result, id: `${index}-${result.id}` } }));
  let backup = new Blob([JSON.stringify({ format: 'minesweeper-mvc-backup', version: 1, games, combos: [] })]);
  for (let round = 0; round < 2; round++) {
    const session = await device();
    expect([backup.size > 20e6, await session.importBackup(backup)]).toMatchObject([true, { added: 100_000 }]);
    if (round === 0) backup = await exportOf(session);
  }
});

it('a game of 255×255 travels, though its line is longer than a piece of the file', async () => {
  const cells = Array.from({ length: 255 * 255 }, (_, cell) => ({ row: Math.floor(cell / 255), column: cell % 255 }));
  const mines = cells.filter((_, cell) => cell % 3 === 0);
  const marks = Array.from({ length: 240_000 }, (_, index) => ({
    kind: 'mark',
    ...mines[1 + (index % 20_000)],
    time: index * 50,
  }));
  const moves = [{ kind: 'open', row: 0, column: 1, time: 0 }, ...marks];
  const [here, there] = [await played([null]), await device()];
  here.playGame({
    ...here.shareGame(),
    rowCount: 255,
    columnCount: 255,
    mineCount: mines.length,
    mines,
    moves,
    elapsed: 12e6,
  });
  here.actions.onOpen(0, 0);
  const backup = await exportOf(here);
  await there.importBackup(backup);
  expect([backup.size > 2 ** 20, (await allKeptBy(there)).games[0].replay.moves.length]).toEqual([true, 240_002]);
});
