/** The daily board and challenges: boards that others play too, on which one attempt counts. */
import { type Challenge, writeChallenge } from '../../formats/challenge.ts';
import { dayAt, isDay } from '../../history/days.ts';
import type { Origin } from '../../history/origin.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { MineLayout } from '../../model/layout.ts';
import type { Background } from '../../session/parts/Background.ts';
import type { LiveGame } from '../../session/parts/LiveGame.ts';
import type { OpenGames } from '../../storage/OpenGames.ts';
import { hashOf } from '../../storage/versioned.ts';
import type { Keeper } from '../saving/Autosave.ts';

export interface ContestTools {
  readonly game: LiveGame;
  readonly games: OpenGames;
  readonly keeper: Keeper;
  readonly background: Background;
  today(): number;
  run(command: () => void): void;
  restore(game: SavedGame): void;
  /** Aborted when the player has moved on since asking. */
  readonly signal: AbortSignal;
}

export async function playDaily(tools: ContestTools, chosen?: string): Promise<void> {
  const today = dayAt(tools.today());
  const day = chosen ?? today;
  if (!isDay(day) || day > today) throw new RangeError(`The day must be a date such as ${today}, and no later.`);
  const attempt = `daily-${day}`;
  if (await goOn(tools, attempt, day === today)) return;
  const asked = tools.background.ask('dailyBoard', [day]);
  tools.signal.addEventListener('abort', asked.cancel);
  const outcome = await asked.outcome;
  if (!outcome) return;
  if (!outcome.answer) throw new Error(outcome.failure?.message ?? 'No daily board was found.');
  const { layout, start: safeStart } = outcome.answer;
  begin(tools, layout, { kind: 'daily', safeStart, day, attempt: day === today ? attempt : undefined });
}

export async function playChallenge(tools: ContestTools, challenge: Challenge): Promise<void> {
  const { layout, start, noGuess, rival } = challenge;
  const attempt = `challenge-${hashOf(writeChallenge(challenge))}-${rival.time}`;
  if (await goOn(tools, attempt, true)) return;
  begin(tools, layout, { kind: 'challenge', safeStart: start, mayNeedGuess: !noGuess, rival, attempt });
}

/** Puts the attempt on the board, if it has been begun. Resolves to whether nothing more is to be done. */
async function goOn(
  { game, games, keeper, run, restore, signal }: ContestTools,
  attempt: string,
  evenIfEnded: boolean,
): Promise<boolean> {
  const [kept] = await keeper.inTurn(() => games.settle(attempt));
  const isOnBoard = game.recorder.facts.origin.attempt === attempt;
  if (signal.aborted || (isOnBoard && (evenIfEnded || game.model.status === 'playing'))) return true;
  if (!kept || (kept.ended && !evenIfEnded)) return false;
  run(() => restore(kept.game));
  await keeper.sync();
  return true;
}

function begin({ game, run, signal }: ContestTools, layout: MineLayout, origin: Origin): void {
  run(() => signal.aborted || game.playLayout(layout, origin));
}
