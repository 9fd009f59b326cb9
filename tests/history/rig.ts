import { MinesweeperController } from '../../src/controller/MinesweeperController.ts';
import { ResultTracker } from '../../src/features/result/ResultTracker.ts';
import { Autosave } from '../../src/features/saving/Autosave.ts';
import { WindowSync } from '../../src/features/saving/WindowSync.ts';
import { UnfinishedGames } from '../../src/features/unfinished/UnfinishedGames.ts';
import { GameRecorder } from '../../src/history/GameRecorder.ts';
import { MinesweeperModel } from '../../src/model/MinesweeperModel.ts';
import { Background } from '../../src/session/parts/Background.ts';
import { KeptGames } from '../../src/storage/KeptGames.ts';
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
  const kept = new KeptGames(raw, { newId, onFault: (fault) => faults.push(fault) });
  const { store, openGames: games } = kept;
  const background = new Background({}, (change) => {
    const before = results.result;
    change();
    if (results.result && results.result !== before) places.push(results.result.place);
  });
  const game = { model, recorder, isPausedByPlayer: false, setPaused() {} };
  const tools = { game, kept, background, today: () => ++date, restore: (saved) => recorder.restore(saved) };
  const autosave = new Autosave(tools);
  const windows = new WindowSync(tools, autosave);
  const unfinished = new UnfinishedGames({ ...tools, recorder, openGames: games });
  const results = new ResultTracker(game, kept, background);
  await kept.migrate(++date);
  await autosave.start();
  await Promise.all([windows.start(), unfinished.start()]);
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
    goBack: () => unfinished.goBack().finally(() => recorder.resume()),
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
