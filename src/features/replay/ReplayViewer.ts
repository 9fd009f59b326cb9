import { cellOf, type Highlight, highlightsOf, keyOf, lastHighlightPerCell, lit } from '../../coach/advice.ts';
import type { Review, ReviewEntry } from '../../coach/review.ts';
import { Replay } from '../../history/Replay.ts';
import { practiceFrom, type SavedGame } from '../../history/savedGame.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Background } from '../../session/parts/Background.ts';
import { type BoardState, type Published, Publisher } from '../../session/parts/Publisher.ts';
import type { Outcome, SolverFailure } from '../../session/parts/Solver.ts';
import type { CheckedStore } from '../../storage/CheckedStore.ts';
import { traceOf } from '../../storage/traces.ts';
import type { Account } from './account.ts';
import type { replayJobs } from './solverJobs.ts';

/** Playing begins this long before the first move, so that the untouched board is seen. */
const LEAD_MS = 400;
const FRAME_MS = 16;
/** The name of the failure of a game that is not judged: where a program moves the mines, no odds hold. */
export const MINES_MOVED = 'MinesMoved';

export interface ReplayState extends BoardState {
  /** How many of the game's moves have been made. */
  readonly played: number;
  readonly elapsed: number;
  readonly playing: boolean;
  /** Absent until the solver has answered. Its entry at `played` judges the move that is about to be made. */
  readonly review?: Review;
  /** Absent until the solver has answered: the running figures, where the seconds went, and the costly moments. */
  readonly account?: Account;
  /** The share of the moves that are judged so far. */
  readonly progress: number;
  /** What that move missed, and last the cell that would have been better. */
  readonly highlights: readonly Highlight[];
  readonly failure?: SolverFailure;
}

export interface ReplayViewer extends Published<ReplayState> {
  readonly kind: 'replay';
  readonly game: SavedGame;
  /** Stops the playing. */
  seek(played: number): void;
  /** As `seek`, to a moment on the game's clock. */
  seekTime(elapsed: number): void;
  /** From the start, if the end or the losing move has been reached. */
  play(): void;
  pause(): void;
  setSpeed(speed: number): void;
  /** Plays on from the move on show, as practice. */
  playOn(): void;
  close(): void;
}

interface ReplayTools {
  readonly background: Background<typeof replayJobs>;
  readonly store: CheckedStore;
  now(): number;
  /** Puts a game on the session's board. */
  play(game: SavedGame): void;
}

/** A game's replay and its review. It opens at the move that lost, or else at the end. */
export async function viewReplay(
  saved: SavedGame,
  { background, store, now, play }: ReplayTools,
): Promise<ReplayViewer> {
  const game = { ...saved, trace: await traceOf(store, saved) };
  let account: ReplayState['account'];
  const replay = new Replay(game);
  const isAtEnd = (): boolean => replay.played === game.moves.length;
  let judged: Partial<Outcome<Review>> = {};
  const highlights: (readonly Highlight[])[] = [];
  let time = 0;
  let speed = 1;
  let progress = 0;
  let cancelFrame: (() => void) | undefined;
  let isClosed = false;
  const none: Highlight[] = [];
  const publisher = new Publisher<ReplayState>(replay.model, (revision) => ({
    revision,
    played: replay.played,
    elapsed: Math.max(time, 0),
    playing: cancelFrame !== undefined,
    review: judged.answer,
    progress,
    account,
    highlights: highlightsAt(replay.played),
    failure: judged.failure,
  }));

  function highlightsAt(played: number): readonly Highlight[] {
    const entry = judged.answer?.entries[played];
    if (entry) highlights[played] ??= missedBy(entry, game);
    return highlights[played] ?? none;
  }

  function pause(): void {
    cancelFrame?.();
    cancelFrame = undefined;
  }

  function seek(played: number): void {
    pause();
    // Going back replays the game from its start.
    if (played < replay.played) publisher.asOneStart(() => replay.seek(played));
    else replay.seek(played);
    time = game.moves[replay.played - 1]?.time ?? -LEAD_MS;
  }

  function playFrom(last: number): void {
    cancelFrame = background.after(FRAME_MS, () =>
      publisher.run(() => {
        time += (now() - last) * speed;
        playFrom(now());
        replay.seek(Math.max(replay.playedAt(time), replay.played));
        if (isAtEnd()) seek(Infinity);
      }),
    );
  }

  if (game.mode === 'lucky') judged = { failure: { name: MINES_MOVED, message: 'The mines moved during this game.' } };
  const judging = judged.failure
    ? undefined
    : background.ask(
        'judgeGame',
        [game],
        (outcome) => {
          judged = outcome;
          publisher.refresh();
        },
        (share) => {
          progress = share;
          publisher.refresh();
        },
      );
  const accounting = background.ask('accountFor', [game], ({ answer }) => {
    account = answer;
    publisher.refresh();
  });
  publisher.run(() => {
    publisher.asOneStart(() => seek(Infinity));
    if (replay.model.status === 'lost') seek(game.moves.length - 1);
  });
  const opensAt = replay.played;

  return {
    ...publisher.published,
    kind: 'replay',
    game,
    seek: (played) => publisher.run(() => seek(Math.trunc(played) || 0)),
    seekTime: (elapsed) =>
      publisher.run(() => {
        seek(replay.playedAt(elapsed));
        time = Math.max(time, Math.min(elapsed, game.elapsed) || 0);
      }),
    play: () =>
      publisher.run(() => {
        if (isClosed) return;
        if (replay.played >= opensAt) seek(0);
        pause();
        playFrom(now());
      }),
    pause: () => publisher.run(pause),
    setSpeed(chosen) {
      speed = chosen;
    },
    // A game that has ended cannot be played on, so its last move is taken back.
    playOn: () => play(practiceFrom(game, replay.model.hasEnded() ? replay.played - 1 : replay.played)),
    close() {
      isClosed = true;
      publisher.run(pause);
      judging?.cancel();
      accounting.cancel();
    },
  };
}

function missedBy(entry: ReviewEntry, game: SavedGame): Highlight[] {
  if (!('risk' in entry)) return [];
  const { lesson, better, verdict } = entry;
  const role = verdict === 'needless' || better?.kind === 'safe' ? 'safe' : 'guess';
  // Where the coach would have made the very same guess, it has nothing better to show.
  const betterCells = better ? [cellOf(better)].filter((cell) => keyOf(cell) !== keyOf(entry)) : [];
  const wrongFlags = entry.fatal && entry.kind === 'chord' ? wrongFlagsAtEnd(game, entry) : [];
  return lastHighlightPerCell([
    ...(lesson ? highlightsOf(lesson) : []),
    ...lit('doubt', wrongFlags),
    ...lit(role, betterCells),
  ]);
}

function wrongFlagsAtEnd(game: SavedGame, around: Coordinate): Coordinate[] {
  const replay = new Replay(game);
  replay.seek(Infinity);
  const cells = replay.model.getCellNeighbours(around.row, around.column);
  return cells.filter(({ row, column }) => replay.model.getCellLook(row, column) === 'wrongFlag');
}
