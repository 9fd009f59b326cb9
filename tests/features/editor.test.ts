import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { study } from '../../src/coach/study.ts';
import { MinesweeperController, MinesweeperModel } from '../../src/index.ts';
import { positionOf } from '../../src/library/coach.ts';
import { linkTo, linkToPosition, readContent, writeTyped } from '../../src/library/formats.ts';
import { MemoryStore } from '../../src/library/session.ts';
import { sampleMines } from '../../src/solver/sampleMines.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { pictureOf } from '../boards.ts';
import { at, heldSolver, open, realCells } from '../session/rig.ts';
import { allLayouts, digitAt, drawn, indexOf, smallPositions } from '../solver/positions.ts';

const contentOf = (text) => readContent(new TextEncoder().encode(text));

async function edit(text, options?) {
  const rig = await open(options);
  const editor = await rig.open(contentOf(text));
  return { ...rig, editor, text: () => writeTyped(editor.getState().fragment).trim().replaceAll('\n', ' ') };
}

describe('the editor', () => {
  it('paints a whole line of a quick stroke, changes no other cell, and undoes it as one', async () => {
    const { editor, text } = await edit('#####\n11211');
    editor.setBrush('flag');
    editor.beginStroke(at(0, 0));
    editor.extendStroke(at(0, 3));
    editor.endStroke();
    editor.extendStroke(at(1, 4));
    expect([editor.type(at(0, 4), '3'), editor.type(at(0, 4), 'q')]).toEqual([true, false]);
    expect([text(), pictureOf(editor.model)]).toEqual(['FFFF3 11211', 'FFFF3 11211']);
    editor.undo();
    editor.undo();
    expect([text(), editor.getState().canUndo]).toEqual(['##### 11211', false]);
    editor.redo();
    editor.beginStroke(at(0, 0), true);
    expect([text(), editor.getState().canRedo]).toEqual(['#FFF# 11211', false]);
  });

  it('resizes without loss, since that is undone too, and refuses a size that will not do', async () => {
    const { editor, text } = await edit('#F#\n121');
    editor.resize({ rowCount: 3, columnCount: 1 });
    expect(text()).toBe('# 1 #');
    expect(() => editor.resize({ rowCount: 0, columnCount: 1 })).toThrow(RangeError);
    editor.undo();
    expect(text()).toBe('#F# 121');
  });

  it('never shows the study of an older position, and asks once for many quick edits', async () => {
    const { solver, questions } = heldSolver();
    const { editor } = await edit('#####\n11211', { solver });
    for (const key of '345') editor.type(at(1, 2), key);
    await questions[0].answer();
    expect([editor.getState().study, questions.length]).toEqual([undefined, 2]);
    await questions[1].answer();
    expect(editor.getState().study.impossibility).toEqual({ kind: 'noRoom', digit: 5, room: 3, clues: [at(1, 2)] });
  });

  it('plays on as practice from the position, which the game’s link keeps and its review does not blame', async () => {
    const { editor, model, getState, shareGame, actions, coach } = await edit('##F####\n#2#1###\n#######\n4 mines');
    const { fragment } = editor.getState();
    expect(await editor.playOn()).toBe(true);
    editor.close();
    expect([positionOf(model), getState().ranked]).toEqual([fragment, false]);
    const linked = contentOf(linkTo(shareGame()));
    expect([linked.position, linked.game.mines.length]).toEqual([fragment, 4]);
    const mine = realCells(model).find(({ mined, state }) => mined && state === 'closed');
    actions.onOpen(mine.row, mine.column);
    expect((await coach.judgeGame()).entries.filter((entry) => 'risk' in entry)).toHaveLength(1);
  });

  it('plays on a file’s own mines, adds a line beyond an open edge, and makes no game of a cleared board', async () => {
    const whole = await edit('5x1x2\nF2?HH');
    await whole.editor.playOn();
    expect(whole.shareGame().mines).toEqual([at(0, 0), at(0, 2)]);
    const part = await edit('###\n121\nOpen edges: top left');
    await part.editor.playOn();
    expect(pictureOf(part.model)).toBe('#### #### #121');
    expect(await (await edit('#1\n1 mine')).editor.playOn()).toBe(false);
    expect(await (await edit('3x1x1\nF10')).editor.playOn()).toBe(false);
  });

  it('plays on from exactly the position of any game, wrong flags beside an opening included', async () => {
    const session = await open();
    for (let seed = 1; seed <= 40; seed++) {
      const random = seededRandom(seed);
      const model = new MinesweeperModel({ random, questionMarks: false });
      const controller = new MinesweeperController(model);
      const anyCell = () => [Math.floor(random() * 6), Math.floor(random() * 6)];
      model.startGame(6, 6, 4);
      for (let flag = 0; flag < 5; flag++) controller.onRightClick(...anyCell());
      while (model.status === 'ready') controller.onOpen(...anyCell());
      if (model.hasEnded()) continue;
      const editor = await session.open({ kind: 'position', position: positionOf(model) });
      await editor.playOn();
      editor.close();
      expect(pictureOf(session.model)).toBe(pictureOf(model));
    }
  });

  it('tells whether it would play on the file’s own mines', async () => {
    const { editor } = await edit('5x1x2\nF2?HH');
    expect(editor.getState().hasOwnMines).toBe(true);
    editor.type(at(0, 4), 'f');
    expect(editor.getState().hasOwnMines).toBe(false);
    expect((await edit('5x1x2\nH2HHH')).editor.getState().hasOwnMines).toBe(false);
  });

  it('undoes and redoes every kind of edit in order, and copies no cells for a total or an edge', async () => {
    const { editor, text } = await edit('#F#\n121');
    const { cells } = editor.getState().fragment;
    const edits = [
      () => editor.setMineCount(2),
      () => editor.setEdge('top', true),
      () => editor.type(at(0, 1), '2'),
      () => editor.clear(),
      () => editor.type(at(1, 1), 'f'),
    ];
    editor.setMineCount(1);
    expect(editor.getState().fragment.cells).toBe(cells);
    const after = (change) => {
      change();
      return text();
    };
    const texts = [text(), ...edits.map(after)];
    expect(edits.map(() => after(editor.undo))).toEqual(texts.slice(0, -1).reverse());
    expect(edits.map(() => after(editor.redo))).toEqual(texts.slice(1));
  });

  it('keeps any position through its link and its text', () => {
    const property = fc.property(
      smallPositions(30),
      fc.subarray(['top', 'right', 'bottom', 'left'], { minLength: 1 }),
      (whole, openEdges) => {
        for (const position of [
          { ...whole, flags: [] },
          { ...whole, flags: [], mineCount: undefined, openEdges },
        ]) {
          expect(contentOf(linkToPosition(position)).position).toEqual(position);
          if (position.cells.includes(-1) && position.cells.includes(1))
            expect(contentOf(writeTyped(position)).position).toEqual(position);
        }
      },
    );
    fc.assert(property, { seed: 2, numRuns: 300 });
  });
});

const textOf = (editor) => writeTyped(editor.getState().fragment).trim().replaceAll('\n', ' ');

describe('the kept editor', () => {
  it('comes back with its edits, and in a later session with the position that a paste replaced', async () => {
    const first = await open();
    const editor = await first.openEditor();
    editor.load(contentOf('##\n11\nOpen edges: left'));
    editor.type(at(0, 0), 'f');
    editor.load(contentOf('#2#\n2 mines'));
    editor.close();
    const again = await first.openEditor();
    again.undo();
    again.undo();
    expect(textOf(again)).toBe('## 11 Open edges: left');
    again.redo();
    again.redo();
    await first.settled();

    const later = await (await open({ store: first.store })).openEditor();
    expect(textOf(later)).toBe('#2# Mines: 2');
    later.undo();
    expect(textOf(later)).toBe('F# 11 Open edges: left');
  });

  it('reads the first stored form', async () => {
    const store = new MemoryStore();
    await store.set('position', readFileSync('tests/features/fixtures/position-v1.json', 'utf8'));
    const editor = await (await open({ store })).openEditor();
    expect(textOf(editor)).toBe('#F## 121. Mines: 2');
    editor.undo();
    expect(textOf(editor)).toBe('### 121 Open edges: top left');
  });

  it.each([
    ['damaged', '{"version":1,"position":{"rows":["#1","#"]}}'],
    ['newer', '{"version":2}'],
  ])('starts blank from a %s entry, and does not lose that', async (fault, text) => {
    const store = new MemoryStore();
    await store.set('position', text);
    const session = await open({ store });
    const editor = await session.openEditor();
    editor.type(at(0, 0), '1');
    await session.settled();
    expect([editor.model.rowCount, session.getState().faults]).toEqual([9, [{ fault, key: 'position' }]]);
    expect((await store.list('')).map(([, kept]) => kept)).toContain(text);
  });
});

describe('a screenshot in the editor', () => {
  const reading = {
    rows: ['####', '7272'],
    looks: [
      [0, 0, 0, 0],
      [1, 2, 1, 2],
    ],
    doubtful: [at(1, 0), at(1, 2)],
    isGridDoubtful: false,
    box: { left: 0, top: 0, right: 80, bottom: 40 },
    cutEdges: ['right'],
    isLost: false,
    shownMines: [],
  };

  async function editScreenshot() {
    const { editor } = await edit('#1');
    editor.loadScreenshot({ file: {}, reading });
    return editor;
  }

  it('has its doubtful cells closed until they are confirmed', async () => {
    const editor = await editScreenshot();
    expect(textOf(editor)).toBe('#### #2#2 Open edges: right');
    editor.confirmReading();
    expect(textOf(editor)).toBe('#### 7272 Open edges: right');
  });

  it('is corrected in all the cells that look the same, or in one, and never along a stroke', async () => {
    const editor = await editScreenshot();
    editor.setEdge('right', false);
    editor.beginStroke(at(0, 0));
    expect(textOf(editor)).toBe('#### #2#2');
    editor.setBrush(1);
    editor.beginStroke(at(1, 0));
    editor.extendStroke(at(0, 3));
    expect([textOf(editor), editor.getState().screenshot.reading.doubtful]).toEqual(['#### 1212', []]);
    editor.setCorrectsAlike(false);
    editor.type(at(0, 1), 'f');
    expect(textOf(editor)).toBe('#F## 1212');
    editor.undo();
    editor.undo();
    expect(editor.getState().screenshot.reading).toEqual(reading);
  });
});

/** Every filling of the closed cells that satisfies these numbers, whatever the total. */
function fillings(position, clues) {
  const closed = position.cells.flatMap((digit, cell) => (digit < 0 ? [cell] : []));
  return Array.from({ length: 2 ** closed.length }, (_, bits) =>
    position.cells.map((_, cell) => closed.includes(cell) && (bits >> closed.indexOf(cell)) % 2 === 1),
  ).filter((mined) => clues.every((cell) => digitAt(position, mined, cell) === position.cells[cell]));
}
const numbersOf = ({ cells }) => cells.flatMap((digit, cell) => (digit < 0 ? [] : [cell]));

describe('a fragment', () => {
  it('has proofs that lean on no total, and chances near those of a fifth of the cells being mines', () => {
    const property = fc.property(smallPositions(8), (whole) => {
      const { odds, hint } = study({ ...whole, mineCount: undefined });
      const layouts = fillings(whole, numbersOf(whole));
      const weight = (some) => some.reduce((sum, mined) => sum + 0.25 ** mined.filter(Boolean).length, 0);
      for (const cell of whole.cells.keys()) {
        const chance = weight(layouts.filter((mined) => mined[cell])) / weight(layouts);
        expect(odds.probabilities[cell]).toBeCloseTo(chance, chance % 1 === 0 ? 15 : 1.5);
      }
      expect([odds.exact, hint?.pattern === 'count']).toEqual([false, false]);
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });

  it('has no proof that leans on an open edge', () => {
    const wall = { ...drawn(0, '####', '1111'), mineCount: undefined };
    expect(study(wall).hint).toMatchObject({ kind: 'safe', pattern: '1-1' });
    expect(study({ ...wall, openEdges: ['left', 'right'] }).hint).toMatchObject({ kind: 'guess', exact: false });
    const shape = { ...drawn(0, '###', '121', '000'), mineCount: undefined, openEdges: ['left', 'right', 'top'] };
    expect(study(shape).hint).toMatchObject({
      pattern: '1-2-1',
      targets: [at(0, 1)],
      clues: [at(1, 0), at(1, 1), at(1, 2)],
    });
  });
});

it('an impossible position lights the fewest numbers that clash', () => {
  const kinds = new Set();
  const property = fc.property(smallPositions(7), fc.nat(), fc.nat(3), fc.nat(6), (whole, pick, digit, mineCount) => {
    const numbers = numbersOf(whole);
    const position = {
      ...whole,
      mineCount: pick % 2 ? whole.mineCount : mineCount,
      cells: whole.cells.map((old, cell) => (pick % 2 && cell === numbers[pick % numbers.length] ? digit : old)),
    };
    const { impossibility } = study(position);
    expect(impossibility === undefined).toBe(allLayouts(position).length > 0);
    if (!impossibility) return;
    kinds.add(impossibility.kind);
    const fits = (clues) =>
      fillings(position, clues).some(
        (mined) => !('mineCount' in impossibility) || mined.filter(Boolean).length === position.mineCount,
      );
    const lit = impossibility.clues.map((clue) => indexOf(position, clue));
    expect([fits(lit), ...lit.map((_, spare) => fits(lit.toSpliced(spare, 1)))]).toEqual([
      false,
      ...lit.map(() => true),
    ]);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
  expect([...kinds].sort()).toEqual(expect.arrayContaining(['clash', 'noRoom', 'overTotal', 'underTotal']));
});

it('every layout that fits is dealt as often as the next', () => {
  const position = drawn(3, '#1#1##', '######');
  const [random, layouts, counts] = [seededRandom(1), allLayouts(position), new Map()];
  for (let deal = 0; deal < 200 * layouts.length; deal++) {
    const key = sampleMines(position, random)
      .map((mine) => indexOf(position, mine))
      .sort((a, b) => a - b)
      .join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual(
    layouts.map((mined) => mined.flatMap((is, cell) => (is ? cell : [])).join()).sort(),
  );
  expect(Math.max(...[...counts.values()].map((count) => Math.abs(count - 200)))).toBeLessThan(55);
});
