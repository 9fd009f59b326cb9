import { describe, expect, it } from 'vitest';
import { analyse } from '../../src/solver/analyse.ts';
import { positionOf } from '../../src/solver/position.ts';
import { BOARD_A, pictureOf } from '../boards.ts';
import { at, open } from '../session/rig.ts';

const NAMES = ['numbers', 'flags', 'safeCells', 'chords', 'pattern'];

async function lesson(name) {
  const tutorial = await (await open()).openTutorial();
  for (let skipped = 0; skipped < NAMES.indexOf(name); skipped++) tutorial.next();
  return tutorial;
}

const cellsOf = (model, state) => model.getRows().flatMap((row) => row.filter((cell) => cell.state === state));

/** The closed cells that one number decides by itself: as mines, or as safe since it has its flags. */
function byOneNumber(model, finding) {
  return cellsOf(model, 'opened').flatMap(({ row, column, counter }) => {
    const around = (state) => model.getCellNeighbours(row, column).filter((cell) => cell.state === state);
    const needs = counter - around('flagged').length;
    return needs === (finding === 'mine' ? around('closed').length : 0) ? around('closed') : [];
  });
}

describe('each lesson', () => {
  it.each(NAMES)('%s is finished by proven moves alone, from proven flags', async (name) => {
    const { model, actions, getState } = await lesson(name);
    const proven = (state, chance) => {
      const { probabilities } = analyse(positionOf(model));
      return cellsOf(model, state).filter(({ row, column }) => probabilities[row * 5 + column] === chance);
    };
    expect(getState()).toMatchObject({ name, done: false, lessonCount: 5 });
    expect(proven('flagged', 1)).toEqual(cellsOf(model, 'flagged'));
    for (const { row, column } of getState().highlights) expect(model.getCell(row, column).counter).toBeGreaterThan(0);
    for (let round = 0; round < 3; round++) {
      for (const { row, column } of proven('closed', 1)) actions.onRightClick(row, column);
      const { move } = getState();
      const targets = { open: proven('closed', 0), chord: cellsOf(model, 'opened'), mark: [] }[move];
      for (const { row, column } of targets) actions.onLeftClick(row, column);
    }
    expect(getState()).toMatchObject({ done: true, mistake: undefined, highlights: [] });
  });

  it.each(NAMES)('%s cannot be lost, and does not let blind clicking pass', async (name) => {
    const { model, actions, getState } = await lesson(name);
    const mistakes = cellsOf(model, 'closed').flatMap(({ row, column }) => {
      actions.onLeftClick(row, column);
      return getState().mistake ?? [];
    });
    expect([model.status === 'lost', mistakes.length > 0]).toEqual([false, true]);
  });
});

describe('what a lesson requires', () => {
  it('numbers: the framed number shows the one mine', async () => {
    const { model, getState } = await lesson('numbers');
    expect([pictureOf(model), model.mineCount]).toEqual(['..1## ..1## ..111 .....', 1]);
    expect(getState().highlights).toEqual([{ ...at(2, 2), role: 'clue' }]);
  });

  it('flags: every mine and nothing else is flagged, and nothing opens', async () => {
    const { model, actions, getState } = await lesson('flags');
    actions.onRightClick(3, 4);
    expect(getState().mistake).toBe('safe');
    actions.onRightClick(3, 3);
    for (const cell of [at(3, 4), at(2, 3), at(0, 0)]) {
      actions.onLeftClick(cell.row, cell.column);
      expect(getState()).toMatchObject({ mistake: 'notFlag', done: false });
    }
    for (const column of [0, 0, 1, 0]) actions.onRightClick(0, column);
    actions.onRightClick(0, 0);
    expect([pictureOf(model), getState().done]).toEqual(['FF1.. 221.. ..111 ..1F#', true]);
  });

  it('safe cells: numbers that have their flag clear the board, and no other rule starts it', async () => {
    const { model, actions, getState } = await lesson('safeCells');
    expect(byOneNumber(model, 'mine')).toEqual([]);
    for (let round = 0; round < 2; round++)
      for (const { row, column } of byOneNumber(model, 'safe')) actions.onOpen(row, column);
    expect(getState().done).toBe(true);
  });

  it('chords: only a chord opens, and the second needs a flag', async () => {
    const { actions, getState } = await lesson('chords');
    actions.onOpen(0, 0);
    expect(getState().mistake).toBe('notChord');
    actions.onChord(1, 1);
    actions.onChord(2, 0);
    expect(getState()).toMatchObject({ mistake: 'flagCount', done: false });
    actions.onRightClick(3, 1);
    actions.onChord(2, 0);
    expect(getState().done).toBe(true);
  });

  it('the pattern: no number decides anything by itself', async () => {
    const { model } = await lesson('pattern');
    expect(pictureOf(model)).toBe('##### ##### 11211 .....');
    expect([...byOneNumber(model, 'mine'), ...byOneNumber(model, 'safe')]).toEqual([]);
  });
});

describe('the tutorial', () => {
  it('holds back a mistake, lights it, and forgets it at the next move', async () => {
    const { model, actions, getState } = await lesson('numbers');
    const before = pictureOf(model);
    actions.onLeftClick(1, 3);
    expect([pictureOf(model), getState().mistake]).toEqual([before, 'mine']);
    expect(getState().highlights).toContainEqual({ ...at(1, 3), role: 'mine' });
    actions.onLeftClick(0, 3);
    expect(getState()).toMatchObject({ mistake: undefined, highlights: [{ role: 'clue' }] });
    const state = getState();
    actions.onLeftClick(-1, 9);
    expect([getState() === state, Object.isFrozen(state.highlights[0])]).toEqual([true, true]);
  });

  it('starts a lesson again as one change, and stays at the last', async () => {
    const { model, actions, getState, again, next } = await lesson('pattern');
    const [before, changes] = [pictureOf(model), []];
    actions.onLeftClick(1, 2);
    actions.onLeftClick(1, 1);
    model.subscribe(({ kind }) => changes.push(kind));
    again();
    next();
    expect([pictureOf(model), changes]).toEqual([before, ['start']]);
    expect(getState()).toMatchObject({ lesson: 4, mistake: undefined });
  });

  it('pauses the game in progress, and leaves no trace', async () => {
    const game = await open({ board: BOARD_A, start: [0, 1] });
    const tutorial = await game.openTutorial();
    for (const { row, column } of cellsOf(tutorial.model, 'closed')) tutorial.actions.onOpen(row, column);
    await game.wait(5000);
    expect([tutorial.model.status, game.getState().paused]).toEqual(['won', true]);
    tutorial.close();
    expect(game.getState()).toMatchObject({ paused: false, elapsed: 0 });
    expect([pictureOf(game.model), (await game.history()).recent]).toEqual(['#1## #### #### ####', []]);
  });
});
