import { MinesweeperController } from '../../controller/MinesweeperController.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { CheckedStore } from '../../history/CheckedStore.ts';
import { GameRecorder } from '../../history/GameRecorder.ts';
import { type History, keepHistory } from '../../history/keepHistory.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import { type DealerState, type DealerTools, NoGuessDealer } from '../../solver/coach/NoGuessDealer.ts';
import { Observable } from '../Observable.ts';
import { newId } from '../openStore.ts';
import { type Options, saveOptions } from '../options.ts';

/** All of the full game that is not on screen. It outlives the window, which is built anew for each language. */
export interface Session {
  readonly model: MinesweeperModel;
  readonly actions: PlayerActions;
  readonly recorder: GameRecorder;
  readonly store: CheckedStore;
  readonly history: History;
  readonly options: Observable<Options>;
  readonly paused: Observable<boolean>;
  readonly flagMode: Observable<boolean>;
  readonly showOdds: Observable<boolean>;
  readonly dealer: NoGuessDealer;
  readonly dealing: Observable<DealerState>;
  /** The last game to be kept, and its place among the best times. */
  readonly recorded: Observable<{ id?: string; place?: number }>;
  choose(changes: Partial<Options>): void;
}

export async function startSession(store: CheckedStore, chosen: Options): Promise<Session> {
  const model = new MinesweeperModel();
  const controller = new MinesweeperController(model);
  controller.startNewGame(chosen.settings);
  const recorder = new GameRecorder(model, { now: () => performance.now(), newId });
  const options = new Observable(chosen);
  const recorded: Session['recorded'] = new Observable({});

  function choose(changes: Partial<Options>): void {
    options.set({ ...options.value, ...changes });
    void saveOptions(store, changes);
  }

  options.watch(({ questionMarks, safeNeighbours }) => Object.assign(model.options, { questionMarks, safeNeighbours }));
  const history = await keepHistory(recorder, store, {
    today: Date.now,
    onRecorded: ({ id }, place) => recorded.set({ id, place }),
  });
  model.subscribe(({ kind }) => {
    const { settings } = model;
    if (kind === 'start' && JSON.stringify(settings) !== JSON.stringify(options.value.settings)) choose({ settings });
  });
  document.addEventListener('visibilitychange', () => document.visibilityState === 'visible' && history.catchUp());

  const dealing = new Observable<DealerState>({ kind: 'idle' });
  const dealer = new NoGuessDealer(model, controller, {
    search: searchInWorker,
    newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    onDealt: () => recorder.setKind('no-guess'),
    onChange: (state) => dealing.set(state),
  });
  options.watch(({ noGuess }) => {
    dealer.enabled = noGuess;
  });

  const actions = recorder.countClicks(dealer);
  const [paused, flagMode, showOdds] = [stopClockWhenAway(recorder), new Observable(false), new Observable(false)];
  return {
    model,
    actions,
    recorder,
    store,
    history,
    options,
    paused,
    flagMode,
    showOdds,
    dealer,
    dealing,
    recorded,
    choose,
  };
}

const searchInWorker: DealerTools['search'] = (request, onProgress) => {
  const search = new AbortController();
  const layout = import('../coach/noGuess.ts').then((part) => part.search(request, onProgress, search.signal));
  return { layout, cancel: () => search.abort() };
};

/** The clock stands still while the game is paused or the tab is hidden. Returns whether the game is paused. */
function stopClockWhenAway(recorder: GameRecorder): Observable<boolean> {
  const paused = new Observable(false);
  /** A resumed game's clock waits for a move, so only a clock that was stopped here is started here. */
  let stoppedHere = false;

  function setAway(away: boolean): void {
    if (away) {
      stoppedHere ||= recorder.isRunning;
      recorder.pause();
    } else if (stoppedHere) {
      stoppedHere = false;
      recorder.resume();
    }
  }

  const update = (): void => setAway(paused.value || document.visibilityState === 'hidden');
  paused.watch(update);
  document.addEventListener('visibilitychange', update);
  window.addEventListener('pageshow', update);
  window.addEventListener('pagehide', () => setAway(true));
  recorder.subscribe(({ kind }) => {
    if (kind === 'start') {
      stoppedHere = false;
      paused.set(false);
    }
    // A move can be made while the player is away: by a link, by the solver, or by a board that was slow to deal.
    if (recorder.isRunning) update();
  });
  return paused;
}
