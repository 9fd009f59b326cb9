import { MinesweeperController } from '../../src/controller/MinesweeperController.ts';
import { Keeper } from '../../src/features/saving/Autosave.ts';
import { GameRecorder } from '../../src/history/GameRecorder.ts';
import { MinesweeperModel } from '../../src/model/MinesweeperModel.ts';
import { Background } from '../../src/session/parts/Background.ts';
import { Archive } from '../../src/storage/Archive.ts';
import { CheckedStore } from '../../src/storage/CheckedStore.ts';
import { OpenGames } from '../../src/storage/OpenGames.ts';
import { MemoryStore } from '../../src/storage/Store.ts';
import { layoutOf, openSafeCells } from '../boards.ts';

/** Dealt as if at random. (0,1) shows 1, (0,0) is its mine, and (4,0) starts a flood that does not win. */
export const DEALT = layoutOf('*.*.. ..... ..... ..... .....');

let ids = 0;
let date = 1_700_000_000_000;

/** Lets the writes that are under way finish. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));

/** One running copy of the game, as a tab or a terminal would wire it, with a clock that the test turns. */
export async function openGame(raw = new MemoryStore()) {
  let now = 0;
  const [faults, places] = [[], []];
  const newId = () => `id${++ids}`;
  const model = new MinesweeperModel({ placeMines: () => DEALT.mines });
  model.startGame(5, 5, 2);
  const recorder = new GameRecorder(model, { now: () => now, newId });
  const store = new CheckedStore(raw, { newId, onFault: (fault) => faults.push(fault) });
  const games = new OpenGames(store, new Archive(store), newId());
  const live = { model, recorder, isPausedByPlayer: false, setPaused() {} };
  const keeper = new Keeper(live, games, new Background({}, () => {}), {
    today: () => ++date,
    restore: (game) => recorder.restore(game),
    run(change) {
      const before = keeper.result;
      change();
      if (keeper.result && keeper.result !== before) places.push(keeper.result.place);
    },
  });
  await keeper.start();
  const wait = (milliseconds) => {
    now += milliseconds;
  };
  async function finish(outcome, milliseconds) {
    model.startGame(5, 5, 2);
    model.openCell(1, 0);
    wait(milliseconds);
    if (outcome === 'won') openSafeCells(model);
    else model.openCell(0, 0);
    await settle();
  }
  const actions = recorder.countClicks(new MinesweeperController(model));
  return {
    goBack: () => keeper.goBack().finally(() => recorder.resume()),
    games,
    raw,
    store,
    archive: games.archive,
    model,
    recorder,
    actions,
    faults,
    places,
    wait,
    finish,
  };
}
