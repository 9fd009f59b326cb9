import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { highlightsOf } from '../../src/coach/advice.ts';
import { findHint } from '../../src/coach/hint.ts';
import { MinesweeperController } from '../../src/controller/MinesweeperController.ts';
import { followHint } from '../../src/features/hints/hintMoves.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { positionOf } from '../../src/solver/position.ts';
import { modelOf, pictureOf } from '../boards.ts';
import { allLayouts, digitAt, drawn, indexOf, scattered, smallPositions } from '../solver/positions.ts';
import { at, hintOn, playByHints } from './games.ts';

const rules = (hint) => hint.steps.map(({ rule, finding }) => `${rule} ${finding}`);

describe('the simplest proof', () => {
  test('a safe cell that rests on an unflagged mine shows that mine first', () => {
    const hint = findHint(drawn(2, '1#1##'));
    expect(hint).toMatchObject({ kind: 'safe', targets: [at(0, 3)], clues: [at(0, 0), at(0, 2)] });
    expect(rules(hint)).toEqual(['number mine', 'number safe']);
  });

  test('a flag on a proven mine is left out of the proof', () => {
    const hint = findHint({ ...drawn(2, '1#1##'), flags: [at(0, 1)] });
    expect(hint.steps).toMatchObject([{ rule: 'number', clue: { column: 2, flagged: 1 }, cells: [at(0, 3)] }]);
  });

  test('two overlapping numbers stripe the cells that they share', () => {
    const hint = findHint(drawn(3, '11##', '####', '####'));
    expect(rules(hint)).toEqual(['chain safe']);
    expect(highlightsOf(hint, 'look').map(({ role }) => role)).toEqual(['clue', 'clue']);
    expect(highlightsOf(hint, 'answer').slice(2)).toEqual([
      { ...at(1, 0), role: 'striped' },
      { ...at(1, 1), role: 'striped' },
      { ...at(0, 2), role: 'safe' },
      { ...at(1, 2), role: 'safe' },
    ]);
  });

  test('two numbers together decide a corner', () => {
    const hint = findHint(drawn(4, '01##', '12##', '####', '####'));
    expect(rules(hint)).toEqual(['fork safe']);
    expect(hint.targets).toEqual([at(2, 2)]);
  });

  test('the mine total clears what no number touches', () => {
    const model = modelOf('*.*..');
    model.openCell(0, 1);
    expect(rules(hintOn(model))).toEqual(['number mine', 'total safe']);
    expect(hintOn(model).targets).toEqual([at(0, 3), at(0, 4)]);
  });
});

describe('flags', () => {
  test('one that provably sits on a safe cell is pointed out', () => {
    expect(findHint({ ...drawn(2, '1#1##'), flags: [at(0, 3)] })).toMatchObject({
      kind: 'wrongFlag',
      targets: [at(0, 3)],
    });
  });

  test('one that is only a guess proves nothing', () => {
    expect(findHint({ ...drawn(2, '#1####'), flags: [at(0, 0)] })).toEqual(findHint(drawn(2, '#1####')));
  });

  test('two beside a 1 cannot both be right', () => {
    const flags = [at(0, 0), at(0, 2)];
    const hint = findHint({ ...drawn(2, '#1###'), flags });
    expect(hint).toMatchObject({ kind: 'clashingFlags', targets: flags, clues: [{ column: 1, needs: 1 }] });
  });

  test('a clash that no one number shows is narrowed to the flags that make it', () => {
    const hint = findHint({ ...drawn(3, '#1#1####'), flags: [at(0, 0), at(0, 5), at(0, 6)] });
    expect(hint).toMatchObject({ kind: 'clashingFlags', targets: [at(0, 0), at(0, 5), at(0, 6)], clues: [] });
    const more = findHint({ ...drawn(2, '#1#1####'), flags: [at(0, 0), at(0, 5), at(0, 6)] });
    expect(more.targets).toEqual([at(0, 0), at(0, 5)]);
  });

  test('one on the best guess is said to be in the way', () => {
    const { cell } = findHint(drawn(1, '#1#'));
    expect(findHint({ ...drawn(1, '#1#'), flags: [cell] })).toMatchObject({ kind: 'guess', cell, flagged: true });
  });
});

describe('when nothing is certain', () => {
  test('the hint is a guess with its odds', () => {
    expect(findHint(drawn(1, '#1#'))).toMatchObject({ kind: 'guess', risk: 0.5, exact: true, untouched: false });
  });

  test('an untouched board says so, and points to its start cell if it has one', () => {
    const position = drawn(1, '##', '##');
    expect(findHint(position)).toMatchObject({ kind: 'guess', risk: 0.25, untouched: true });
    expect(findHint(position, { safeStart: at(1, 1) })).toMatchObject({ cell: at(1, 1), risk: 0 });
  });

  test('a cleared board has no hint', () => {
    expect(findHint(drawn(1, '1#'))).toBeUndefined();
  });
});

/** Every way to fill the closed cells, whatever the numbers and the total say. */
function* fillings({ cells }) {
  const closed = cells.flatMap((digit, cell) => (digit < 0 ? [cell] : []));
  for (let bits = 0; bits < 2 ** closed.length; bits++) {
    const mined = cells.map(() => false);
    for (const [bit, cell] of closed.entries()) mined[cell] = (bits >> bit) % 2 === 1;
    yield mined;
  }
}

const cluesOf = (step) => step.clues ?? [...(step.links ?? []).map((link) => link.clue), step.clue];

/** Whether these clues force the step's finding, given only the cells that are already known. */
function proves(position, known, step, clues) {
  const usesTotal = step.rule === 'total' || step.failure?.minesLeft !== undefined;
  for (const mined of fillings(position)) {
    if (step.cells.every((cell) => mined[indexOf(position, cell)] === (step.finding === 'mine'))) continue;
    if ([...known].some(([cell, isMine]) => mined[cell] !== isMine)) continue;
    if (usesTotal && mined.filter(Boolean).length !== position.mineCount) continue;
    const shown = (clue) => position.cells[indexOf(position, clue)];
    if (clues.every((clue) => digitAt(position, mined, indexOf(position, clue)) === shown(clue))) return false;
  }
  return true;
}

test('the clues that each step cites prove it on their own, and a deep proof has none to spare', () => {
  const seen = new Set();
  // Positions that one number solves are so common that they would crowd out the rest.
  const needsThought = (position) => findHint(position)?.steps?.some(({ rule }) => rule !== 'number');
  const positions = fc.oneof(smallPositions(11), smallPositions(11).filter(needsThought));
  const property = fc.property(positions, fc.array(fc.nat(29), { maxLength: 3 }), (position, picks) => {
    const layouts = allLayouts(position);
    const flagged = [...new Set(picks)].filter((cell) => position.cells[cell] < 0);
    const flags = flagged.map((cell) => at(Math.floor(cell / position.columnCount), cell % position.columnCount));
    const isSafe = (cell) => position.cells[cell] < 0 && layouts.every((mined) => !mined[cell]);
    const hint = findHint({ ...position, flags });
    const fit = (cells) => layouts.some((mined) => cells.every((cell) => mined[cell]));
    const clashes = !flagged.some(isSafe) && !fit(flagged);
    expect(hint?.kind === 'clashingFlags').toBe(clashes);
    if (clashes) expect(fit(hint.targets.map((flag) => indexOf(position, flag)))).toBe(false);
    else expect(hint?.steps !== undefined).toBe(position.cells.some((_, cell) => isSafe(cell)));
    expect(hint?.kind === 'wrongFlag').toBe(flagged.some(isSafe));

    const known = new Map(flagged.filter((cell) => layouts.every((mined) => mined[cell])).map((cell) => [cell, true]));
    for (const step of hint?.steps ?? []) {
      const clues = cluesOf(step);
      seen.add(step.rule);
      expect(proves(position, known, step, clues)).toBe(true);
      expect(hint.clues).toEqual(
        expect.arrayContaining(clues.map(({ row, column }) => expect.objectContaining(at(row, column)))),
      );
      for (const spare of step.rule === 'opposite' ? clues.keys() : []) {
        expect(proves(position, known, step, clues.toSpliced(spare, 1))).toBe(false);
      }
      for (const cell of step.cells) known.set(indexOf(position, cell), step.finding === 'mine');
    }
  });
  fc.assert(property, { seed: 9, numRuns: 600 });
  expect(seen).toEqual(new Set(['number', 'chain', 'fork', 'shape', 'total', 'opposite']));
}, 30_000);

test('two layouts that look alike get the same hint', () => {
  const one = modelOf('*...*');
  const other = modelOf('..**.');
  one.openCell(0, 1);
  other.openCell(0, 1);
  expect(hintOn(one)).toEqual(hintOn(other));
});

test('the position hides marks and the mine that ended the game', () => {
  const model = modelOf('*.*.');
  model.nextCellMark(0, 0);
  model.openCell(0, 1);
  model.openCell(0, 2);
  expect(positionOf(model)).toEqual({ ...drawn(2, '#2##'), flags: [at(0, 0)] });
});

describe('following the hints', () => {
  test.each([true, false])(
    'ends every game, and loses only on a guess (flags: %s)',
    (flags) => {
      for (let seed = 0; seed < 4; seed++) {
        const { model, hints } = playByHints(LEVELS.expert, seed, { flags });
        expect(model.isWin() || hints.at(-1).kind === 'guess').toBe(true);
        expect(hints.filter(({ kind }) => kind === 'wrongFlag' || (kind === 'mine' && !flags))).toEqual([]);
        expect(structuredClone(hints)).toEqual(hints);
      }
    },
    30_000,
  );

  test('takes off a wrong flag, and flags over a question mark', () => {
    const model = modelOf('.*...*.*');
    for (const column of [0, 2]) model.openCell(0, column);
    for (const column of [1, 1, 3]) model.nextCellMark(0, column);
    followHint(hintOn(model), model, new MinesweeperController(model));
    expect(pictureOf(model)).toBe('1F1.1###');
  });
});

test('a tangled 100×100 position gets a true hint', () => {
  const { position, mined } = scattered(100, 100, 0.3, 0.3, 1);
  const { kind, steps } = findHint(position);
  expect(kind).toBe('safe');
  for (const { cells, finding } of steps) {
    for (const cell of cells) expect(mined[indexOf(position, cell)]).toBe(finding === 'mine');
  }
}, 30_000);
