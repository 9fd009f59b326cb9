/** The solver's side of the session: every question that it can be asked, as plain data in and plain data out. */
import type { Hint } from '../coach/advice.ts';
import type { Cause } from '../coach/causes.ts';
import { findHint, type Opening } from '../coach/hint.ts';
import { judgeGame, judgeLoss } from '../coach/review.ts';
import { type Slide, slidesOf } from '../coach/slides.ts';
import { study } from '../coach/study.ts';
import { dailyRequest } from '../features/daily/solverJobs.ts';
import { makeRound, patternBook } from '../features/drills/solverJobs.ts';
import { type Assessment, assessGame } from '../features/judging/assessment.ts';
import { type Timeline, timelineOf } from '../features/replay/timeline.ts';
import { gameAt } from '../formats/gameAt.ts';
import { Replay } from '../history/Replay.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import { type Analysis, analyse } from '../solver/analyse.ts';
import { searchNoGuess } from '../solver/generating/generateNoGuess.ts';
import { CLOSED, type Fragment, type Position, positionOf } from '../solver/position.ts';
import { sampleMines } from '../solver/sampleMines.ts';
import { seededRandom } from '../solver/seededRandom.ts';
import { surround } from '../solver/surround.ts';

/** No first open can hit a mine that is not yet laid, and neither can one at a safe start. */
function odds(position: Position, { safeStart, minesAreLaid = true }: Opening = {}): Analysis {
  const { exact, probabilities } = analyse(position);
  const start = safeStart && safeStart.row * position.columnCount + safeStart.column;
  return {
    exact,
    probabilities: Array.from(probabilities, (risk, cell) => (!minesAreLaid || cell === start ? 0 : risk)),
  };
}

function hintInSlides(position: Position, opening: Opening): { hint?: Hint; slides?: Slide[] } {
  const hint = findHint(position, opening);
  return { hint, slides: hint && slidesOf(hint) };
}

/** A practice game that stands at the position. Beyond an open edge it has one more line of cells. */
function dealFrom(fragment: Fragment, seed: number): SavedGame | undefined {
  const { position } = surround(fragment);
  const random = seededRandom(seed);
  // Where the total is unknown, a layout may come out with no mine, or with nothing left to open.
  for (let tries = 0; tries < 50; tries++) {
    const mines = sampleMines(position, random);
    if (!mines) break;
    const hasSafeCell = mines.length < Array.from(position.cells).filter((digit) => digit === CLOSED).length;
    const game = hasSafeCell && gameAt({ ...position, mineCount: mines.length }, mines);
    if (game) return game;
  }
  return undefined;
}

function accountFor(game: SavedGame): Timeline & { hints: (Hint | undefined)[] } {
  const [timeline, replay] = [timelineOf(game), new Replay(game)];
  const hints = timeline.pauses.map(({ played }) => {
    replay.seek(played);
    return findHint(positionOf(replay.model), { minesAreLaid: true });
  });
  return { ...timeline, hints };
}

function dailyBoard(day: string): { layout: MineLayout; start: Coordinate } | undefined {
  const request = dailyRequest(day);
  const layout = searchNoGuess(request, () => {});
  return layout && { layout, start: request.start };
}

/** Of each game, the cause of its loss and, if `inFull`, what all its moves show. */
function judgeKept(games: (SavedGame | undefined)[], inFull: boolean): { cause?: Cause; assessment?: Assessment }[] {
  return games.map((game) => {
    if (!game || !inFull) return { cause: game && judgeLoss(game)?.cause };
    const { cause, ...assessment } = assessGame(game);
    return { cause, assessment };
  });
}

const answers = {
  judgeKept,
  makeRound,
  patternBook,
  odds,
  study,
  dealFrom,
  accountFor,
  hintInSlides,
  judgeGame,
  judgeLoss,
  searchNoGuess,
  dailyBoard,
};
export type Answers = typeof answers;

export interface Question {
  readonly name: keyof Answers;
  readonly args: readonly unknown[];
}

/** An error would lose its class on the way from another thread, so only these two travel. */
export interface SolverFailure {
  readonly name: string;
  readonly message: string;
}

export type Outcome<Answer = unknown> =
  { answer: Answer; failure?: never } | { answer?: never; failure: SolverFailure };
export type Reply = Outcome | { progress: number };

/** Replies with any progress, and last with the outcome. */
export function answer({ name, args }: Question, reply: (reply: Reply) => void): void {
  const onProgress =
    name === 'searchNoGuess' || name === 'judgeGame' ? [(progress: number) => reply({ progress })] : [];
  try {
    reply({ answer: Reflect.apply(answers[name], undefined, [...args, ...onProgress]) });
  } catch (error) {
    reply({ failure: { name: (error as Error).name, message: (error as Error).message } });
  }
}
