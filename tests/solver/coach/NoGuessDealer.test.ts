import { expect, test, vi } from 'vitest';
import { MinesweeperController } from '../../../src/controller/MinesweeperController.ts';
import { MinesweeperModel } from '../../../src/model/MinesweeperModel.ts';
import { NoGuessDealer } from '../../../src/solver/coach/NoGuessDealer.ts';
import { generateNoGuess } from '../../../src/solver/index.ts';
import { at, recorderOf } from './games.ts';

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** A dealer whose searches end when the test says so. */
function setUp() {
  const model = new MinesweeperModel();
  const recorder = recorderOf(model);
  const searches = [];
  const states = [];
  const dealer = new NoGuessDealer(model, new MinesweeperController(model), {
    search(request, onProgress) {
      const search = { request, onProgress, cancel: vi.fn() };
      searches.push(search);
      const layout = new Promise((resolve, reject) => {
        search.finish = () => settled(resolve(generateNoGuess(request)));
        search.giveUp = () => settled(resolve(undefined));
        search.fail = (error) => settled(reject(error));
      });
      return { layout, cancel: search.cancel };
    },
    newSeed: () => searches.length,
    onDealt: () => recorder.setKind('no-guess'),
    onChange: (state) => states.push(state),
  });
  dealer.enabled = true;
  dealer.startNewGame({ rowCount: 9, columnCount: 9, mineCount: 10 });
  return { model, recorder, dealer, searches, states };
}

test('holds the first click until the layout comes, and keeps earlier flags', async () => {
  const { model, recorder, dealer, searches, states } = setUp();
  const { placeMines } = model.options;
  dealer.onRightClick(8, 8);
  dealer.onLeftClick(4, 4);
  dealer.onOpen(0, 0);
  searches[0].onProgress(0.5);
  expect([model.status, recorder.isRunning, searches.length]).toEqual(['ready', false, 1]);

  await searches[0].finish();
  expect(model.layout).toEqual(
    generateNoGuess({ rowCount: 9, columnCount: 9, mineCount: 10, start: at(4, 4), seed: 0 }),
  );
  expect([model.getCell(4, 4).state, model.getCell(8, 8).state]).toEqual(['opened', 'flagged']);
  expect(recorder.game).toMatchObject({ kind: 'no-guess', ranked: true });
  expect(states).toEqual([{ kind: 'waiting', progress: 0 }, { kind: 'waiting', progress: 0.5 }, { kind: 'idle' }]);
  expect(model.options.placeMines).toBe(placeMines);
});

test.each([
  ['cancel', ({ dealer }) => dealer.cancel()],
  ['a new game', ({ dealer }) => dealer.startNewGame()],
  ['a restored game', ({ recorder }) => recorder.restore(recorder.game)],
  ['a flag on the held cell', ({ dealer }) => dealer.onRightClick(4, 4)],
  ['turning the option off', ({ dealer }) => Object.assign(dealer, { enabled: false })],
])('%s stops the search, and a late answer is dropped', async (_, interrupt) => {
  const game = setUp();
  game.dealer.onOpen(4, 4);
  interrupt(game);
  game.searches[0].onProgress(0.5);
  await game.searches[0].finish();
  expect(game.searches[0].cancel).toHaveBeenCalledOnce();
  expect([game.model.status, game.dealer.state.kind, game.recorder.kind]).toEqual(['ready', 'idle', 'ordinary']);
});

test('giving up deals nothing, and stays until the player chooses', async () => {
  const { model, recorder, dealer, searches } = setUp();
  dealer.onOpen(4, 4);
  await searches[0].giveUp();
  dealer.onRightClick(0, 0);
  expect([dealer.state.kind, model.layout]).toEqual(['gaveUp', undefined]);

  dealer.tryAgain();
  expect(searches[1].request).toMatchObject({ start: at(4, 4), seed: 1 });
  await searches[1].giveUp();
  dealer.dealOrdinary();
  expect([model.getCell(4, 4).state, recorder.kind, dealer.state.kind]).toEqual(['opened', 'ordinary', 'idle']);
});

test('a generator that fails is reported, and can be tried again', async () => {
  const { recorder, dealer, searches } = setUp();
  const error = new Error('The worker died.');
  dealer.onOpen(4, 4);
  await searches[0].fail(error);
  expect(dealer.state).toEqual({ kind: 'failed', error });
  dealer.tryAgain();
  await searches[1].finish();
  expect(recorder.kind).toBe('no-guess');
});

test('clicks that would lay no mines pass through', () => {
  const { model, dealer, searches } = setUp();
  dealer.onRightClick(0, 0);
  dealer.onOpen(0, 0);
  dealer.onOpen(20, 20);
  dealer.enabled = false;
  dealer.onOpen(4, 4);
  dealer.enabled = true;
  dealer.retry();
  dealer.onLeftClick(4, 4);
  expect([searches.length, model.moveCount]).toEqual([0, 1]);
});
