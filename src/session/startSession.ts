/** Joins the features into the session. Whatever changes one of them, from a view or the background, goes through `run`. */
import { adviceOf } from '../coach/reports.ts';
import { flagAround } from '../features/aids/aids.ts';
import { exportBackup, importBackup } from '../features/backup/backup.ts';
import { RangeDealer, rangeIn } from '../features/bbbvRange/RangeDealer.ts';
import { followCounters } from '../features/counters/counters.ts';
import { Contests } from '../features/daily/Contests.ts';
import { calendarOf } from '../features/daily/calendar.ts';
import { betterGhost, ghostOf, raceAgainst } from '../features/ghost/race.ts';
import { Coach } from '../features/hints/Coach.ts';
import { NoGuessDealer } from '../features/noGuess/NoGuessDealer.ts';
import { readHistory, readRecords, recordsOf } from '../features/records/records.ts';
import { ResultTracker } from '../features/result/ResultTracker.ts';
import { Autosave } from '../features/saving/Autosave.ts';
import { WindowSync } from '../features/saving/WindowSync.ts';
import { UnfinishedGames } from '../features/unfinished/UnfinishedGames.ts';
import { practiceFrom, type SavedGame } from '../history/savedGame.ts';
import { PIXELS_PER_CELL } from '../history/trace.ts';
import { loadLocale } from '../i18n/locale.ts';
import { checkLayout, checkSettings, type GameSettings } from '../model/settings.ts';
import { seededRandom } from '../solver/seededRandom.ts';
import { KeptGames } from '../storage/KeptGames.ts';
import type { Store } from '../storage/Store.ts';
import { checkGame } from '../storage/schemas.ts';
import { passes } from '../storage/versioned.ts';
import { createCommands } from './commands.ts';
import { Background } from './parts/Background.ts';
import { DEFAULTS, newId } from './parts/defaults.ts';
import { LiveGame } from './parts/LiveGame.ts';
import { checkOptions, type Options, readOptions, saveOptions } from './parts/options.ts';
import { Publisher } from './parts/Publisher.ts';
import type { Solver } from './parts/Solver.ts';
import type { Session, SessionOptions, SessionState } from './Session.ts';
import type { SolverJobs } from './solverJobs.ts';
import { createViewers } from './viewers.ts';

export async function startSession(given: SessionOptions & { store: Store; solver: Solver }): Promise<Session> {
  const { solver, seed, now = DEFAULTS.now, today = DEFAULTS.today, random = DEFAULTS.random } = given;
  // With a seed, the mines and the no-guess dealer each have a source, so that neither shifts the other's boards.
  const newRandom = () => (seed === undefined ? random : seededRandom(seed));
  let faults: SessionState['faults'] = [];

  const background = new Background<SolverJobs>(solver, run);
  const { enqueue } = background;
  const kept = new KeptGames(given.store, {
    newId,
    onFault: (fault, key) => setFaults([...faults, { fault, key }]),
    onRecovered: () => setFaults(faults.filter(({ fault }) => fault !== 'cannotSave' && fault !== 'blocked')),
  });
  const game: LiveGame = new LiveGame(background, {
    now,
    random: newRandom(),
    dealt: () => ({ kind: seed === undefined && !rangeIn(game.options) ? 'dealt' : 'seed' }),
    ghostOfRetry: () =>
      game.options.racesRetries || recorder.facts.origin.ghost ? betterGhost(recorder.game) : undefined,
    holdsOpen: (cell) => dealer.holds(cell) || rangeDealer.holds(cell),
  });
  const { model, recorder } = game;
  const { openGames, archive } = kept;

  // The features that follow the game on the board.
  const dealer = new NoGuessDealer({ game, background, random: newRandom(), onFailure: () => coach.dismiss() });
  const rangeDealer = new RangeDealer(game, newRandom());
  const counters = followCounters(game);
  const coach = new Coach(game, background);
  const contests = new Contests({ game, openGames, background, today, restore });
  const autosave = new Autosave({ game, kept, background, today, restore });
  const windows = new WindowSync({ game, kept, background, restore }, autosave);
  const unfinished = new UnfinishedGames({ recorder, openGames, background, today, restore });
  const results = new ResultTracker(game, kept, background);
  const publisher = new Publisher(model, describe);

  function describe(revision: number): SessionState {
    const { status } = model;
    const { origin, kind, ranked } = recorder.facts;
    const { elapsed } = recorder;
    return {
      revision,
      status,
      origin,
      kind: model.minesAreLaid || !game.options.noGuess ? kind : 'no-guess',
      grade: model.minesAreLaid || !game.options.noGuess ? origin.grade : game.options.grade,
      ranked,
      safeStart: status === 'ready' ? origin.safeStart : undefined,
      elapsed: model.hasEnded() ? elapsed : elapsed - (elapsed % 1000),
      paused: game.isPaused,
      waiting: game.isWaiting,
      result: results.result,
      notice: windows.notice ?? (unfinished.isSetAside ? 'setAside' : undefined),
      options: game.options,
      dealing: dealer.state,
      outOfReach: rangeDealer.outOfReach,
      coach: coach.state,
      faults,
    };
  }

  /** After a change, the clock and the features catch up with it, and then the views are notified. */
  function run(change: () => void): void {
    publisher.run(() => {
      change();
      game.followUp();
      dealer.followUp();
      coach.followUp();
    });
  }

  /** For a change that a view asks for. A listener's runs later, so check its arguments before calling this. */
  function runIfOpen(change: () => void): void {
    run(() => {
      if (!background.isClosed) change();
    });
  }

  function setFaults(all: SessionState['faults']): void {
    faults = all;
    publisher.refresh();
  }

  function move(action: 'onLeftClick' | 'onRightClick' | 'onOpen' | 'onChord', row: number, column: number): void {
    runIfOpen(() => {
      if (game.isPaused) return;
      if (game.isWaiting) {
        // The one move that a waiting board takes is the open that `start` makes.
        const { safeStart } = recorder.facts.origin;
        const isOpen = action === 'onLeftClick' || action === 'onOpen';
        if (isOpen && row === safeStart?.row && column === safeStart.column) commands.start.run();
        return;
      }
      // A move of the player's own shows that the board is in sight, and takes over from the solver.
      setHidden(false);
      if (coach.state.watching !== 'off') coach.dismiss();
      const mayFlag = game.options.flagByNumber && (action === 'onLeftClick' || action === 'onChord');
      if (!(mayFlag && flagAround({ row, column }, model, game.actions))) game.actions[action](row, column);
    });
  }

  function startNewGame(settings?: GameSettings): void {
    const checked = settings && checkSettings(settings);
    runIfOpen(() => {
      if (checked) storeOptions({ settings: checked });
      game.actions.startNewGame(game.options.settings);
    });
  }

  function setHidden(hidden: boolean): void {
    if (game.isHidden === hidden) return;
    game.isHidden = hidden;
    // A window in the background may have missed what the others saved.
    if (!hidden) void Promise.all([windows.sync(), contests.checkWaitingBoard(), archive.relist()]);
    else if (game.isPausedByPlayer) autosave.saveBoard();
  }

  function storeOptions(changes: Partial<Options>): void {
    if (JSON.stringify({ ...game.options, ...changes }) === JSON.stringify(game.options)) return;
    game.applyOptions(changes);
    if (changes.noGuess) solver.prepare?.();
    void background.track(saveOptions(kept.store, changes));
  }

  function restore(saved: SavedGame): void {
    publisher.asOneStart(() => recorder.restore(saved));
    // The next new game is like the one on the board, if that was dealt.
    const settings = { rowCount: saved.rowCount, columnCount: saved.columnCount, mineCount: saved.mineCount };
    if (recorder.facts.origin.kind === 'dealt' && !given.options?.settings && passes(checkSettings, settings))
      game.applyOptions({ settings });
  }

  function play(saved: SavedGame): void {
    runIfOpen(() => restore(saved));
  }

  /** For work on the store that may concern the game on the board. */
  async function thenSync<Value>(work: Promise<Value>): Promise<Value> {
    const value = await background.track(work);
    await windows.sync();
    return value;
  }

  function shareGame(): SavedGame {
    // At once, even for a listener, since the game is handed over now.
    if (model.minesAreLaid) recorder.markPractice();
    publisher.refresh();
    return { ...recorder.game, trace: { points: [...recorder.trace.points], wasted: [...recorder.trace.wasted] } };
  }

  function setOptions(changes: Partial<Options>): void {
    checkOptions({ ...game.options, ...changes });
    runIfOpen(() => {
      const range = rangeIn(game.options);
      storeOptions(changes);
      // Whether a board is ranked is settled as it is dealt, so an untouched one is dealt again.
      if (JSON.stringify(range) !== JSON.stringify(rangeIn(game.options)) && !model.minesAreLaid) startNewGame();
    });
  }

  const playDaily = (day?: string): Promise<void> => background.track(contests.playDaily(day));
  const onImported = () => windows.sync();
  const viewers = createViewers({ game, kept, background, now, today, random, play, onImported });
  const { openReplay } = viewers.openers;
  const features = { game, coach, dealer, contests, unfinished, results };
  const helpers = { restore, startNewGame, setOptions, setHidden, playDaily, openReplay, shareGame };
  const commands = createCommands({ ...features, ...helpers, run: runIfOpen });

  const session: Session = {
    ...publisher.published,
    ...viewers.openers,
    commands,
    actions: {
      startNewGame,
      retry: commands.retry.run,
      onLeftClick: (row, column) => move('onLeftClick', row, column),
      onRightClick: (row, column) => move('onRightClick', row, column),
      onOpen: (row, column) => move('onOpen', row, column),
      onChord: (row, column) => move('onChord', row, column),
    },
    setOptions,
    point: (x, y) => recorder.point(x * PIXELS_PER_CELL, y * PIXELS_PER_CELL),
    setPaused: (paused) => runIfOpen(() => game.setPaused(paused)),
    setHidden: (hidden) => runIfOpen(() => setHidden(hidden)),
    setCovered: (covered) =>
      runIfOpen(() => {
        game.isCovered = covered;
      }),
    counters,
    ghost: () => ghostOf(recorder.game),
    race: (saved) => runIfOpen(() => game.playLayout({ ...saved, mines: saved.mines ?? [] }, raceAgainst(saved))),
    takeBack: commands.takeBack.run,
    playDaily,
    start: commands.start.run,
    shareGame,
    playLayout(layout, start) {
      checkLayout(layout);
      runIfOpen(() => game.playLayout(layout, { kind: 'given' }, start));
    },
    playGame(saved) {
      checkGame(saved);
      play(practiceFrom(saved, Infinity, 'given'));
    },
    async open(content) {
      if (content.kind === 'position') return viewers.editorOf(content);
      if (content.kind === 'game') {
        if (checkGame(content.game).moves.some(({ kind }) => kind !== 'mark')) return viewers.replayOf(content.game);
        session.playGame(content.game);
      } else if (content.challenge) await background.track(contests.playChallenge(content.challenge));
      else session.playLayout(content.layout, content.start);
    },

    coach: {
      showHint: commands.hint.run,
      showSlide: (index) => runIfOpen(() => coach.showSlide(index)),
      next: () => runIfOpen(() => coach.next()),
      showOdds: (shows) => runIfOpen(() => coach.showOdds(shows)),
      watch: (watching) => runIfOpen(() => coach.watch(watching)),
      step: () => runIfOpen(() => coach.step()),
      dismiss: () => runIfOpen(() => coach.dismiss()),
      judgeLoss: () => coach.judge('judgeLoss'),
      judgeGame: () => coach.judge('judgeGame'),
    },
    async hint() {
      let gameNumber: number | undefined;
      runIfOpen(() => {
        if (game.isWaiting) return;
        gameNumber = coach.gameNumber;
        recorder.markPractice();
      });
      // The wording is loaded first, so that no move can come between the hint and its words.
      const locale = await loadLocale(given.language ?? game.options.language ?? 'en');
      return adviceOf(await coach.nextHint(gameNumber), locale.coach);
    },
    dealer: {
      cancel: () => runIfOpen(() => dealer.cancel()),
      tryAgain: () => runIfOpen(() => dealer.tryAgain()),
      dealOrdinary: commands.dealOrdinary.run,
    },

    unfinishedGames: () => unfinished.list(),
    resume: (id) => unfinished.resume(id),
    giveUp: (id) => thenSync(unfinished.giveUp(id)),
    goBack: commands.previous.run,
    history: () => enqueue(() => readHistory(kept, today())),
    bests: () => enqueue(() => readRecords(kept, today())),
    async records() {
      await enqueue(() => archive.completeResults());
      return { boards: recordsOf(await session.bests()) };
    },
    calendar: () => enqueue(async () => calendarOf(await archive.results(), today())),
    exportBackup: (write) => enqueue(() => exportBackup(kept, today(), write)),
    importBackup: (file) => thenSync(enqueue(() => importBackup(kept, file, today()))),
    watchResults: (listener) => kept.store.raw.watch?.('result/', listener) ?? (() => {}),

    settled: () => background.settled(),
    async close() {
      runIfOpen(() => {
        setHidden(true);
        dealer.cancel();
        coach.dismiss();
        background.close();
      });
      windows.close();
      stopWatchingResults();
      await autosave.close();
    },
  };

  const stopWatchingResults = archive.watch();
  const options = await readOptions(kept.store);
  run(() => {
    game.applyOptions({ ...options, ...given.options });
    game.actions.startNewGame(game.options.settings);
  });
  if (game.options.noGuess) solver.prepare?.();
  await kept.migrate(today());
  await autosave.start(given.pausesAfterAbsence);
  await Promise.all([windows.start(), unfinished.start(), contests.checkWaitingBoard()]);
  return session;
}
