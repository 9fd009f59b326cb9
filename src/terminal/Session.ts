import { MinesweeperController } from '../controller/MinesweeperController.ts';
import type { PlayerActions } from '../controller/PlayerActions.ts';
import { CheckedStore, type StorageFault } from '../history/CheckedStore.ts';
import { efficiencyOf, measureGame, speedOf } from '../history/figures.ts';
import { GameRecorder } from '../history/GameRecorder.ts';
import { type History, keepHistory } from '../history/keepHistory.ts';
import { toSeconds } from '../history/Stopwatch.ts';
import { MemoryStore } from '../history/Store.ts';
import type { SavedGame } from '../history/savedGame.ts';
import { type Language, loadWording } from '../i18n/language.ts';
import { storageTranslations } from '../i18n/storage/index.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { seededRandom } from '../model/seededRandom.ts';
import type { ChosenGame } from './chosenGame.ts';
import { Dealing } from './coach/Dealing.ts';
import { dataFolder, newId, openStore } from './openStore.ts';
import { readPreferences, savePreferences } from './preferences.ts';
import type { PlayWording } from './wording.ts';

interface SessionOptions extends ChosenGame {
  /** Whether a person is playing. A script's games are kept only in memory, and it is told nothing about them. */
  readonly isPersonal: boolean;
  readonly language: Language;
  readonly wording: PlayWording;
}

/** The model, its controller and its history, joined in the same way for full screen and for line mode. */
export class Session {
  readonly model: MinesweeperModel;
  readonly recorder: GameRecorder;
  readonly dealing: Dealing;
  readonly actions: PlayerActions;
  readonly store: CheckedStore;
  readonly language: Language;
  readonly wording: PlayWording;
  readonly isPersonal: boolean;
  #history: History | undefined;
  #notices: (string | Promise<string>)[] = [];

  /** Begins the chosen game, or else goes on with the saved one. */
  static async start(options: SessionOptions): Promise<Session> {
    const session = new Session(options);
    await session.#begin(options);
    return session;
  }

  private constructor({ seed, isPersonal, language, wording }: SessionOptions) {
    this.language = language;
    this.wording = wording;
    this.isPersonal = isPersonal;
    this.model = new MinesweeperModel(seed === undefined ? {} : { random: seededRandom(seed) });
    this.recorder = new GameRecorder(this.model, { now: () => process.uptime() * 1000, newId });
    this.dealing = new Dealing(this.model, this.recorder, new MinesweeperController(this.model), seed);
    this.actions = this.recorder.countClicks(this.dealing.dealer);
    const onFault = (fault: StorageFault, key: string): void => void this.#notices.push(this.#wordFault(fault, key));
    this.store = isPersonal ? openStore(onFault) : new CheckedStore(new MemoryStore(), { newId, onFault });
  }

  /** What there is to tell the player since the last call: a result, a record, trouble with saving. */
  async takeNotices(): Promise<string[]> {
    // Neither store waits for anything, so by the next turn of the event loop the history has done its work.
    await new Promise(setImmediate);
    const notices = await Promise.all(this.#notices.splice(0));
    return this.isPersonal ? notices : [];
  }

  /** Goes back to the unfinished game that a new one replaced. Returns whether there was one. */
  async undoNewGame(): Promise<boolean> {
    return (await this.#history?.goBack()) ?? false;
  }

  toggleQuestionMarks(): void {
    this.model.options.questionMarks = !this.model.options.questionMarks;
    this.#savePreferences();
  }

  async #begin({ settings, layout, position, seed, noGuess = false }: ChosenGame): Promise<void> {
    const { model, recorder, actions, store } = this;
    const preferences = await readPreferences(store);
    model.options.questionMarks = preferences.questionMarks;
    actions.startNewGame(preferences.settings);
    this.#history = await keepHistory(recorder, store, {
      today: Date.now,
      onRecorded: (game, place) => this.#tellResult(game, place),
    });

    let savedSettings = JSON.stringify(preferences.settings);
    recorder.subscribe((event) => {
      if (event.kind !== 'start') return;
      if (event.abandoned) this.#notices.push(this.wording.canUndo);
      if (seed !== undefined && model.status === 'ready') recorder.markPractice();
      if (savedSettings !== JSON.stringify(model.settings)) this.#savePreferences();
      savedSettings = JSON.stringify(model.settings);
    });
    // Stopping the clock saves it.
    process.on('exit', () => recorder.pause());

    const isUnderWay = !model.hasEnded() && (model.layout !== undefined || recorder.game.moves.length > 0);
    const isOtherKind = noGuess && recorder.kind !== 'no-guess';
    this.dealing.dealer.enabled = noGuess;
    if (layout) model.loadLayout(layout);
    else if (position) recorder.restore(position);
    else if (settings || seed !== undefined || isOtherKind || !isUnderWay) actions.startNewGame(settings);
    else {
      this.#notices.push(this.wording.resumed);
      recorder.resume();
    }
  }

  #savePreferences(): void {
    void savePreferences(this.store, {
      settings: this.model.settings,
      questionMarks: this.model.options.questionMarks,
    });
  }

  #tellResult(game: SavedGame, place: number | undefined): void {
    const figures = measureGame(game);
    const [seconds, speed, efficiency] = [toSeconds(figures.time), speedOf(figures), efficiencyOf(figures)];
    this.#notices.push(this.wording.figures({ ...figures, seconds, speed, efficiency }));
    if (place) this.#notices.push(this.wording.record(place));
    else if (figures.outcome === 'won' && !game.ranked) this.#notices.push(this.wording.noRecord);
  }

  async #wordFault(fault: StorageFault, key: string): Promise<string> {
    if (fault === 'cannotSave') return this.wording.cannotSave(dataFolder());
    return (await loadWording(storageTranslations, this.language)).faults[fault](key);
  }
}
