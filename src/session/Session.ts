/** The whole application, as a view gets it: a model to read, a state to draw, and commands. */
import type { Topic } from '../coach/patterns.ts';
import type { Advice } from '../coach/reports.ts';
import type { LosingMove, Review } from '../coach/review.ts';
import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { Exported, Imported } from '../features/backup/backup.ts';
import type { BackupSource } from '../features/backup/backupFile.ts';
import type { RangeDealer } from '../features/bbbvRange/RangeDealer.ts';
import type { Counters } from '../features/counters/counters.ts';
import type { Calendar } from '../features/daily/calendar.ts';
import type { DrillViewer, PatternBook } from '../features/drills/viewers.ts';
import type { PositionViewer } from '../features/editor/PositionViewer.ts';
import type { Ghost } from '../features/ghost/race.ts';
import type { Coach, CoachState } from '../features/hints/Coach.ts';
import type { GameFilter } from '../features/library/gameFilter.ts';
import type { LibraryViewer } from '../features/library/LibraryViewer.ts';
import type { DealerState, NoGuessDealer } from '../features/noGuess/NoGuessDealer.ts';
import type { ProgressViewer } from '../features/progress/ProgressViewer.ts';
import type { BoardRecords, History, Records } from '../features/records/records.ts';
import type { ReplayViewer } from '../features/replay/ReplayViewer.ts';
import type { GameResult } from '../features/result/ResultTracker.ts';
import type { SyncNotice } from '../features/saving/WindowSync.ts';
import type { TutorialViewer } from '../features/tutorial/TutorialViewer.ts';
import type { UnfinishedGame } from '../features/unfinished/UnfinishedGames.ts';
import type { Content } from '../formats/Content.ts';
import type { BoardKind, Origin } from '../history/origin.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { Language } from '../i18n/language.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import type { GameStatus } from '../model/ReadonlyModel.ts';
import type { StorageFault } from '../storage/CheckedStore.ts';
import type { Store } from '../storage/Store.ts';
import type { Unreadable } from '../storage/versioned.ts';
import type { Commands } from './commands.ts';
import type { Clocks } from './parts/defaults.ts';
import type { Options } from './parts/options.ts';
import type { BoardState, Published } from './parts/Publisher.ts';
import type { Solver } from './parts/Solver.ts';

export interface SessionOptions extends Partial<Clocks> {
  readonly store?: Store;
  readonly solver?: Solver;
  /** Deals the same boards each time, and so makes them practice. */
  readonly seed?: number;
  /** That of `hint()`. By default the player's choice, or else English. */
  readonly language?: Language;
  /** Used instead of the stored options, and not stored. */
  readonly options?: Partial<Options>;
  /** @internal A game that was left more than a minute ago comes back paused, until the player is ready. */
  readonly pausesAfterAbsence?: boolean;
}

export interface SessionState extends BoardState {
  readonly status: GameStatus;
  readonly origin: Origin;
  /** Before the mines are laid, the kind that they will be. */
  readonly kind: BoardKind;
  /** That of a no-guess board, if one was asked for. */
  readonly grade: Origin['grade'];
  readonly ranked: boolean;
  /** Where to begin, while a board that needs no guess is untouched. */
  readonly safeStart: Coordinate | undefined;
  /** Milliseconds: whole seconds while the game lasts, exact at its end. */
  readonly elapsed: number;
  readonly paused: boolean;
  /** A daily board or a challenge is to be concealed until `start`. */
  readonly waiting: boolean;
  /** The figures of a finished game. They come a moment after its last move, once it has been kept. */
  readonly result: GameResult | undefined;
  /** Until the player's next move. After `setAside`, `goBack` brings back the game that was replaced. */
  readonly notice: SyncNotice | 'setAside' | undefined;
  readonly options: Options;
  readonly dealing: DealerState;
  /** After a first click that was refused, because no board in the chosen range of 3BV was found. */
  readonly outOfReach: RangeDealer['outOfReach'];
  readonly coach: CoachState;
  /** Trouble with the store, and the key at which it showed. A store that works again takes its fault away. */
  readonly faults: readonly { readonly fault: StorageFault; readonly key: string }[];
}

/** Each of these waits until what was played before it is stored. */
interface StoredGames {
  /** The latest first, and the one on the board too. */
  unfinishedGames(): Promise<UnfinishedGame[]>;
  /** Rejects with a RangeError unless the id is that of an unfinished game. */
  resume(id: string): Promise<void>;
  /** Ends an unfinished game as a loss. Rejects as `resume` does. */
  giveUp(id: string): Promise<void>;
  /** Resumes the game that was last left unfinished. Resolves to whether there was one. */
  goBack(): Promise<boolean>;
  /** As `minesweeper records --json`. */
  records(): Promise<{ boards: BoardRecords[] }>;
  history(): Promise<History>;
  /** @internal The history with the bests. */
  bests(): Promise<Records>;
  /** The daily board's results and streaks. */
  calendar(): Promise<Calendar>;
  /** Hands the file's text to `write`, piece by piece. */
  exportBackup(write: (text: AsyncIterable<string>) => Promise<void>): Promise<Exported>;
  importBackup(file: BackupSource): Promise<Imported | Unreadable>;
  /** @internal Reports each finished game that any window stores or removes. Returns the function that stops it. */
  watchResults(listener: () => void): () => void;
}

export interface Session extends Published<SessionState>, StoredGames {
  /** @internal For the product's own views. Programs use the functions below, which obey the same rules. */
  readonly commands: Commands;
  readonly actions: PlayerActions;
  readonly coach: Pick<Coach, 'showHint' | 'showSlide' | 'showOdds' | 'watch' | 'next' | 'step' | 'dismiss'> & {
    /** Of the game that has just ended. Undefined if the board changes first, or the solver fails. */
    judgeLoss(): Promise<LosingMove | undefined>;
    judgeGame(): Promise<Review | undefined>;
  };
  readonly dealer: Pick<NoGuessDealer, 'cancel' | 'tryAgain' | 'dealOrdinary'>;
  setOptions(changes: Partial<Options>): void;
  setPaused(paused: boolean): void;
  /** A view may say where its pointer is, in cells across and down from the board's top left corner, for the replay. */
  point(x: number, y: number): void;
  /** A view says so when the board is out of sight, which stops the clock until the player's next move at most. */
  setHidden(hidden: boolean): void;
  /** @internal The running figures. They change with the clock, so they are read, and not part of the state. */
  counters(): Counters;
  /** @internal What the game on the board is racing against, if anything. */
  ghost(): Ghost | undefined;
  /** @internal A practice game on a game's board, against its ghost. */
  race(game: SavedGame): void;
  /** @internal The game is paused while its board is out of sight: behind a dialog, or in another place. */
  setCovered(covered: boolean): void;

  /** A practice game on these mines. `start` is opened at once. A bad layout throws a RangeError. */
  playLayout(layout: MineLayout, start?: Coordinate): void;
  /** Goes on with a game from a file, as practice. */
  playGame(game: SavedGame): void;
  /**
   * Today's board, as far as it has been played, or as practice that of an earlier date such as `2027-01-31`. Does
   * nothing if the player moves on meanwhile, and rejects if the solver fails.
   */
  playDaily(day?: string): Promise<void>;
  /** Opens the safe cell of a board that is waiting, which starts the clock. */
  start(): void;
  /** After a loss, goes on from before the last move, as practice. */
  takeBack(): void;
  /** Plays a file's board or challenge, or returns a viewer of its game or position. */
  open(content: Content): Promise<ReplayViewer | PositionViewer | undefined>;
  /** A viewer of a kept game, or without an id of the game just ended. Undefined if there is none. */
  openReplay(id?: string): Promise<ReplayViewer | undefined>;
  /** @internal The editor as it was last left, even in an earlier session. */
  openEditor(): Promise<PositionViewer>;
  /** Five small boards that teach the game. */
  openTutorial(): Promise<TutorialViewer>;
  /** Progress and the library of games. It judges the games that are new to it in the background. */
  openProgress(filter?: GameFilter): Promise<ProgressViewer>;
  /** @internal The list of games alone, which is quicker to open. */
  openLibrary(filter?: GameFilter): Promise<LibraryViewer>;
  /** Ten positions to answer, on a topic, on that of the latest `mistake`, or mixed. Rejects if the solver fails. */
  openDrill(topic?: Topic | 'mistake'): Promise<DrillViewer>;
  openPatternBook(): Promise<PatternBook>;
  /** The game for a file or a link. It tells where the mines are, so a game in progress becomes practice. */
  shareGame(): SavedGame;
  /** Makes the game practice. Null once it has ended, and while it waits for `start`; rejects if the solver fails. */
  hint(): Promise<Advice | null>;

  /** Resolves when the solver has answered and all is saved. */
  settled(): Promise<void>;
  /** Saves all, and leaves no timer or thread. Later commands do nothing. */
  close(): Promise<void>;
}
