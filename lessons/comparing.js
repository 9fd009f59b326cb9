// Plays the same seeded games on the student's code and on the solution, and reports the shortest game that differs.
import { callText, fail, it } from './checking.js';

const MOVE_COUNT = 14;
/** So many games that differ are shortened, and the shortest of them is shown. */
const MAX_DIFFERENCES = 8;

/**
 * `start(parts, rows)` begins a game on `yours` or on the `solution`, with rows such as ['*.', '..']. The game has a
 * method for each move, `look()`, which gives as text all that must be the same, and perhaps `close()`.
 * `movesAt(row, column)` lists the moves to choose from, each as a method's name and its arguments.
 */
export function itPlaysLikeTheSolution({ hint, yours, solution, start, movesAt, gameCount = 200, maxRows = 4 }) {
  /** What is seen at the start and after each move. If the code throws, the last entry is the error. */
  async function play(parts, rows, moves) {
    course.startAfresh();
    const seen = [];
    let game;
    try {
      game = await start(parts, rows);
      seen.push(game.look());
      for (const [name, ...args] of moves) {
        await game[name](...args);
        course.throwListenerError();
        seen.push(game.look());
      }
    } catch (error) {
      seen.push(error instanceof Error ? error : new Error(error));
    }
    await game?.close?.();
    return seen;
  }

  async function findDifference(rows, moves) {
    const expected = await play(solution, rows, moves);
    const found = await play(yours, rows, moves);
    const index = found.findIndex((each, at) => each !== expected[at]);
    if (index < 0) return undefined;
    const difference = { rows, moves: moves.slice(0, index), expected: expected[index], found: found[index] };
    // Code that never ends is too slow to run again.
    if (course.isTimeout(difference.found)) report(difference);
    return difference;
  }

  /** Leaves out one move after another, for as long as the game still differs. */
  async function shorten(difference) {
    for (const index of difference.moves.keys()) {
      const shorter = await findDifference(difference.rows, difference.moves.toSpliced(index, 1));
      if (shorter) return shorten(shorter);
    }
    return difference;
  }

  function report({ rows, moves, expected, found }) {
    const board = `board [${rows.map((row) => `'${row}'`).join(', ')}]`;
    const game = [board, ...moves.map(callText)].join(' → ');
    if (found instanceof Error) throw Object.assign(found, { game });
    fail(hint, found, expected, game);
  }

  it(`plays ${gameCount} games as the solution does`, async () => {
    const differences = [];
    for (const { rows, moves } of seededGames(gameCount, maxRows, movesAt)) {
      const difference = await findDifference(rows, moves);
      if (difference) differences.push(await shorten(difference));
      if (differences.length === MAX_DIFFERENCES) break;
    }
    const [shortest] = differences.sort((a, b) => a.moves.length - b.moves.length);
    // It is played once more, so that the student sees what was logged in this game.
    if (shortest) report((await findDifference(shortest.rows, shortest.moves)) ?? shortest);
  });
}

/** Always the same games, the smallest boards first. Each has a mine and a safe cell. */
function seededGames(count, maxRows, movesAt) {
  let seed = 1;
  function randomBelow(limit) {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  }
  const games = [];
  while (games.length < count) {
    const rowCount = 1 + randomBelow(maxRows);
    const columnCount = 2 + randomBelow(4);
    const randomRow = () => Array.from({ length: columnCount }, () => (randomBelow(5) === 0 ? '*' : '.')).join('');
    const rows = Array.from({ length: rowCount }, randomRow);
    const moves = Array.from({ length: MOVE_COUNT }, () => {
      const choices = movesAt(randomBelow(rowCount), randomBelow(columnCount));
      return choices[randomBelow(choices.length)];
    });
    if (rows.join('').includes('*') && rows.join('').includes('.')) games.push({ rows, moves });
  }
  return games.sort((a, b) => a.rows.join('').length - b.rows.join('').length);
}
