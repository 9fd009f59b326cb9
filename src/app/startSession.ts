/** Joins the parts of the session. Every command, from a view or from the background, goes through `run`. */
import type { PlayerActions } from '../controller/PlayerActions.ts';
import { originOf } from '../history/origin.ts';
import { practiceFrom, type SavedGame } from '../history/savedGame.ts';
import { seededRandom } from '../model/seededRandom.ts';
import { checkLayout, checkSettings } from '../model/settings.ts';
import { Archive } from '../storage/Archive.ts';
import { CheckedStore } from '../storage/CheckedStore.ts';
import { keepHistory } from '../storage/keepHistory.ts';
import { checkOptions, type Options, readOptions, saveOptions } from '../storage/options.ts';
import { MemoryStore } from '../storage/Store.ts';
import { type Asked, Background } from './Background.ts';
import { Coach } from './Coach.ts';
import { dailyRequest } from './daily.ts';
import { DEFAULTS, newId } from './defaults.ts';
import { LiveGame } from './LiveGame.ts';
import { changed, Publisher } from './Publisher.ts';
import { historyOf, recordsOf, resultOf } from './records.ts';
import type { Session, SessionOptions, SessionState } from './Session.ts';
import type { Solver } from './solver/Solver.ts';
import type { ViewerTools } from './viewers/ViewerTools.ts';

export async function startSession(given: SessionOptions & { solver: Solver }): Promise<Session> {
  const { solver, seed, now = DEFAULTS.now, today = DEFAULTS.today, random = DEFAULTS.random } = given;
  let news: Pick<SessionState, 'faults' | 'result' | 'setAside'> = { faults: [], result: undefined, setAside: false };
  let publisher: Publisher<SessionState> | undefined;
  let daily: Asked | undefined;

  const background = new Background(solver, run);
  const store = new CheckedStore(given.store ?? new MemoryStore(), {
    newId,
    onFault: (fault, key) => tell({ faults: [...news.faults, { fault, key }] }),
  });
  const archive = new Archive(store);
  let options = checkOptions({ ...(await readOptions(store)), ...given.options });
  const game = new LiveGame(background, {
    now,
    newId,
    newRandom: () => (seed === undefined ? random : seededRandom(seed)),
    dealt: { kind: seed === undefined ? 'dealt' : 'seed' },
    onStuck: () => coach.dismiss(),
  });
  const { model, recorder, dealer } = game;
  const coach = new Coach(game, background);
  applyOptions();
  game.actions.startNewGame(options.settings);
  const kept = await keepHistory(recorder, store, {
    today,
    track: (task) => background.track(task),
    restore: (saved) => run(() => restore(saved)),
    onRecorded: (ended, place) => ended.id === recorder.facts.id && tell({ result: resultOf(ended, place) }),
  });
  recorder.subscribe((event) => {
    if (event.kind === 'start') news = { ...news, result: undefined, setAside: event.abandoned !== undefined };
  });
  model.subscribe(({ kind }) => {
    daily?.cancel();
    if (kind !== 'start') news = changed(news, { setAside: false });
  });
  publisher = new Publisher(model, describe);
  run(() => {});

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
      options,
      dealing: dealer.state,
      coach: coach.state,
      ...news,
    };
  }

  function run(command: () => void): void {
    publisher?.run(() => {
      if (background.isClosed) return;
      command();
      game.followUp();
      coach.followUp();
    });
  }

  function asCommand<Args extends unknown[]>(command: (...args: Args) => void): (...args: Args) => void {
    return (...args) => run(() => command(...args));
  }

  function tell(changes: Partial<typeof news>): void {
    news = { ...news, ...changes };
    publisher?.run(() => {});
  }

  function applyOptions(): void {
    game.applyOptions(options);
    if (options.noGuess) solver.prepare?.();
  }

  function choose(changes: Partial<Options>): void {
    const chosen = checkOptions({ ...options, ...changes });
    if (JSON.stringify(chosen) === JSON.stringify(options)) return;
    options = chosen;
    applyOptions();
    void background.track(saveOptions(store, changes));
  }

  function restore(saved: SavedGame): void {
    publisher?.asOneStart(() => recorder.restore(saved));
  }

  function playOn(saved: SavedGame, moveCount: number, kind: 'given' | 'replay'): void {
    restore({ ...practiceFrom(saved, moveCount), origin: { kind, safeStart: originOf(saved).safeStart } });
  }

  /** A move of the player's own takes over from the solver. */
  const move = (action: Exclude<keyof PlayerActions, 'startNewGame' | 'retry'>) =>
    asCommand((row: number, column: number) => {
      if (game.isPaused) return;
      if (coach.state.watching !== 'off') coach.dismiss();
      game.actions[action](row, column);
    });

  const viewerTools: ViewerTools = {
    background,
    now,
    playOn: asCommand(playOn),
    pauseGame() {
      const viewer = Symbol();
      run(() => game.viewers.add(viewer));
      return asCommand(() => game.viewers.delete(viewer));
    },
  };
  const openReplay = async (saved: SavedGame) => (await import('./viewers/replay.ts')).viewReplay(saved, viewerTools);

  // A listener's command runs later, so whatever can be wrong with it is checked first, for its caller to hear.
  const session: Session = {
    ...publisher.published,
    actions: {
      startNewGame(settings) {
        const checked = settings && checkSettings(settings);
        run(() => {
          if (checked) choose({ settings: checked });
          game.actions.startNewGame(checked);
        });
      },
      retry: asCommand(game.actions.retry),
      onLeftClick: move('onLeftClick'),
      onRightClick: move('onRightClick'),
      onOpen: move('onOpen'),
      onChord: move('onChord'),
    },
    coach: {
      showHint: asCommand(() => coach.showHint()),
      showOdds: asCommand((shows) => coach.showOdds(shows)),
      watch: asCommand((watching) => coach.watch(watching)),
      step: asCommand(() => coach.step()),
      dismiss: asCommand(() => coach.dismiss()),
    },
    dealer: {
      cancel: asCommand(() => dealer.cancel()),
      tryAgain: asCommand(() => dealer.tryAgain()),
      dealOrdinary: asCommand(() => dealer.dealOrdinary()),
    },
    setOptions(changes) {
      checkOptions({ ...options, ...changes });
      run(() => choose(changes));
    },
    setPaused: asCommand((paused) => game.setPaused(paused)),
    setHidden: asCommand((hidden) => {
      if (game.isHidden && !hidden) void background.track(kept.catchUp());
      game.isHidden = hidden;
    }),

    playLayout(layout, start) {
      checkLayout(layout);
      run(() => {
        game.playLayout(layout, { kind: 'given' });
        if (start) game.actions.onOpen(start.row, start.column);
      });
    },
    playGame: asCommand((saved) => playOn(saved, Infinity, 'given')),
    async playDaily() {
      const date = today();
      const request = dailyRequest(date);
      daily?.cancel();
      daily = background.ask('searchNoGuess', [request], ({ answer }) => {
        if (answer) game.playLayout(answer, { kind: 'daily', safeStart: request.start, date });
      });
      const outcome = await daily.outcome;
      if (outcome && !outcome.answer) throw new Error(outcome.failure?.message ?? 'No daily board was found.');
    },
    takeBack: asCommand(() => model.status === 'lost' && playOn(recorder.game, -1, 'replay')),
    async open(content) {
      if (content.kind === 'position')
        return (await import('./viewers/position.ts')).viewPosition(content, viewerTools);
      if (content.kind === 'layout') session.playLayout(content.layout, content.start);
      else if (content.game.moves.every(({ kind }) => kind === 'mark')) session.playGame(content.game);
      else return openReplay(content.game);
    },
    async openReplay(id) {
      const saved = id === undefined ? model.hasEnded() && recorder.game : await archive.replay(id);
      return saved ? openReplay(saved) : undefined;
    },
    shareGame() {
      if (model.minesAreLaid) recorder.markPractice();
      run(() => {});
      return recorder.game;
    },
    async hint() {
      const asking = Promise.all([coach.nextHint(), import('./wordHint.ts')]);
      run(() => {});
      const [hint, { wordHint }] = await asking;
      return wordHint(hint, given.language ?? options.language ?? 'en');
    },

    unfinishedGames: kept.unfinishedGames,
    resume: kept.resume,
    goBack: kept.goBack,
    records: async () => ({ boards: recordsOf(await session.history()) }),
    history: async () => historyOf(await kept.results()),
    exportBackup: async () => (await import('../storage/backup.ts')).exportBackup(store),
    importBackup: async (text) => background.track((await import('../storage/backup.ts')).importBackup(store, text)),

    settled: () => background.settled(),
    close() {
      session.setHidden(true);
      return background.close();
    },
  };
  return session;
}
