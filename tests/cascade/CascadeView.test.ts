import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CascadeController } from '../../src/cascade/controller/CascadeController.ts';
import { CascadeModel } from '../../src/cascade/index.ts';
import { CascadeView } from '../../src/cascade/view/CascadeView.ts';
import english from '../../src/i18n/en/index.ts';
import { at, boardOf, coloursOf, giving } from './boards.ts';

beforeEach(() => {
  vi.useFakeTimers();
  // The player has not asked for reduced motion.
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      disconnect() {}
    },
  );
});
afterEach(() => vi.useRealTimers());

/** A view that has just begun to play a swap. */
function swapping(refills) {
  const colours = coloursOf('00134 23402 40323 22340 11012');
  const model = new CascadeModel({ colours, colourCount: 8, random: giving(refills, 8) });
  const parent = document.createElement('div');
  const view = new CascadeView(model, new CascadeController(model), parent, english.cascade);
  model.swap(at(0, 2), at(4, 2));
  const shown = () => [...parent.querySelectorAll('[role=gridcell]')].map(({ dataset }) => Number(dataset.colour));
  return { model, view, parent, shown };
}

test('a cascade of 200 waves is over within twelve seconds', async () => {
  const { model, parent, shown } = swapping([7]);
  await vi.advanceTimersByTimeAsync(7000);
  expect(parent.querySelector('[aria-busy=true]')).not.toBeNull();
  await vi.advanceTimersByTimeAsync(5000);
  expect(parent.querySelector('[role=status]').textContent).toBe('Cleared 202 groups. A new best!');
  expect(shown()).toEqual(boardOf(model).flat());
});

test('a swap from elsewhere, in the middle of a cascade, is shown at once and for good', async () => {
  const { model, shown } = swapping([7]);
  await vi.advanceTimersByTimeAsync(700);
  model.swap(at(0, 0), at(4, 4));
  expect(shown()).toEqual(boardOf(model).flat());
  await vi.advanceTimersByTimeAsync(2000);
  expect(shown()).toEqual(boardOf(model).flat());
});

test('a best that is beaten elsewhere while the cascade plays is not called new', async () => {
  const { model, parent } = swapping([5, 6, 7]);
  model.recallBest(model, 9);
  await vi.advanceTimersByTimeAsync(5000);
  expect(parent.querySelector('[role=status]').textContent).toBe('Cleared 2 groups.');
});

test('a view that is disposed of stops playing and listening', async () => {
  const { model, view, parent } = swapping([5, 6, 7]);
  view.dispose();
  model.swap(at(0, 0), at(4, 4));
  await vi.advanceTimersByTimeAsync(0);
  expect([parent.childElementCount, vi.getTimerCount()]).toEqual([0, 0]);
});
