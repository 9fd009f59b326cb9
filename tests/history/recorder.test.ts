import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { efficiencyOf, measureGame, measureLayout, speedOf } from '../../src/history/figures.ts';
import { Replay } from '../../src/history/Replay.ts';
import { clockText } from '../../src/history/Stopwatch.ts';
import { practiceFrom } from '../../src/history/savedGame.ts';
import { layoutOf, openSafeCells, pictureOf } from '../boards.ts';
import { DEALT, openGame, settle } from './rig.ts';

describe('the clock', () => {
  it('runs from the first open to the end', async () => {
    const { model, recorder, wait } = await openGame();
    model.nextCellMark(0, 0);
    model.openCell(0, 0);
    recorder.resume();
    wait(5000);
    model.openCell(1, 0);
    wait(2000);
    openSafeCells(model);
    recorder.resume();
    wait(5000);
    expect(recorder.elapsed).toBe(2000);
  });

  it('stands still while paused', async () => {
    const { model, recorder, wait } = await openGame();
    model.openCell(1, 0);
    wait(3000);
    recorder.pause();
    wait(60_000);
    recorder.resume();
    wait(2000);
    expect(recorder.elapsed).toBe(5000);
  });

  it('shows hours only from the first on', () => {
    expect([0, 59_999, 3_599_999, 3_600_000].map(clockText)).toEqual(['00:00', '00:59', '59:59', '1:00:00']);
  });
});

describe('resuming', () => {
  it('brings back the cells, marks, time and ranking', async () => {
    const first = await openGame();
    first.actions.onLeftClick(1, 0);
    first.wait(1500);
    first.actions.onRightClick(0, 0);
    first.actions.onLeftClick(4, 4);
    first.recorder.markPractice();
    await settle();

    const { model, recorder, wait } = await openGame(first.raw);
    wait(9000);
    expect([pictureOf(model), recorder.game]).toEqual([pictureOf(first.model), first.recorder.game]);
    expect(recorder.game).toMatchObject({ elapsed: 1500, ranked: false });
    model.nextCellMark(0, 2);
    wait(500);
    expect(recorder.elapsed).toBe(2000);
  });

  it('brings back the untouched board that followed a loss', async () => {
    const first = await openGame();
    await first.finish('lost', 1000);
    first.actions.startNewGame();
    await settle();
    const { model, recorder } = await openGame(first.raw);
    expect([model.status, model.layout, recorder.facts.ranked, recorder.elapsed]).toEqual([
      'ready',
      undefined,
      true,
      0,
    ]);
  });

  it('gives the same game after any moves, reloads and changes of the question-mark option', async () => {
    const step = fc.tuple(
      fc.constantFrom('onLeftClick', 'onRightClick', 'onRightClick', 'option', 'reload'),
      fc.nat(1),
      fc.nat(2),
    );
    const property = fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
      let game = await openGame();
      game.actions.startNewGame();
      for (const [action, row, column] of [...steps, ['reload']]) {
        if (action === 'option') game.model.options.questionMarks = !game.model.options.questionMarks;
        else if (action !== 'reload') game.actions[action](row, column);
        else {
          const before = pictureOf(game.model);
          game = await openGame(game.raw);
          expect([pictureOf(game.model), game.model.options.questionMarks]).toEqual([before, true]);
        }
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 100 });
  });

  it('can go back, once, to a game that was replaced', async () => {
    const { model, recorder, goBack, actions, wait } = await openGame();
    actions.onLeftClick(1, 0);
    wait(700);
    const before = pictureOf(model);
    actions.startNewGame();
    actions.startNewGame();
    expect(await goBack()).toBe(true);
    wait(100);
    expect([pictureOf(model), recorder.elapsed, recorder.facts.ranked]).toEqual([before, 800, true]);
    actions.onLeftClick(0, 0);
    expect(await goBack()).toBe(false);
  });
});

describe('ranking', () => {
  it('is practice for a retry and a given layout, and ranked again for a new game', async () => {
    const { model, recorder } = await openGame();
    model.openCell(1, 0);
    const standings = [
      () => {},
      () => model.retry(),
      () => model.loadLayout(DEALT),
      () => model.startGame(5, 5, 2),
    ].map((begin) => {
      begin();
      return recorder.facts.ranked;
    });
    expect(standings).toEqual([true, false, false, true]);
  });

  it.each([
    [false, true],
    [true, false],
  ])('of a game set aside by a retry: if the retry was played (%s), ranked is %s', async (played, ranked) => {
    const first = await openGame();
    first.model.openCell(1, 0);
    first.model.retry();
    const { model, recorder, goBack } = await openGame(first.raw);
    if (played) model.openCell(0, 0);
    await goBack();
    expect([model.status, recorder.facts.ranked]).toEqual(['playing', ranked]);
  });

  it('is practice for a move taken back', async () => {
    const { model, recorder, finish } = await openGame();
    await finish('lost', 1000);
    const lost = recorder.game;
    recorder.restore(practiceFrom(lost, 1));
    openSafeCells(model);
    expect([model.status, recorder.facts.ranked, recorder.game.id === lost.id]).toEqual(['won', false, false]);
  });
});

describe('figures', () => {
  it.each([
    ['*.. ... ...', 1, 1],
    ['... .*. ...', 8, 0],
    ['..*..', 2, 2],
    ['.*...*.', 3, 1],
    ['...* .... .... *...', 1, 1],
  ])('%s has 3BV %i and %i openings', (picture, bbbv, openings) => {
    expect(measureLayout(layoutOf(picture))).toEqual({ bbbv, openings, solvedBbbv: 0 });
  });

  it('count wasted clicks, and only the 3BV that was solved', async () => {
    const { model, recorder, actions, wait } = await openGame();
    model.loadLayout(layoutOf('.*...*.'));
    actions.onLeftClick(0, 3);
    actions.onRightClick(0, 3);
    actions.onChord(0, 2);
    wait(4000);
    actions.onLeftClick(0, 1);
    actions.onLeftClick(0, 0);
    const figures = measureGame(recorder.game);
    expect(figures).toEqual({ outcome: 'lost', time: 4000, bbbv: 3, solvedBbbv: 1, openings: 1, clicks: 4 });
    expect([speedOf(figures), efficiencyOf(figures)]).toEqual([0.25, 0.25]);
  });
});

describe('a replay', () => {
  it('shows each position of the game, in any order, and leaves the game alone', async () => {
    const { model, recorder, actions, wait } = await openGame();
    const pictures = [pictureOf(model)];
    model.subscribe(() => pictures.push(pictureOf(model)));
    for (const [action, row, column] of [
      ['onLeftClick', 1, 0],
      ['onRightClick', 0, 1],
      ['onLeftClick', 4, 4],
      ['onLeftClick', 0, 0],
    ]) {
      actions[action](row, column);
      wait(1000);
    }
    const replay = new Replay(recorder.game);
    for (const position of [4, 1, 2, 0, 3]) {
      replay.seek(position);
      expect(pictureOf(replay.model)).toBe(pictures[position]);
    }
    expect([0, 999, 1000, 9000].map((time) => replay.playedAt(time))).toEqual([1, 1, 2, 4]);
    expect(pictures).toHaveLength(5);
  });
});
