import { onTestFinished, vi } from 'vitest';
import { MemoryStore, openSession } from '../../src/library/session.ts';
import { MinesweeperModel } from '../../src/model/MinesweeperModel.ts';
import { answer } from '../../src/session/solverJobs.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { layoutOf } from '../boards.ts';

export const at = (row, column) => ({ row, column });

/** Lets what is ready to happen do so, with no time passing. */
export const flush = () => vi.advanceTimersByTimeAsync(0);

/** A solver that answers when the test says so, cancelled or not. */
export function heldSolver() {
  const questions = [];
  const ask = (question, signal, onProgress) =>
    new Promise((resolve, reject) => {
      questions.push({
        ...question,
        signal,
        onProgress,
        answer: () => flush(answer(question, (reply) => 'progress' in reply || resolve(reply))),
        giveUp: () => flush(resolve({ answer: undefined })),
        fail: (message) => flush(reject(new Error(message))),
      });
    });
  return { questions, solver: { ask } };
}

/** A session whose clock and timers the test turns. It is closed when the test ends. */
export async function open({ board, start, ...options } = {}) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ now: Date.UTC(2027, 0, 1, 12) });
  const store = options.store ?? new MemoryStore();
  const session = await openSession({ random: seededRandom(1), now: () => Date.now(), ...options, store });
  if (board) session.playLayout(layoutOf(board), start && at(...start));
  onTestFinished(async () => {
    await session.close();
    vi.useRealTimers();
  });
  return { ...session, session, store, wait: (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds) };
}

/** The cells with their `mined`, which no view can see: a spy catches the real model as the view's one asks it. */
export function realCells(model) {
  const spy = vi.spyOn(MinesweeperModel.prototype, 'isWin');
  model.isWin();
  const [real] = spy.mock.contexts;
  spy.mockRestore();
  return real.getRows().flat();
}

/** Opens every safe cell. */
export function win({ model, actions }, { backwards = false } = {}) {
  const cells = realCells(model);
  for (const { row, column, mined } of backwards ? cells.reverse() : cells) if (!mined) actions.onOpen(row, column);
}

/** Makes so many safe moves. */
export function playOn({ model, actions }, moveCount = 1) {
  const safe = () => realCells(model).filter(({ mined, state }) => !mined && state === 'closed');
  for (let move = 0; move < moveCount; move++) {
    const [{ row, column }] = safe();
    actions.onOpen(row, column);
  }
}

export function lose({ model, actions }) {
  const cells = realCells(model);
  const { row, column } = cells.find(({ mined, state }) => mined && state !== 'flagged');
  actions.onOpen(row, column);
}
