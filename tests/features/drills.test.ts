import { expect, onTestFinished, test, vi } from 'vitest';
import { Adviser } from '../../src/coach/Adviser.ts';
import { cellOf } from '../../src/coach/advice.ts';
import { distanceBetween, nearestTo } from '../../src/coach/distance.ts';
import { TOPICS } from '../../src/coach/patterns.ts';
import { PuzzleBoard } from '../../src/features/drills/PuzzleBoard.ts';
import { dueExercises } from '../../src/features/drills/schedule.ts';
import { fits } from '../../src/features/drills/solution.ts';
import { drillJobs } from '../../src/features/drills/solverJobs.ts';
import { readAnswers } from '../../src/features/drills/stored.ts';
import { PATTERNS, positionOf } from '../../src/library/coach.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { CheckedStore } from '../../src/storage/CheckedStore.ts';
import { open, realCells } from '../session/rig.ts';
import { DENSE, PLAYERS, playGames } from './players.ts';

const DAY = 86_400_000;
const cellsOf = (drill) => {
  const adviser = new Adviser(positionOf(drill.model));
  return realCells(drill.model).flatMap((cell) =>
    cell.state === 'opened'
      ? []
      : { row: cell.row, column: cell.column, state: cell.state, mined: cell.mined, risk: adviser.riskAt(cell) },
  );
};
const outcome = (drill) => drill.getState().answers[drill.getState().index]?.outcome;

const ACTIONS = { open: 'onOpen', mark: 'onRightClick', chord: 'onChord' };

/** Reads the board as a player would, for the cell that the topic asks about. */
function answerRightly(drill) {
  const { topic, highlights } = drill.getState();
  const adviser = new Adviser(positionOf(drill.model));
  const closed = cellsOf(drill).filter(({ state }) => state === 'closed');
  const safe = closed.filter(({ risk }) => risk === 0);
  const finders = {
    guessing: () => adviser.guess().cell,
    flags: () => cellsOf(drill).find(({ state, risk }) => state === 'flagged' && risk === 0),
    travel: () => nearestTo(highlights[0], safe)[0],
    pauses: () => safe[0],
  };
  // Of the cells that follow from a pattern, it is the one with the shortest proof.
  const byPattern = () =>
    closed
      .map((cell) => ({ ...cell, proof: adviser.proofOf(cell) }))
      .filter(({ proof }) => proof && fits(proof, topic))
      .sort((a, b) => a.proof.steps.length - b.proof.steps.length)[0];
  const { row, column, state, risk } = (finders[topic] ?? byPattern)();
  drill.actions[state === 'flagged' || risk === 1 ? 'onRightClick' : 'onOpen'](row, column);
}

/** Answers a whole round, and gives each position's source. */
function playRound(drill, answer = answerRightly) {
  return Array.from({ length: drill.getState().count }, () => {
    const { source } = drill.getState();
    answer(drill);
    drill.next();
    return source;
  });
}

const rounds = new Map();
function roundOn(topic) {
  if (!rounds.has(topic))
    rounds.set(topic, drillJobs.makeRound({ due: [], moments: [], seen: [], topics: [topic], seed: 1 }));
  return rounds.get(topic);
}

/** Plays the topic's round, and gives each position's outcome. */
function outcomesOf(topic, answer) {
  const board = new PuzzleBoard(roundOn(topic));
  const drill = { ...board.publisher.published, actions: board.actions };
  return roundOn(topic).map((puzzle, index) => {
    board.show(index);
    answer(drill, puzzle);
    return outcome(drill);
  });
}

test.each(TOPICS.filter((topic) => topic !== 'efficiency'))(
  'a round on %s has ten positions of it, whose answers are kept back and can be given',
  (topic) => {
    const outcomes = outcomesOf(topic, (drill) => {
      expect(drill.getState()).toMatchObject({ topic, hint: undefined });
      answerRightly(drill);
      const { hint } = drill.getState();
      if (PATTERNS.includes(topic)) expect(hint.pattern).toBe(topic);
      else if (topic === 'reduced') expect(hint.reduced).toBe(true);
      else expect(hint.kind).toBe({ guessing: 'guess', flags: 'wrongFlag' }[topic] ?? 'safe');
    });
    expect(outcomes).toEqual(Array(10).fill('right'));
  },
);

test.each(TOPICS)('no blind strategy gets more than 3 of 10 on %s', (topic) => {
  const random = seededRandom(1);
  const places = {
    centre: ({ model }) => ({ row: (model.rowCount - 1) / 2, column: (model.columnCount - 1) / 2 }),
    corner: () => ({ row: 0, column: 0 }),
    // Nearest to what the task points at, or else to the numbers.
    nearest: (drill) =>
      drill.getState().highlights[0] ?? realCells(drill.model).find(({ state }) => state === 'opened'),
    random: ({ model }) => ({ row: random() * model.rowCount, column: random() * model.columnCount }),
  };
  for (const [name, placeIn] of Object.entries(places)) {
    for (const action of ['onOpen', 'onRightClick']) {
      const outcomes = outcomesOf(topic, (drill) => {
        const tried = topic === 'flags' && action === 'onRightClick' ? 'flagged' : 'closed';
        const cells = realCells(drill.model).filter(({ state }) => state === tried);
        const place = placeIn(drill);
        cells.sort((a, b) => distanceBetween(a, place) - distanceBetween(b, place));
        for (const { row, column } of cells) drill.actions[action](row, column);
      });
      expect(outcomes.filter((each) => each === 'right').length, `${name}, ${action}`).toBeLessThanOrEqual(3);
    }
  }
});

test('a patch is cleared in time by the fewest clicks, and not one cell at a time', () => {
  const byRoute = (drill, { route }) => {
    expect(drill.getState()).toMatchObject({ par: route.length, route: undefined });
    for (const { kind, row, column } of route) drill.actions[ACTIONS[kind]](row, column);
  };
  const oneByOne = (drill) => {
    for (const { row, column } of drill.getState().highlights) drill.actions.onOpen(row, column);
  };
  expect(outcomesOf('efficiency', byRoute)).toEqual(Array(10).fill('right'));
  expect(outcomesOf('efficiency', oneByOne)).toEqual(Array(10).fill('tooMany'));
});

test('a safe cell that is further than the nearest is proven, but not what was asked for', () => {
  const outcomes = outcomesOf('travel', (drill) => {
    const [last] = drill.getState().highlights;
    const safe = cellsOf(drill).filter(({ state, risk }) => state === 'closed' && risk === 0);
    const further = safe.find((cell) => !nearestTo(last, safe).includes(cell));
    if (further) drill.actions.onOpen(further.row, further.column);
  });
  expect(new Set(outcomes.filter(Boolean))).toEqual(new Set(['other']));
});

test('a round is timed against the right answers of earlier ones', async () => {
  const clock = { time: 0 };
  const { openDrill, settled } = await open({ now: () => clock.time });
  const first = await openDrill('1-1');
  playRound(first, (drill) => {
    clock.time += 1500;
    answerRightly(drill);
  });
  await settled();
  expect([first.usualTime, (await openDrill('1-1')).usualTime]).toEqual([undefined, 1500]);
});

test('days are the calendar’s: corrected in the evening, an exercise is due the next morning', () => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  onTestFinished(vi.unstubAllEnvs);
  const at = (time) => Date.parse(`2027-01-${time}+09:00`);
  const [{ topic, rows }] = roundOn('1-1');
  const answers = [false, true].map((right) => ({ topic, rows, right, date: at('01T17:34'), time: 1 }));
  const due = ['01T23:59', '02T00:01', '02T09:30'].map((time) => dueExercises(answers, at(time)).length);
  expect(due).toEqual([0, 1, 1]);
});

test('a lucky guess is not right, a mine loses nothing, and only the first move counts', async () => {
  const drill = await (await open()).openDrill('1-1');
  drill.next();
  expect(drill.getState().index).toBe(0);
  for (const [mined, action, expected] of [
    [false, 'onOpen', 'lucky'],
    [true, 'onOpen', 'wrong'],
    [true, 'onRightClick', 'lucky'],
    [false, 'onRightClick', 'wrong'],
  ]) {
    const { row, column, risk } = cellsOf(drill).find((cell) => cell.mined === mined && cell.risk % 1 > 0);
    drill.actions[action](row, column);
    answerRightly(drill);
    expect(drill.getState().answers[drill.getState().index]).toMatchObject({ outcome: expected, risk });
    expect(drill.model.getCell(row, column).state).toBe('closed');
    drill.next();
  }
});

test('a far riskier guess is wrong even if it is safe', async () => {
  const drill = await (await open()).openDrill('guessing');
  const { row, column } = cellsOf(drill)
    .filter(({ state }) => state === 'closed')
    .sort((a, b) => b.risk - a.risk)[0];
  drill.actions.onOpen(row, column);
  expect(outcome(drill)).toBe('wrong');
});

test('a miss comes back at once, then after 1, 3, 7 and 21 days, and then no more', async () => {
  const { openDrill, wait, settled } = await open();
  (await openDrill('1-1')).giveUp();
  const dueAfter = async (days) => {
    await settled();
    await wait(days * DAY);
    return playRound(await openDrill('1-1')).filter((source) => source === 'due').length;
  };
  const counts = [];
  for (const days of [0, 0, 1, 2, 1, 6, 1, 20, 1, 100]) counts.push(await dueAfter(days));
  expect(counts).toEqual([1, 0, 1, 0, 1, 0, 1, 0, 1, 0]);
});

test('the player’s own mistakes come first, and only once if they are answered', async () => {
  const clock = { time: 0 };
  const rig = await open({ now: () => clock.time });
  await playGames(rig, clock, PLAYERS.missesOneTwo, 10, DENSE);
  const sources = playRound(await rig.openDrill('1-2'));
  expect(sources[0]).toBe('own');
  await rig.settled();
  playRound(await rig.openDrill('1-2'));
  await rig.settled();
  const asked = (await readAnswers(new CheckedStore(rig.store, {}))).map(({ rows }) => rows.join());
  expect(new Set(asked).size).toBe(20);
});

test('the history travels in a backup, and is not doubled by a second import', async () => {
  const [here, there] = [await open(), await open()];
  playRound(await here.openDrill('1-1'), (drill) =>
    drill.getState().index < 3 ? drill.giveUp() : answerRightly(drill),
  );
  await here.settled();
  const pieces = [];
  await here.exportBackup(async (text) => {
    for await (const piece of text) pieces.push(piece);
  });
  for (let time = 0; time < 2; time++) await there.importBackup(new Blob(pieces));
  expect((await there.openProgress()).getState().progress.drills).toEqual({ answered: 10, right: 7 });
  expect(playRound(await there.openDrill()).slice(0, 4)).toEqual(['due', 'due', 'due', 'generated']);
});

test('the book explains each pattern at once, on a board that can be played', async () => {
  const { openPatternBook, openDrill } = await open();
  const book = await openPatternBook();
  for (const [index, pattern] of PATTERNS.entries()) {
    book.show(index);
    const { hint } = book.getState();
    const { row, column } = cellOf(hint);
    book.actions[hint.kind === 'mine' ? 'onRightClick' : 'onOpen'](row, column);
    expect([hint.pattern, outcome(book)]).toEqual([pattern, 'right']);
    expect(book.model.getCell(row, column).state).not.toBe('closed');
  }
  await expect(openDrill('2-2')).rejects.toThrow('The topic must be one of all-mines');
});
