import { describe, expect, it, vi } from 'vitest';
import { LEVELS, SettingsError } from '../../src/index.ts';
import { readContent } from '../../src/library/formats.ts';
import { openSession } from '../../src/library/session.ts';
import { BOARD_A, layoutOf, pictureOf } from '../boards.ts';
import { at, flush, heldSolver, lose, open, win } from './rig.ts';

const isPlain = (value) =>
  typeof value !== 'object' ||
  (Object.isFrozen(value) && [Object, Array].includes(value.constructor) && Object.values(value).every(isPlain));
const contentOf = (text) => readContent(new TextEncoder().encode(text));

describe('what a view gets', () => {
  it('is a model with no command and no layout', async () => {
    const { model } = await open({ board: BOARD_A });
    expect(['openCell', 'startGame', 'retry', 'layout', 'options'].filter((name) => name in model)).toEqual([]);
  });

  it('is plain, frozen data, whatever is going on', async () => {
    const game = await open({ options: { noGuess: true } });
    const states = [];
    game.subscribe(() => states.push(game.getState()));
    game.actions.onOpen(4, 4);
    await game.settled();
    game.coach.showOdds(true);
    game.coach.showHint();
    await game.settled();
    win(game);
    await game.settled();
    expect(states.some(({ coach }) => coach.odds && coach.hint) && states.at(-1).result.outcome).toBe('won');
    expect(states.filter((state) => !isPlain(state))).toEqual([]);
  });

  it('is the same object until something changes, and a new one after any accepted move', async () => {
    const { actions, getState, subscribe, setOptions, setPaused, settled } = await open({
      board: BOARD_A,
      start: [0, 1],
    });
    await settled();
    const [listener, before] = [vi.fn(), getState()];
    const unsubscribe = subscribe(listener);
    actions.onOpen(0, 1);
    setOptions({ theme: 'system' });
    setPaused(false);
    await settled();
    expect([getState() === before, listener.mock.calls]).toEqual([true, []]);
    for (let mark = 0; mark < 3; mark++) actions.onRightClick(3, 3);
    unsubscribe();
    actions.onRightClick(3, 3);
    expect(listener).toHaveBeenCalledTimes(3);
  });

  it('is one start for a game that is put on the board move by move, with the state to match', async () => {
    const { model, actions, takeBack, getState } = await open({ board: BOARD_A, start: [0, 1] });
    actions.onOpen(2, 0);
    actions.onOpen(0, 0);
    const heard = [];
    model.subscribe(({ kind }) => heard.push([kind, pictureOf(model), getState().status, getState().origin.kind]));
    takeBack();
    expect(heard).toEqual([['start', '#1## #### 2### ####', 'playing', 'replay']]);
  });
});

describe('a listener', () => {
  it.each(['model', 'session'])('on the %s may give commands, and the others hear all in order', async (side) => {
    const game = await open({ board: BOARD_A, start: [0, 1] });
    const source = side === 'model' ? game.model : game;
    const heard = [];
    source.subscribe(() => game.model.status === 'lost' && game.takeBack());
    source.subscribe(() => heard.push([game.model.status, game.getState().status]));
    game.actions.onOpen(0, 0);
    expect(heard).toEqual([
      ['lost', 'lost'],
      ['playing', 'playing'],
    ]);
    expect((await game.settled().then(game.history)).recent).toMatchObject([{ won: false }]);
  });

  it('that throws loses no move, and silences no other', async () => {
    const { actions, subscribe, store, settled } = await open({ board: BOARD_A });
    const other = vi.fn();
    const unsubscribe = subscribe(() => {
      throw new Error('in a view');
    });
    subscribe(other);
    expect(() => actions.onOpen(0, 1)).toThrow('in a view');
    unsubscribe();
    await settled();
    expect([other.mock.calls.length, pictureOf((await open({ store })).model)]).toEqual([1, '#1## #### #### ####']);
  });
});

it('bad input is refused with its cause, and changes nothing', async () => {
  const { actions, playLayout, playGame, setOptions, resume, getState } = await open({ board: BOARD_A, start: [0, 1] });
  const before = getState();
  expect(() => actions.startNewGame({ rowCount: 1, columnCount: 9 })).toThrow(SettingsError);
  expect(() => playLayout({ ...layoutOf('*.'), rowCount: 0 })).toThrow('rows');
  expect(() => setOptions({ theme: 'pink' })).toThrow('"theme"');
  const game = contentOf('3x1x1\n?1H').game;
  expect(() => playGame({ ...game, mines: [at(99, 0)] })).toThrow('"mines"');
  expect(() => playGame({})).toThrow(RangeError);
  await expect(resume('nothing')).rejects.toThrow('"nothing"');
  await expect(openSession({ language: 'xx' })).rejects.toThrow('en, hu, ru, ja');
  await expect(openSession({ seed: 0.5 })).rejects.toThrow('seed');
  expect(getState()).toBe(before);
});

describe('the clock', () => {
  it('turns each second, and gives the exact time at the end', async () => {
    const game = await open();
    const times = [];
    game.actions.onOpen(4, 4);
    game.subscribe(() => times.push(game.getState().elapsed));
    await game.wait(2345);
    expect(times).toEqual([1000, 2000]);
    lose(game);
    await game.wait(5000);
    expect(game.getState()).toMatchObject({ elapsed: 2345, result: { outcome: 'lost', seconds: 2.34 } });
  });

  it('stands while the game is paused, hidden or behind a viewer, until the last of these is over', async () => {
    const game = await open({ board: BOARD_A, start: [0, 1] });
    const viewer = await game.open(contentOf('3x1x1\nH1H'));
    game.setPaused(true);
    game.setHidden(true);
    for (const end of [() => game.setPaused(false), viewer.close, () => game.setHidden(false)]) {
      await game.wait(9000);
      end();
    }
    await game.wait(1000);
    expect(game.getState().elapsed).toBe(1000);
  });

  it('does not start for a link that is opened out of sight, but does for the player’s own move', async () => {
    const { actions, playLayout, setHidden, getState, wait } = await open();
    setHidden(true);
    playLayout(layoutOf(BOARD_A), at(0, 1));
    await wait(9000);
    expect(getState()).toMatchObject({ status: 'playing', elapsed: 0 });
    actions.onRightClick(0, 0);
    await wait(2000);
    expect(getState().elapsed).toBe(2000);
  });

  it('is paused with the board, which then takes no move; a new game ends the pause', async () => {
    const { model, actions, setPaused, getState } = await open({ board: BOARD_A, start: [0, 1] });
    setPaused(true);
    actions.onOpen(0, 0);
    expect([getState().paused, model.status]).toEqual([true, 'playing']);
    actions.retry();
    actions.onOpen(0, 1);
    expect([getState().paused, model.status]).toEqual([false, 'playing']);
  });
});

describe('a game’s origin', () => {
  it.each([
    ['dealt', true, {}, ({ actions }) => actions.startNewGame()],
    ['dealt', true, {}, ({ actions }) => actions.retry()],
    ['seed', false, { seed: 7 }, ({ actions }) => actions.startNewGame()],
    ['retry', false, { board: BOARD_A }, ({ actions }) => actions.retry()],
    ['given', false, {}, ({ playLayout }) => playLayout(layoutOf(BOARD_A))],
    ['daily', true, {}, ({ playDaily }) => playDaily()],
  ])('%s makes ranked %s, in the next session too (%#)', async (kind, ranked, options, begin) => {
    const first = await open(options);
    await begin(first);
    first.actions.onRightClick(0, 0);
    await first.close();
    const second = await open({ store: first.store });
    for (const { getState } of [first, second]) expect(getState()).toMatchObject({ origin: { kind }, ranked });
    expect(second.getState().safeStart).toEqual(kind === 'daily' ? at(9, 2) : undefined);
  });
});

describe('the daily board', () => {
  it('does not replace a game that was begun while the solver was slow', async () => {
    const { solver, questions } = heldSolver();
    const { actions, playDaily, getState } = await open({ solver });
    const dealing = playDaily();
    await vi.waitUntil(() => questions[0]);
    actions.onOpen(4, 4);
    await questions[0].answer();
    await dealing;
    expect(getState()).toMatchObject({ origin: { kind: 'dealt' }, status: 'playing' });
  });

  it('rejects when the solver fails', async () => {
    const { solver, questions } = heldSolver();
    const failing = expect((await open({ solver })).playDaily()).rejects.toThrow('gone');
    await (await vi.waitUntil(() => questions[0])).fail('gone');
    await failing;
  });
});

describe('what is kept', () => {
  it('options and the last settings, but not those that a program laid over them', async () => {
    const first = await open({ options: { noGuess: true } });
    first.setOptions({ questionMarks: false });
    first.actions.startNewGame(LEVELS.expert);
    await first.close();
    const { getState, model } = await open({ store: first.store });
    expect([getState().options, model.settings]).toMatchObject([
      { questionMarks: false, noGuess: false },
      LEVELS.expert,
    ]);
  });

  it('records, as the command prints them', async () => {
    const game = await open();
    game.actions.onOpen(4, 4);
    await game.wait(12_345);
    win(game);
    const best = { rank: 1, seconds: 12.34, date: '2027-01-01T12:00:12.345Z' };
    expect((await game.records()).boards).toMatchObject([{ level: 'beginner', played: 1, won: 1, bestTimes: [best] }]);
    expect(game.getState().result.place).toBe(1);
  });

  it('unfinished games, any of which can be resumed', async () => {
    const { model, actions, unfinishedGames, resume, getState, playLayout } = await open();
    actions.onOpen(4, 4);
    const picture = pictureOf(model);
    playLayout(layoutOf(BOARD_A));
    expect(getState().notice).toBe('setAside');
    vi.advanceTimersByTime(1);
    actions.onOpen(0, 1);
    const games = await unfinishedGames();
    expect(games).toMatchObject([
      { rowCount: 4, mineCount: 8, moveCount: 1 },
      { ...LEVELS.beginner, moveCount: 1 },
    ]);
    await resume(games[1].id);
    expect([pictureOf(model), getState().ranked]).toEqual([picture, true]);
  });
});

describe('closing', () => {
  it('from a listener saves the clock too, and hint() then changes nothing', async () => {
    const game = await open();
    game.actions.onOpen(4, 4);
    game.subscribe(() => game.getState().elapsed === 5000 && game.close());
    await game.wait(9000);
    expect(await game.hint()).toBeNull();
    expect((await open({ store: game.store })).getState()).toMatchObject({ elapsed: 5000, ranked: true });
  });

  it('saves the clock, cancels the solver, leaves no timer, and ends all commands', async () => {
    const { solver, questions } = heldSolver();
    const game = await open({ board: BOARD_A, start: [0, 1], solver: { ...solver, close: vi.fn() } });
    game.coach.showHint();
    await game.wait(3000);
    await game.close();
    game.actions.onOpen(0, 0);
    await flush();
    expect([vi.getTimerCount(), questions[0].signal.aborted, game.model.status]).toEqual([0, true, 'playing']);
    expect((await open({ store: game.store })).getState().elapsed).toBe(3000);
  });
});
