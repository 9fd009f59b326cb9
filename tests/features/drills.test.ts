import { expect, test } from 'vitest';
import { Adviser } from '../../src/coach/Adviser.ts';
import { cellOf } from '../../src/coach/advice.ts';
import { TOPICS } from '../../src/coach/patterns.ts';
import { PATTERNS, positionOf } from '../../src/library/coach.ts';
import { open, realCells } from '../session/rig.ts';
import { PLAYERS, playGames } from './players.ts';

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

function answerRightly(drill) {
  const [{ row, column, state, risk }] = cellsOf(drill)
    .filter((cell) => cell.state === 'closed' || cell.risk === 0)
    .sort((a, b) => certainty(b) - certainty(a));
  drill.actions[state === 'flagged' || risk === 1 ? 'onRightClick' : 'onOpen'](row, column);
}
const certainty = ({ risk }) => (risk === 1 ? 1 : 1 - risk);

/** Answers a whole round, and gives each position's source. */
function playRound(drill, answer = answerRightly) {
  return Array.from({ length: drill.getState().count }, () => {
    const { source } = drill.getState();
    answer(drill);
    drill.next();
    return source;
  });
}

test.each(TOPICS)(
  'a round on %s has ten positions of it, whose answers are kept back and can be given',
  async (topic) => {
    const drill = await (await open()).openDrill(topic);
    const names = [];
    playRound(drill, () => {
      expect(drill.getState().hint).toBeUndefined();
      answerRightly(drill);
      const { pattern, reduced, kind } = drill.getState().hint;
      names.push(
        { reduced: reduced && 'reduced', guessing: kind === 'guess' && topic, flags: kind === 'wrongFlag' && topic }[
          topic
        ] ?? pattern,
      );
    });
    expect(names).toEqual(Array(10).fill(topic));
    expect(drill.getState().answers.map((answer) => answer.outcome)).toEqual(Array(10).fill('right'));
  },
  20_000,
);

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
  for (const days of [0, 0.9, 0.1, 2, 1, 6, 1, 20, 1, 100]) counts.push(await dueAfter(days));
  expect(counts).toEqual([1, 0, 1, 0, 1, 0, 1, 0, 1, 0]);
});

test('the player’s own mistakes come first, and only once if they are answered', async () => {
  const clock = { time: 0 };
  const rig = await open({ now: () => clock.time });
  await playGames(rig, clock, PLAYERS.missesOneTwo, 6, { rowCount: 12, columnCount: 12, mineCount: 28 });
  const sources = playRound(await rig.openDrill('1-2'));
  expect([sources[0], sources.at(-1)]).toEqual(['own', 'generated']);
  await rig.settled();
  expect(playRound(await rig.openDrill('1-2'))).not.toContain('own');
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
