import { expect, it, vi } from 'vitest';
import { pooledSolver } from '../../src/session/parts/Solver.ts';

function setUp() {
  const threads = [];
  const solver = pooledSolver((reply, die) => threads[threads.push({ reply, die, send: vi.fn(), stop: vi.fn() }) - 1]);
  const ask = (signal = new AbortController().signal) => solver.ask({ name: 'odds', args: [] }, signal, () => {});
  return { threads, solver, ask, stopped: () => threads.map(({ stop }) => stop.mock.calls.length > 0) };
}

it('gives each open question a thread, uses a free one again, and stops them all when closed', async () => {
  const { threads, solver, ask, stopped } = setUp();
  const [slow, quick] = [ask(), ask()];
  threads[1].reply({ answer: 'quick' });
  const next = ask();
  threads[1].reply({ answer: 'next' });
  threads[0].reply({ answer: 'slow' });
  expect((await Promise.all([slow, quick, next])).map(({ answer }) => answer)).toEqual(['slow', 'quick', 'next']);
  solver.close();
  expect(stopped()).toEqual([true, true]);
});

it('keeps its threads while questions follow one another, and only two when the work is done', () => {
  vi.useFakeTimers();
  const { threads, ask, stopped } = setUp();
  for (let round = 0; round < 5; round++) {
    for (let count = 0; count < 4; count++) ask();
    for (const { reply } of threads) reply({ answer: 1 });
    vi.advanceTimersByTime(1000);
  }
  expect(stopped()).toEqual([false, false, false, false]);
  vi.runAllTimers();
  vi.useRealTimers();
  expect(stopped()).toEqual([false, false, true, true]);
});

it('stops the thread of a cancelled question, but not one that has since moved on', () => {
  const { threads, ask, stopped } = setUp();
  const [answered, open] = [new AbortController(), new AbortController()];
  ask(answered.signal);
  threads[0].reply({ answer: 1 });
  ask(open.signal);
  answered.abort();
  expect(stopped()).toEqual([false]);
  open.abort();
  expect(stopped()).toEqual([true]);
});

it('replaces a thread that dies, at work or idle', async () => {
  const { threads, solver, ask } = setUp();
  const asked = ask();
  threads[0].die('killed');
  expect((await asked).failure.message).toBe('killed');
  solver.prepare();
  threads[1].die('killed');
  ask();
  expect(threads.map(({ send }) => send.mock.calls.length)).toEqual([1, 0, 1]);
});
