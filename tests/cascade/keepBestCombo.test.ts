import { expect, test, vi } from 'vitest';
import { CascadeModel } from '../../src/cascade/index.ts';
import { keepBestCombo, offerCombo, readBestCombo } from '../../src/cascade/stored.ts';
import { CheckedStore } from '../../src/storage/CheckedStore.ts';
import { MemoryStore } from '../../src/storage/Store.ts';
import { at, coloursOf, giving } from './boards.ts';

const small = { rowCount: 5, columnCount: 5, colourCount: 8 };
const large = { rowCount: 9, columnCount: 9, colourCount: 5 };

function setUp() {
  const colours = coloursOf('00134 23402 40323 22340 11012');
  const model = new CascadeModel({ colours, colourCount: 8, random: giving([5, 6, 7], 8) });
  return { model, store: new CheckedStore(new MemoryStore(), { newId: () => 'id', onFault: expect.unreachable }) };
}

test('a new best is stored under its own puzzle, though another game starts at once', async () => {
  const { model, store } = setUp();
  await keepBestCombo(model, store);
  model.swap(at(0, 2), at(4, 2));
  model.startGame(9, 9, 5);
  await vi.waitFor(async () => expect(await readBestCombo(store, small)).toBe(2));
  expect([model.bestCombo, await readBestCombo(store, large)]).toEqual([0, 0]);
});

test('the model learns the stored best of each puzzle', async () => {
  const { model, store } = setUp();
  await offerCombo(store, small, 7);
  await offerCombo(store, large, 40);
  await keepBestCombo(model, store);
  model.swap(at(0, 2), at(4, 2));
  expect(model.bestCombo).toBe(7);
  model.startGame(9, 9, 5);
  expect(model.bestCombo).toBe(40);
  expect(await readBestCombo(store, small)).toBe(7);
});
