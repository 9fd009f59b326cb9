/**
 * The table of commands: what a player can ask for with one key, button or word, and when it is refused or checked.
 * Views bind their keys, menus and typed words to these, and hold no such rule of their own.
 */

import { nextUnfinished } from '../features/aids/nextUnfinished.ts';
import type { Contests } from '../features/daily/Contests.ts';
import type { Coach } from '../features/hints/Coach.ts';
import type { NoGuessDealer } from '../features/noGuess/NoGuessDealer.ts';
import type { ReplayViewer } from '../features/replay/ReplayViewer.ts';
import type { ResultTracker } from '../features/result/ResultTracker.ts';
import type { UnfinishedGames } from '../features/unfinished/UnfinishedGames.ts';
import { linkTo } from '../formats/link.ts';
import { challengeOf } from '../history/origin.ts';
import { levelOf, SMALL_BEGINNER } from '../history/results.ts';
import { practiceFrom, type SavedGame } from '../history/savedGame.ts';
import type { Coordinate } from '../model/layout.ts';
import { type GameSettings, LEVELS, type Level } from '../model/settings.ts';
import type { LiveGame } from './parts/LiveGame.ts';
import type { Options } from './parts/options.ts';

// biome-ignore format: on two lines, not ten
export type CommandRefusal =
  | 'waiting' | 'notWaiting' | 'paused' | 'ended' | 'notEnded' | 'notPlaying' | 'notLost'
  | 'noMines' | 'nothingHeld' | 'nothingToShare';

export interface Command<Args extends unknown[] = [], Result = unknown> {
  /** Why it cannot run now. Absent, or undefined, if it can. */
  refusal?(): CommandRefusal | undefined;
  /** Present if it is a switch, or one of several choices. */
  isChecked?(): boolean;
  /** Does nothing while the command is refused. */
  run(...args: Args): Result;
}

export interface CommandTools {
  readonly game: LiveGame;
  readonly coach: Coach;
  readonly dealer: NoGuessDealer;
  readonly contests: Contests;
  readonly unfinished: UnfinishedGames;
  readonly results: ResultTracker;
  /** Makes a change, after any that is under way, and then notifies the views. */
  run(change: () => void): void;
  restore(game: SavedGame): void;
  startNewGame(settings?: GameSettings): void;
  setOptions(changes: Partial<Options>): void;
  setHidden(hidden: boolean): void;
  playDaily(day?: string): Promise<void>;
  openReplay(): Promise<ReplayViewer | undefined>;
  shareGame(): SavedGame;
}

export type Commands = ReturnType<typeof createCommands>;

export function createCommands(tools: CommandTools) {
  const { game, coach, dealer, contests, unfinished, results, startNewGame, setOptions } = tools;
  const { model, recorder } = game;

  const refuse = (reason: CommandRefusal, isSo: boolean) => (isSo ? reason : undefined);
  const ifWaiting = () => refuse('waiting', game.isWaiting);
  const ifConcealed = () => ifWaiting() ?? refuse('paused', game.isPaused);
  const ifNoMove = () => ifConcealed() ?? refuse('ended', model.hasEnded());

  /** A command that changes the game. Its refusal is checked when its turn comes. */
  const change = (refusal: () => CommandRefusal | undefined, work: () => void) => ({
    refusal,
    run: () =>
      tools.run(() => {
        if (!refusal()) work();
      }),
  });
  /** A command that gives the view something to show. */
  const query = <Args extends unknown[], Result>(
    refusal: () => CommandRefusal | undefined,
    work: (...args: Args) => Result,
  ) => ({
    refusal,
    run: (...args: Args) => (refusal() ? undefined : work(...args)),
  });
  const isOnBoard = (name: Level | 'custom' | 'daily') => () =>
    name === (recorder.facts.origin.day ? 'daily' : (levelOf(model) ?? 'custom'));
  const settingsOf = (name: Level) =>
    name === 'beginner' && game.options.smallBeginner ? SMALL_BEGINNER : LEVELS[name];
  const level = (name: Level) => ({ isChecked: isOnBoard(name), run: () => startNewGame(settingsOf(name)) });
  const option = (name: 'noGuess' | 'questionMarks' | 'safeNeighbours' | 'easyChording' | 'flagMode') => ({
    isChecked: () => game.options[name],
    run: () => setOptions({ [name]: !game.options[name] }),
  });

  return {
    newGame: { run: () => startNewGame() },
    beginner: level('beginner'),
    intermediate: level('intermediate'),
    expert: level('expert'),
    custom: { isChecked: isOnBoard('custom'), run: startNewGame },
    // A waiting board is untouched already, and a retry would only make it practice.
    retry: change(ifWaiting, game.actions.retry),
    pause: {
      ...change(
        () => refuse('notPlaying', model.status !== 'playing'),
        () => game.setPaused(!game.isPaused),
      ),
      isChecked: () => game.isPaused,
    },
    takeBack: change(
      () => refuse('notLost', !model.isGameOver()),
      () => tools.restore(practiceFrom(recorder.game, -1)),
    ),
    jump: query(ifConcealed, (from: Coordinate, order?: { byColumns: boolean }) => nextUnfinished(model, from, order)),
    previous: { run: () => unfinished.goBack() },

    daily: { isChecked: isOnBoard('daily'), run: tools.playDaily },
    start: change(
      () => refuse('notWaiting', !game.isWaiting),
      () => {
        tools.setHidden(false);
        contests.start();
      },
    ),
    share: query(() => {
      const { origin } = recorder.facts;
      const isWorthSharing = results.result && (model.isWin() || origin.day || challengeOf(origin));
      return refuse('nothingToShare', !isWorthSharing);
    }, tools.shareGame),
    copyLink: query(
      () => refuse('noMines', !model.minesAreLaid),
      () => linkTo(tools.shareGame()),
    ),

    hint: change(ifNoMove, () => coach.showHint()),
    odds: { ...change(ifNoMove, () => coach.showOdds(!coach.state.showsOdds)), isChecked: () => coach.state.showsOdds },
    watchSolver: change(ifNoMove, () => coach.watch('stepping')),
    review: query(() => refuse('notEnded', !model.hasEnded()), tools.openReplay),
    dealOrdinary: change(
      () => refuse('nothingHeld', dealer.state.kind === 'idle'),
      () => dealer.dealOrdinary(),
    ),

    noGuess: option('noGuess'),
    questionMarks: option('questionMarks'),
    safeNeighbours: option('safeNeighbours'),
    easyChording: option('easyChording'),
    flagMode: option('flagMode'),
  } satisfies Record<string, Command<never>>;
}
