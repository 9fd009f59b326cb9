import { type Challenge, writeChallenge } from '../../formats/linkCodes.ts';
import { dayAt, isDay } from '../../history/days.ts';
import type { Origin } from '../../history/origin.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { MineLayout } from '../../model/layout.ts';
import type { Background } from '../../session/parts/Background.ts';
import type { LiveGame } from '../../session/parts/LiveGame.ts';
import type { OpenGames } from '../../storage/OpenGames.ts';
import { hashOf } from '../../storage/versioned.ts';
import type { dailyJobs } from './solverJobs.ts';

interface ContestTools {
  readonly game: Pick<LiveGame, 'model' | 'recorder' | 'actions' | 'playLayout'>;
  readonly openGames: OpenGames;
  readonly background: Background<typeof dailyJobs>;
  today(): number;
  /** Within a command, puts a game on the board. */
  restore(game: SavedGame): void;
}

/** The daily board and challenges: boards that others play too, on which only the first attempt counts. */
export class Contests {
  readonly #tools: ContestTools;
  /** The request for a board that is under way. Any change of the board cancels it, since the player has moved on. */
  #request: AbortController | undefined;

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
    this.#deal(layout, { kind: 'daily', safeStart, day, attempt: day === today ? attempt : undefined }, signal);
  }

  async playChallenge(challenge: Challenge): Promise<void> {
    const signal = this.#newRequest();
    const { layout, start, noGuess, rival } = challenge;
    const attempt = `challenge-${hashOf(writeChallenge(challenge))}-${rival.time}`;
    if (await this.#resumeAttempt(attempt, signal, { evenIfEnded: true })) return;
    this.#deal(layout, { kind: 'challenge', safeStart: start, mayNeedGuess: !noGuess, rival, attempt }, signal);
  }

  /** Opens the safe cell of the board that is waiting. A daily board counts only if that happens on its day. */
  start(): void {
    const { game, today } = this.#tools;
    const { day, safeStart } = game.recorder.facts.origin;
    if (day && day !== dayAt(today())) game.recorder.markPractice();
    if (safeStart) game.actions.onOpen(safeStart.row, safeStart.column);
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
    if (!stored || (stored.ended && !evenIfEnded)) return false;
    background.run(() => restore(stored.game));
    // An ended game's result is worked out in the queue, and the caller expects to find it.
    await background.queueDrained();
    return true;
  }

  #deal(layout: MineLayout, origin: Origin, signal: AbortSignal): void {
    const { game, background } = this.#tools;
    if (!signal.aborted) background.run(() => game.playLayout(layout, origin));
  }
}
