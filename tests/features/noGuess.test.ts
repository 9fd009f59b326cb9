import { expect, test } from 'vitest';
import { generateNoGuess } from '../../src/solver/index.ts';
import { layoutOf } from '../boards.ts';
import { at, heldSolver, open } from '../session/rig.ts';

/** A no-guess session whose searches end when the test says so. */
async function setUp() {
  const { solver, questions: searches } = heldSolver();
  const game = await open({ solver, options: { noGuess: true } });
  const states = [];
  game.subscribe(() => states.at(-1) === game.getState().dealing || states.push(game.getState().dealing));
  return { ...game, searches, states };
}

test('holds the first click until the layout comes, and keeps earlier flags', async () => {
  const { model, actions, getState, shareGame, searches, states, wait } = await setUp();
  actions.onRightClick(8, 8);
  actions.onLeftClick(4, 4);
  actions.onOpen(0, 0);
  searches[0].onProgress(0.5);
  await wait(5000);
  expect([model.status, getState().elapsed, searches.length]).toEqual(['ready', 0, 1]);

  await searches[0].answer();
  expect([model.getCell(4, 4).state, model.getCell(8, 8).state]).toEqual(['opened', 'flagged']);
  expect(getState()).toMatchObject({ kind: 'no-guess', ranked: true });
  expect(states.slice(1)).toEqual([
    { kind: 'waiting', progress: 0 },
    { kind: 'waiting', progress: 0.5 },
    { kind: 'idle' },
  ]);
  expect(searches[0].args).toMatchObject([{ rowCount: 9, columnCount: 9, mineCount: 10, start: at(4, 4) }]);
  expect(shareGame().mines).toEqual(generateNoGuess(searches[0].args[0]).mines);
});

test('the next ordinary board is dealt at random again', async () => {
  const { actions, setOptions, shareGame, searches } = await setUp();
  actions.onOpen(4, 4);
  await searches[0].answer();
  const { mines } = shareGame();
  setOptions({ noGuess: false });
  actions.startNewGame();
  actions.onOpen(4, 4);
  expect(shareGame().mines).not.toEqual(mines);
});

test.each([
  ['cancel', ({ dealer }) => dealer.cancel()],
  ['a new game', ({ actions }) => actions.startNewGame()],
  ['a restored game', ({ playGame, shareGame }) => playGame(shareGame())],
  ['a given layout', ({ playLayout }) => playLayout(layoutOf('*..'))],
  ['a flag on the held cell', ({ actions }) => actions.onRightClick(4, 4)],
  ['turning the option off', ({ setOptions }) => setOptions({ noGuess: false })],
])('%s stops the search, and a late answer is dropped', async (_, interrupt) => {
  const game = await setUp();
  game.actions.onOpen(4, 4);
  interrupt(game);
  game.searches[0].onProgress(0.5);
  await game.searches[0].answer();
  expect(game.searches[0].signal.aborted).toBe(true);
  expect([game.model.status, game.getState().dealing.kind, game.shareGame().kind]).toEqual([
    'ready',
    'idle',
    'ordinary',
  ]);
});

test('giving up deals nothing, and stays until the player chooses', async () => {
  const { model, actions, dealer, getState, searches } = await setUp();
  actions.onOpen(4, 4);
  await searches[0].giveUp();
  actions.onRightClick(0, 0);
  expect([getState().dealing.kind, model.minesAreLaid]).toEqual(['gaveUp', false]);

  dealer.tryAgain();
  expect(searches[1].args[0].start).toEqual(at(4, 4));
  expect(searches[1].args[0].seed).not.toBe(searches[0].args[0].seed);
  await searches[1].giveUp();
  dealer.dealOrdinary();
  expect([model.getCell(4, 4).state, getState().kind, getState().dealing.kind]).toEqual(['opened', 'ordinary', 'idle']);
});

test('a generator that fails is reported, and can be tried again', async () => {
  const { actions, dealer, getState, searches, shareGame } = await setUp();
  actions.onOpen(4, 4);
  await searches[0].fail('The worker died.');
  expect(getState().dealing).toEqual({ kind: 'failed', cause: 'The worker died.' });
  dealer.tryAgain();
  await searches[1].answer();
  expect(shareGame().kind).toBe('no-guess');
});

test('clicks that would lay no mines pass through', async () => {
  const { model, actions, setOptions, searches } = await setUp();
  actions.onRightClick(0, 0);
  actions.onOpen(0, 0);
  actions.onOpen(20, 20);
  setOptions({ noGuess: false });
  actions.onOpen(4, 4);
  setOptions({ noGuess: true });
  actions.retry();
  actions.onLeftClick(4, 4);
  expect([searches.length, model.moveCount]).toEqual([0, 1]);
});

test.each([
  [[4, 4], 'no-guess'],
  [[0, 0], 'ordinary'],
])('a retry shows the safe start, and begun at %j it is called %s', async (first, kind) => {
  const { actions, getState, searches } = await setUp();
  actions.onOpen(4, 4);
  await searches[0].answer();
  actions.retry();
  expect(getState()).toMatchObject({ safeStart: at(4, 4), kind: 'no-guess', ranked: false });
  actions.onOpen(...first);
  expect(getState()).toMatchObject({ safeStart: undefined, kind });
  actions.retry();
  expect(getState().safeStart).toEqual(at(4, 4));
});
