import { type Challenge, writeChallenge } from '../../formats/linkCodes.ts';
import { hasSameMines } from '../../history/copies.ts';
import { dayAt, isDay } from '../../history/days.ts';
import { measureLayout } from '../../history/figures.ts';
import type { Origin } from '../../history/origin.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { MineLayout } from '../../model/layout.ts';
import type { Background } from '../../session/parts/Background.ts';
import type { LiveGame } from '../../session/parts/LiveGame.ts';
import type { OpenGames } from '../../storage/OpenGames.ts';
import { hashOf } from '../../storage/versioned.ts';
import type { dailyJobs } from './solverJobs.ts';

interface ContestTools {
  readonly game: Pick<LiveGame, 'model' | 'recorder' | 'actions' | 'playLayout' | 'isWaiting'>;
  readonly openGames: OpenGames;
  readonly background: Background<typeof dailyJobs>;
  today(): number;
  /** Within a command, puts a game on the board. */
  restore(game: SavedGame): void;
}

const MINUTE_MS = 60_000;

/** The daily board and challenges: boards that others play too, on which only the first attempt counts. */
export class Contests {
  readonly #tools: ContestTools;
  /** The request for a board that is under way. Any change of the board cancels it, since the player has moved on. */
  #request: AbortController | undefined;
  #cancelCheck: (() => void) | undefined;

  constructor(tools: ContestTools) {
    this.#tools = tools;
    tools.game.model.subscribe(() => this.#request?.abort());
  }

  async playDaily(chosenDay?: string): Promise<void> {
    const signal = this.#newRequest();
    const today = dayAt(this.#tools.today());
    const day = chosenDay ?? today;
    if (!isDay(day) || day > today) throw new RangeError(`The day must be a date such as ${today}, and no later.`);
    const attempt = `daily-${day}`;
    if (await this.#resumeAttempt(attempt, signal, { evenIfEnded: day === today })) return;
    const asked = this.#tools.background.ask('dailyBoard', [day]);
    signal.addEventListener('abort', asked.cancel);
    const outcome = await asked.outcome;
    if (!outcome) return;
    if (!outcome.answer) throw new Error(outcome.failure?.message ?? 'No daily board was found.');
    const { layout, start: safeStart } = outcome.answer;
    await this.#deal(layout, { kind: 'daily', safeStart, day, attempt: day === today ? attempt : undefined }, signal);
  }

  async playChallenge(challenge: Challenge): Promise<void> {
    const signal = this.#newRequest();
    const { layout, start, noGuess, rival } = challenge;
    const origin: Origin = { kind: 'challenge', safeStart: start, mayNeedGuess: !noGuess, rival };
    // An answer is a result to look at. Its board can be played, but the contest is over.
    if (rival.answers !== undefined) return this.#deal(layout, origin, signal);
    const attempt = `challenge-${hashOf(writeChallenge(challenge))}-${rival.time}`;
    if (await this.#resumeAttempt(attempt, signal, { evenIfEnded: true })) return;
    await this.#deal(layout, { ...origin, attempt }, signal);
  }

  /** Opens the safe cell of the board that is waiting. If its day is over, today's board takes its place instead. */
  start(): void {
    const { game } = this.#tools;
    const { safeStart } = game.recorder.facts.origin;
    const isOutOfDate = this.#isOutOfDate();
    void this.checkWaitingBoard();
    if (safeStart && !isOutOfDate) game.actions.onOpen(safeStart.row, safeStart.column);
  }

  /** Keeps the cover true, now and at each full minute: midnight may pass, or another window may play these mines. */
  async checkWaitingBoard(): Promise<void> {
    const { game, background } = this.#tools;
    const { origin } = game.recorder.facts;
    this.#cancelCheck?.();
    if (!game.isWaiting || !origin.attempt) return;
    this.#checkAgainLater();
    // If the solver fails, the next check tries again.
    if (this.#isOutOfDate()) return background.track(this.playDaily()).catch(() => {});
    const layout = game.model.layout as MineLayout;
    const hasMet = await background.enqueue(() => this.#hasMetMines(layout, origin.attempt));
    if (hasMet && game.recorder.facts.origin === origin) background.run(() => game.recorder.markPractice());
  }

  #checkAgainLater(): void {
    const { background, today } = this.#tools;
    this.#cancelCheck?.();
    this.#cancelCheck = background.after(MINUTE_MS - (today() % MINUTE_MS), () => void this.checkWaitingBoard());
  }

  #isOutOfDate(): boolean {
    const { day, attempt } = this.#tools.game.recorder.facts.origin;
    return attempt !== undefined && day !== undefined && day !== dayAt(this.#tools.today());
  }

  /** Whether any game but the attempt itself, finished or not, was on these mines. */
  async #hasMetMines(layout: MineLayout, attempt: string | undefined): Promise<boolean> {
    const { openGames } = this.#tools;
    const { archive } = openGames;
    const unfinished = (await openGames.list()).map(({ game }) => game).filter(({ id }) => id !== attempt);
    const { bbbv } = measureLayout(layout);
    const alike = (await archive.results()).filter(
      (result) =>
        result.bbbv === bbbv && result.rowCount === layout.rowCount && result.mineCount === layout.mines.length,
    );
    const finished = await Promise.all(alike.map(({ id }) => archive.replay(id)));
    return [...unfinished, ...finished].some((game) => game && hasSameMines(game, layout));
  }

  #newRequest(): AbortSignal {
    this.#request?.abort();
    this.#request = new AbortController();
    return this.#request.signal;
  }

  /** Puts the attempt on the board, if it has been begun. Resolves to false if a board must be dealt instead. */
  async #resumeAttempt(
    attempt: string,
    signal: AbortSignal,
    { evenIfEnded }: { evenIfEnded: boolean },
  ): Promise<boolean> {
    const { game, openGames, background, restore } = this.#tools;
    const [stored] = await background.enqueue(() => openGames.mergeCopiesOf(attempt));
    const isOnBoard = game.recorder.facts.origin.attempt === attempt;
    if (signal.aborted || background.isClosed) return true;
    if (isOnBoard && (evenIfEnded || game.model.status === 'playing')) return true;
    if (!stored || stored.result?.gaveUp || (stored.ended && !evenIfEnded)) return false;
    background.run(() => restore(stored.game));
    // An ended game's result is worked out in the queue, and the caller expects to find it.
    await background.queueDrained();
    this.#checkAgainLater();
    return true;
  }

  /** On mines that the player has met, it is practice. */
  async #deal(layout: MineLayout, origin: Origin, signal: AbortSignal): Promise<void> {
    const { game, background } = this.#tools;
    const hasMet = origin.attempt && (await background.enqueue(() => this.#hasMetMines(layout, origin.attempt)));
    if (signal.aborted || background.isClosed) return;
    background.run(() => game.playLayout(layout, hasMet ? { ...origin, attempt: undefined } : origin));
    this.#checkAgainLater();
  }
}
