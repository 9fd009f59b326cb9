/** What one game shows of its player: which patterns came up, how long they took, and where they were missed. */

import { Adviser } from '../../coach/Adviser.ts';
import type { Cause } from '../../coach/causes.ts';
import { hardness, type Named } from '../../coach/patterns.ts';
import { judgeGame, judgeLoss, type ReviewEntry } from '../../coach/review.ts';
import { SingleClueTracker } from '../../coach/SingleClueTracker.ts';
import { playGame, playMove, type SavedGame } from '../../history/savedGame.ts';
import type { Coordinate } from '../../model/layout.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { positionOf } from '../../solver/position.ts';

/** On a larger board only the guesses are looked at, since each move would need a proof of its own. */
const MAX_CELLS = 2500;
const EASY = { safe: { pattern: 'all-safe', reduced: false }, mine: { pattern: 'all-mines', reduced: false } } as const;

/** The times that a pattern was the simplest next move. */
export interface Sightings extends Named {
  /** In milliseconds, for each time that the player made a safe move. */
  readonly times: number[];
  /** The indexes of the moves that took a risk instead. */
  readonly missed: number[];
}

export interface Assessment {
  readonly sightings: Sightings[];
  /** How many guesses were forced, and the indexes of the poor ones. */
  readonly guesses: number;
  readonly poorGuesses: number[];
}

export const judgingJobs = { judgeKept };

/** Of each game, the cause of its loss and, if `inFull`, what all its moves show. */
function judgeKept(games: (SavedGame | undefined)[], inFull: boolean): { cause?: Cause; assessment?: Assessment }[] {
  return games.map((game) => {
    if (!game || !inFull) return { cause: game && judgeLoss(game)?.cause };
    const { cause, ...assessment } = assessGame(game);
    return { cause, assessment };
  });
}

function assessGame(game: SavedGame): Assessment & { cause?: Cause } {
  const { entries, summary } = judgeGame(game);
  // A chord is a bet on flags, and no choice among guesses.
  const guesses = entries.flatMap((entry, index) =>
    entry.verdict === 'forced' && entry.kind === 'open' ? { ...entry, index } : [],
  );
  return {
    cause: summary.loss?.cause,
    sightings: game.rowCount * game.columnCount > MAX_CELLS ? [] : sightingsIn(game, entries),
    guesses: guesses.length,
    poorGuesses: guesses.filter(({ poor }) => poor).map(({ index }) => index),
  };
}

function sightingsIn(game: SavedGame, entries: readonly ReviewEntry[]): Sightings[] {
  const model = new MinesweeperModel();
  playGame(model, game, 0);
  const facts = new SingleClueTracker(model);
  const all = new Map<string, Sightings>();
  // A pattern that frees three cells, or is passed over three times, has still come up only once.
  const counted = new Set<string>();
  let lastOpen = 0;

  for (const [index, move] of game.moves.entries()) {
    const entry = entries[index];
    const simplest =
      model.status === 'playing' && index >= (game.origin?.setUp ?? 0) ? simplestMove(entry, model, facts) : undefined;
    const before = counted.size;
    for (const { row, column } of simplest?.targets ?? []) counted.add(`${row},${column}`);
    if (simplest && (!simplest.targets || counted.size > before)) {
      const { pattern, reduced } = simplest;
      const sightings = all.get(pattern + reduced) ?? { pattern, reduced, times: [], missed: [] };
      all.set(pattern + reduced, sightings);
      if ('risk' in entry) sightings.missed.push(index);
      // Flagging a pattern's mines is part of the time that it takes.
      else sightings.times.push(Math.round(move.time - (simplest.targets ? lastOpen : game.moves[index - 1].time)));
    }
    if (move.kind !== 'mark') lastOpen = move.time;
    playMove(model, move);
  }
  return [...all.values()];
}

/** The simplest safe move that there was, if any. One that a single number proves is given without its targets. */
function simplestMove(
  entry: ReviewEntry,
  model: ReadonlyModel,
  facts: SingleClueTracker,
): (Named & { targets?: readonly Coordinate[] }) | undefined {
  if ('risk' in entry) {
    if (entry.kind === 'chord') return undefined;
    const proofs = [entry.proof, entry.better].flatMap((hint) => (hint && 'steps' in hint ? hint : []));
    return proofs.sort((a, b) => hardness(a) - hardness(b))[0];
  }
  if (entry.kind === 'mark') {
    const isNew = model.getCell(entry.row, entry.column)?.state !== 'flagged';
    return isNew && facts.riskAt(entry) === 1 ? EASY.mine : undefined;
  }
  if (facts.safeCell()) return EASY.safe;
  // With the flags, a pattern whose mines the player has just marked would pass for an easy one.
  return new Adviser({ ...positionOf(model), flags: [] }).safeMove();
}
