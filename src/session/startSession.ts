/** Joins the parts of the session. Whatever changes one of them, from a view or from the background, goes through `run`. */

import { keptGames } from '../app/keptGames.ts';
import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { ContestTools } from '../features/daily/Contests.ts';
import { Coach } from '../features/hints/Coach.ts';
import { Keeper } from '../features/saving/Autosave.ts';
import { dayAt } from '../history/days.ts';
import { practiceFrom, type SavedGame } from '../history/savedGame.ts';
import { PIXELS_PER_CELL } from '../history/trace.ts';
import { checkLayout, checkSettings, type GameSettings } from '../model/settings.ts';
import { Archive } from '../storage/Archive.ts';
import { CheckedStore } from '../storage/CheckedStore.ts';
import { OpenGames } from '../storage/OpenGames.ts';
import { checkOptions, type Options, readOptions, saveOptions } from '../storage/options.ts';
import type { Store } from '../storage/Store.ts';
import { checkGame } from '../storage/schemas.ts';
import { passes } from '../storage/versioned.ts';
import { Background } from './parts/Background.ts';
import { DEFAULTS, newId } from './parts/defaults.ts';
import { LiveGame } from './parts/LiveGame.ts';
import { Publisher } from './parts/Publisher.ts';
import type { Solver } from './parts/Solver.ts';
import type { ViewerTools } from './parts/ViewerTools.ts';
import type { Session, SessionOptions, SessionState } from './Session.ts';

export async function startSession(given: SessionOptions & { store: Store; solver: Solver }): Promise<Session> {
  const { solver, seed, now = DEFAULTS.now, today = DEFAULTS.today, random = DEFAULTS.random } = given;
  const seeding = seed === undefined ? undefined : await import('../solver/seededRandom.ts');
  let options = checkOptions({ version: 1 });
  let faults: SessionState['faults'] = [];
  let contest: { readonly signal: AbortSignal; abort(): void } | undefined;

  const background = new Background(solver, run);
  const store = new CheckedStore(given.store, {
    newId,
    onFault: (fault, key) => run(() => (faults = [...faults, { fault, key }])),
    onRecovered: () =>
      run(() => (faults = faults.filter(({ fault }) => fault !== 'cannotSave' && fault !== 'blocked'))),
  });
  const games = new OpenGames(store, new Archive(store), newId());
  const game = new LiveGame(background, {
    now,
    newId,
    newRandom: () => (seeding ? seeding.seededRandom(seed as number) : random),
    dealt: { kind: seed === undefined ? 'dealt' : 'seed' },
    onStuck: () => coach.dismiss(),
  });
  const { model, recorder, dealer } = game;
  const coach = new Coach(game, background);
  const keeper = new Keeper(game, games, background, { today, run, restore });
  const publisher = new Publisher(model, describe);
  model.subscribe(() => contest?.abort());

  function describe(revision: number): SessionState {
    const { status } = model;
    const [{ origin, kind, ranked }, { elapsed }] = [recorder.facts, recorder];
    return {
      revision,
      status,
      origin,
      kind: model.minesAreLaid || !options.noGuess ? kind : 'no-guess',
      ranked,
      safeStart: status === 'ready' ? origin.safeStart : undefined,
      elapsed: model.hasEnded() ? elapsed : elapsed - (elapsed % 1000),
      paused: game.isPaused,
      waiting: game.isWaiting,
      result: keeper.result,
      notice: keeper.notice,
      options,
      dealing: dealer.state,
      coach: coach.state,
      faults,
    };
  }

  /** After a change, the clock and the coach catch up with it, and then the views are told. */
  function run(change: () => unknown): void {
    publisher.run(() => {
      change();
      game.followUp();
      coach.followUp();
    });
  }

  /** Makes a command for views of a change. */
  function command<Args extends unknown[]>(change: (...args: Args) => unknown): (...args: Args) => void {
    return (...args) => run(() => background.isClosed || change(...args));
  }

  /** A listener's command runs later, so whatever can be wrong with it is checked first, for its caller to hear. */
  function checked<Args extends unknown[]>(
    check: (first: Args[0]) => unknown,
    change: (...args: Args) => unknown,
  ): (...args: Args) => void {
    return (...args) => {
      check(args[0]);
      command(change)(...args);
    };
  }

  /** A move of the player's own shows that the board is in sight, and takes over from the solver. */
  const move = (action: Exclude<keyof PlayerActions, 'startNewGame' | 'retry'>) =>
    command((row: number, column: number) => {
      if (game.isPaused) return;
      setHidden(false);
      if (coach.state.watching !== 'off') coach.dismiss();
      // A daily board counts only if it is started on its day.
      const { day } = recorder.facts.origin;
      if (game.isWaiting && day && day !== dayAt(today())) recorder.markPractice();
      game.actions[action](row, column);
    });

  function setHidden(hidden: boolean): void {
    if (game.isHidden !== hidden) keeper.onSight(!hidden);
    game.isHidden = hidden;
  }

  function applyOptions(changes: Partial<Options>): void {
    options = checkOptions({ ...options, ...changes });
    game.applyOptions(options);
    if (options.noGuess) solver.prepare?.();
  }

  function choose(changes: Partial<Options>): void {
    if (JSON.stringify({ ...options, ...changes }) === JSON.stringify(options)) return;
    applyOptions(changes);
    void background.track(saveOptions(store, changes));
  }

  function restore(saved: SavedGame): void {
    publisher.asOneStart(() => recorder.restore(saved));
    // The next new game is like the one on the board, if that was dealt.
    const settings = { rowCount: saved.rowCount, columnCount: saved.columnCount, mineCount: saved.mineCount };
    if (recorder.facts.origin.kind === 'dealt' && !given.options?.settings && passes(checkSettings, settings))
      applyOptions({ settings });
  }

  const viewerTools: ViewerTools = {
    background,
    store,
    archive: games.archive,
    now,
    today,
    random,
    play: command(restore),
    pauseGame() {
      const viewer = Symbol();
      run(() => game.viewers.add(viewer));
      return () => run(() => game.viewers.delete(viewer));
    },
  };
  /** Runs a part of contests.ts, which gives up if the board changes first. */
  function inContest<Value>(
    work: (part: typeof import('../features/daily/Contests.ts'), tools: ContestTools) => Promise<Value>,
  ): Promise<Value> {
    contest?.abort();
    contest = new AbortController();
    const tools = {
      game,
      games,
      keeper,
      background,
      today,
      run: command((change: () => void) => change()),
      restore,
      signal: contest.signal,
    };
    return background.track(import('../features/daily/Contests.ts').then((part) => work(part, tools)));
  }
  const drills = () => import('../features/drills/viewers.ts');
  const openReplay = async (saved: SavedGame) =>
    (await keeper.inTurn(() => import('../features/replay/ReplayViewer.ts'))).viewReplay(saved, viewerTools);

  const session: Session = {
    ...publisher.published,
    ...keptGames(keeper, games, today),
    actions: {
      startNewGame: checked(
        (settings) => settings && checkSettings(settings),
        (settings?: GameSettings) => {
          if (settings) choose({ settings: checkSettings(settings) });
          game.actions.startNewGame(options.settings);
        },
      ),
      retry: command(game.actions.retry),
      onLeftClick: move('onLeftClick'),
      onRightClick: move('onRightClick'),
      onOpen: move('onOpen'),
      onChord: move('onChord'),
    },
    coach: {
      showHint: command(() => coach.showHint()),
      showSlide: command((index) => coach.showSlide(index)),
      next: command(() => coach.next()),
      showOdds: command((shows) => coach.showOdds(shows)),
      watch: command((watching) => coach.watch(watching)),
      step: command(() => coach.step()),
      dismiss: command(() => coach.dismiss()),
      judgeLoss: () => coach.judge('judgeLoss'),
      judgeGame: () => coach.judge('judgeGame'),
    },
    dealer: {
      cancel: command(() => dealer.cancel()),
      tryAgain: command(() => dealer.tryAgain()),
      dealOrdinary: command(() => dealer.dealOrdinary()),
    },
    setOptions: checked((changes) => checkOptions({ ...options, ...changes }), choose),
    point: (x, y) => recorder.point(x * PIXELS_PER_CELL, y * PIXELS_PER_CELL),
    setPaused: command((paused) => game.setPaused(paused)),
    setHidden: command(setHidden),

    playLayout: checked(checkLayout, (layout, start) => game.playLayout(layout, { kind: 'given' }, start)),
    playGame: checked(checkGame, (saved) => restore(practiceFrom(saved, Infinity, 'given'))),
    takeBack: command(() => model.status === 'lost' && restore(practiceFrom(recorder.game, -1))),
    playDaily: (day) => inContest((part, tools) => part.playDaily(tools, day)),
    start() {
      const { safeStart } = recorder.facts.origin;
      if (game.isWaiting && safeStart) session.actions.onOpen(safeStart.row, safeStart.column);
    },
    async open(content) {
      if (content.kind === 'position')
        return (await import('../features/editor/PositionViewer.ts')).viewPosition(content, viewerTools);
      const challenge = content.kind === 'layout' && content.challenge;
      if (challenge) await inContest((part, tools) => part.playChallenge(tools, challenge));
      else if (content.kind === 'layout') session.playLayout(content.layout, content.start);
      else if (checkGame(content.game).moves.every(({ kind }) => kind === 'mark')) session.playGame(content.game);
      else return openReplay(content.game);
    },
    async openReplay(id) {
      const saved = id === undefined ? model.hasEnded() && recorder.game : await games.archive.replay(id);
      return saved ? openReplay(saved) : undefined;
    },
    openTutorial: async () => (await import('../features/tutorial/TutorialViewer.ts')).viewTutorial(viewerTools),
    openProgress: (filter) =>
      keeper.inTurn(async () =>
        (await import('../features/progress/ProgressViewer.ts')).viewProgress(viewerTools, filter),
      ),
    openDrill: async (topic) => (await keeper.inTurn(drills)).viewDrill(viewerTools, topic),
    openPatternBook: async () => (await drills()).viewPatternBook(viewerTools),
    shareGame() {
      // At once and not in its turn, since the game is handed over now.
      if (model.minesAreLaid) recorder.markPractice();
      run(() => {});
      return { ...recorder.game, trace: { points: [...recorder.trace.points], wasted: [...recorder.trace.wasted] } };
    },
    async hint() {
      let askedOf: number | undefined;
      command(() => {
        askedOf = coach.gameNumber;
        recorder.markPractice();
      })();
      const word = await (await import('../app/wordHint.ts')).hintWording(given.language ?? options.language ?? 'en');
      return word(await coach.nextHint(askedOf));
    },

    settled: () => background.settled(),
    async close() {
      command(() => {
        setHidden(true);
        dealer.cancel();
        coach.dismiss();
        background.close();
      })();
      await keeper.close();
    },
  };

  const stored = await readOptions(store);
  run(() => {
    applyOptions({ ...stored, ...given.options });
    game.actions.startNewGame(options.settings);
  });
  await keeper.start();
  return session;
}
