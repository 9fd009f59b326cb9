import { describe, expect, it, vi } from 'vitest';
import { hintFor, litNow } from '../../src/library/coach.ts';
import { pictureOf } from '../boards.ts';
import { at, flush, heldSolver, open } from '../session/rig.ts';

/** The 2 accounts for both mines, so the last two cells are safe. */
const COUNTED = { board: '*.*..', start: [0, 1] };

async function held(options = COUNTED) {
  const { solver, questions } = heldSolver();
  const game = await open({ ...options, solver });
  return { ...game, questions, shown: () => game.getState().coach };
}

describe('a hint', () => {
  it('says where to look, then answers with no second question, and stays until it is done', async () => {
    const { coach, actions, questions, shown } = await held();
    coach.showHint();
    await questions[0].answer();
    expect(shown()).toMatchObject({ stage: 'look', hint: { kind: 'safe', targets: [at(0, 3), at(0, 4)] } });
    coach.showHint();
    expect([shown().stage, questions.length]).toEqual(['answer', 1]);
    actions.onRightClick(0, 0);
    actions.onOpen(0, 3);
    expect(shown().stage).toBe('answer');
    actions.onOpen(0, 4);
    expect([shown().hint, shown().stage, questions.length]).toEqual([undefined, undefined, 1]);
  });

  it('about a wrong flag goes on to the next step once the flag is off', async () => {
    const { coach, actions, getState, settled } = await open(COUNTED);
    actions.onRightClick(0, 3);
    coach.showHint();
    await settled();
    expect(getState().coach.hint.kind).toBe('wrongFlag');
    actions.onRightClick(0, 3);
    coach.showHint();
    await settled();
    expect(getState().coach.hint.kind).toBe('safe');
  });

  it('goes one slide on at each further request, lights each, and can be turned back', async () => {
    const { coach, model, actions, questions, shown } = await held();
    const lit = () => litNow(shown(), model).map(({ column, role }) => `${column} ${role}`);
    coach.showHint();
    await questions[0].answer();
    expect(lit()).toEqual(['1 clue']);
    coach.showHint();
    expect(lit()).toEqual(['1 clue', '0 mine', '2 mine']);
    for (let request = 0; request < 3; request++) coach.showHint();
    actions.onRightClick(0, 0);
    expect([shown().slide, lit()]).toEqual([1, ['2 mine', '3 safe', '4 safe']]);
    coach.showSlide(-5);
    expect(shown().slide).toBe(0);
  });

  it('outlasts a move elsewhere, and goes when a flag that it rests on is taken off', async () => {
    const { coach, actions, questions, shown } = await held({ board: '.*....*.*.', start: [0, 0] });
    actions.onOpen(0, 2);
    actions.onRightClick(0, 1);
    coach.showHint();
    await questions[0].answer();
    actions.onOpen(0, 7);
    expect(shown().hint.targets).toEqual([at(0, 3)]);
    actions.onRightClick(0, 1);
    expect(shown().hint).toBeUndefined();
  });

  it('is answered in full when it is asked for twice before the solver has spoken', async () => {
    const { coach, questions, shown } = await held();
    coach.showHint();
    coach.showHint();
    await questions[0].answer();
    expect([shown().stage, questions.length]).toEqual(['answer', 1]);
  });

  it('says so while the solver is slow, and the game goes on meanwhile', async () => {
    const { coach, getState, questions, shown, wait } = await held();
    coach.showHint();
    await wait(200);
    expect(shown().thinking).toBe(false);
    await wait(2000);
    expect([shown().thinking, getState().elapsed]).toEqual([true, 2000]);
    await questions[0].answer();
    expect(shown().thinking).toBe(false);
  });

  it.each([
    ['a move', ({ actions }) => actions.onRightClick(0, 0)],
    ['a new game', ({ actions }) => actions.startNewGame()],
    ['a pause', ({ setPaused }) => setPaused(true)],
    ['dismissing it', ({ coach }) => coach.dismiss()],
  ])('is cancelled by %s, and its late answer is dropped', async (_, interrupt) => {
    const game = await held();
    game.coach.showHint();
    interrupt(game);
    const state = game.getState();
    await game.questions[0].answer();
    expect([game.questions[0].signal.aborted, state.coach.hint]).toEqual([true, undefined]);
    expect(game.getState()).toBe(state);
  });

  it('outlasts a pause', async () => {
    const { coach, setPaused, questions, shown } = await held();
    coach.showHint();
    await questions[0].answer();
    for (const paused of [true, false]) setPaused(paused);
    expect(shown().hint.kind).toBe('safe');
  });

  it('that fails is reported once, and can be asked for again', async () => {
    const { coach, questions, shown } = await held();
    coach.showHint();
    await questions[0].fail('out of memory');
    expect([shown().failure.message, questions.length]).toEqual(['out of memory', 1]);
    coach.showHint();
    await questions[1].answer();
    expect(shown()).toMatchObject({ stage: 'look', failure: undefined });
  });

  it('is not given on a paused board, which therefore stays ranked', async () => {
    const { actions, coach, setPaused, getState, questions } = await held({});
    actions.onOpen(4, 4);
    setPaused(true);
    coach.showHint();
    coach.showOdds(true);
    expect([questions, getState().ranked]).toEqual([[], true]);
  });
});

it.each([
  ['a hint', ({ coach }) => coach.showHint()],
  ['hint()', ({ hint }) => void hint()],
  ['the probabilities', ({ coach }) => coach.showOdds(true)],
  ['watching', ({ coach }) => coach.watch('playing')],
  ['sharing', ({ shareGame }) => shareGame()],
])('%s makes the game practice at once, and not the next game', async (_, help) => {
  const game = await held({});
  game.actions.onOpen(4, 4);
  help(game);
  expect(game.getState().ranked).toBe(false);
  game.actions.startNewGame();
  game.actions.onOpen(4, 4);
  for (const question of game.questions) await question.answer();
  await game.wait(60_000);
  expect([game.getState().ranked, game.model.moveCount]).toEqual([true, 1]);
});

describe('the probabilities', () => {
  const board = { board: '*.... ...*.', start: [0, 1] };

  it('are never those of an older position, whichever answer comes first', async () => {
    const { coach, actions, questions, shown } = await held(board);
    coach.showOdds(true);
    actions.onOpen(1, 0);
    await questions[1].answer();
    await questions[0].answer();
    expect(shown().odds.probabilities[0]).toBe(0.5);
    actions.onRightClick(0, 0);
    expect([shown().odds.probabilities[0], questions.length], 'a flag changes no chance').toEqual([0.5, 2]);
  });

  it('are turned off by a failure', async () => {
    const { coach, questions, shown } = await held(board);
    coach.showOdds(true);
    await questions[0].fail('gone');
    expect([shown().showsOdds, shown().failure.message, questions.length]).toEqual([false, 'gone', 1]);
  });
});

describe('watching the solver', () => {
  it('asks once for each step, however many moves the step makes', async () => {
    const { model, coach, questions } = await held({ board: '*.*...*', start: [0, 1] });
    coach.watch('stepping');
    coach.step();
    expect(model.moveCount, 'a step that is not yet on show is not made').toBe(1);
    await questions[0].answer();
    coach.step();
    expect([model.moveCount > 1, questions.length]).toEqual([true, 2]);
  });

  it('plays a no-guess game to its end, but not while the board is out of sight', async () => {
    const { model, coach, getState, setHidden, settled, wait } = await open({ options: { noGuess: true } });
    coach.watch('playing');
    setHidden(true);
    await settled();
    await wait(60_000);
    expect(model.status).toBe('ready');
    setHidden(false);
    for (let step = 0; step < 200 && !model.hasEnded(); step++) await wait(5000).then(settled);
    expect([model.status, getState().coach.watching]).toEqual(['won', 'off']);
  });

  it('stops when the player makes a move', async () => {
    const { model, actions, coach, questions, shown, wait } = await held();
    coach.watch('playing');
    await questions[0].answer();
    actions.onRightClick(0, 0);
    await wait(60_000);
    expect([shown().watching, pictureOf(model)]).toEqual(['off', 'F2###']);
  });

  it('stops when no board without a guess is found', async () => {
    const { coach, questions, shown, wait } = await held({ options: { noGuess: true } });
    coach.watch('playing');
    await questions[0].answer();
    await wait(5000);
    await questions[1].giveUp();
    await wait(60_000);
    expect([shown().watching, questions.length]).toEqual(['off', 2]);
  });
});

describe('hint()', () => {
  it('gives what hintFor gives, in the language asked for, and null at the end', async () => {
    const { model, actions, hint } = await open({ ...COUNTED, language: 'hu' });
    expect(await hint()).toEqual(hintFor(model, { language: 'hu' }));
    expect(hintFor(model)).toMatchObject({ kind: 'safe', reason: expect.stringContaining('accounted for') });
    actions.onOpen(0, 0);
    expect([await hint(), hintFor(model)]).toEqual([null, null]);
  });

  it('is about the position as it stands when the answer comes', async () => {
    const { actions, hint, questions } = await held();
    const advice = hint();
    await vi.waitFor(() => expect(questions).toHaveLength(1));
    actions.onOpen(0, 3);
    await flush();
    for (const question of questions) await question.answer();
    expect((await advice).cells).toEqual([at(0, 4)]);
  });

  it('is not given of a game that has been replaced, and is of the one that a listener has just begun', async () => {
    const { model, actions, hint, getState } = await open(COUNTED);
    const stale = hint();
    actions.startNewGame();
    expect([await stale, getState().ranked]).toEqual([null, true]);
    const asked = [];
    model.subscribe(({ kind }) => kind === 'mark' && asked.push(actions.startNewGame(), hint()));
    actions.onRightClick(0, 0);
    expect((await asked[1]).kind).toBe('guess');
  });

  it('rejects when the solver fails, and resolves when the session closes', async () => {
    const { hint, close, questions } = await held();
    const failing = expect(hint()).rejects.toThrow('gone');
    await vi.waitFor(() => expect(questions).toHaveLength(1));
    await questions[0].fail('gone');
    await failing;
    const late = hint();
    await close();
    expect(await late).toBeNull();
  });
});

it('the verdict on a loss names a better cell, and is dropped if a new game comes first', async () => {
  const { actions, coach } = await open({ board: '.*.*. ..... ..... ....*', start: [3, 0] });
  expect(await coach.judgeLoss()).toBeUndefined();
  actions.onOpen(0, 1);
  expect(await coach.judgeLoss()).toMatchObject({ row: 0, column: 1, verdict: 'mine', better: { kind: 'safe' } });
  const late = coach.judgeLoss();
  actions.startNewGame();
  expect(await late).toBeUndefined();
});

it('before the first open, no cell has a chance of a mine, and on a given board only the safe start has none', async () => {
  const { coach, getState, settled, actions, setOptions } = await open();
  const chances = async () => {
    coach.showOdds(true);
    await settled();
    return getState().coach.odds.probabilities;
  };
  expect(new Set(await chances())).toEqual(new Set([0]));
  setOptions({ noGuess: true });
  actions.onOpen(2, 3);
  await settled();
  actions.retry();
  const { row, column } = getState().safeStart;
  expect((await chances()).flatMap((chance, cell) => (chance === 0 ? cell : []))).toEqual([row * 9 + column]);
});
