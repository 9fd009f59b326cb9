/** Where one game's seconds went, and its costly moments, each with what would have been cheaper. */

import { Adviser } from '../../coach/Adviser.ts';
import { type Highlight, keyOf, lit, type Proof } from '../../coach/advice.ts';
import { creditMoves } from '../../coach/credit.ts';
import { distanceBetween } from '../../coach/distance.ts';
import { cheaperRoutes } from '../../coach/routes.ts';
import { type Cost, costliestMoves, type Parts, paceOf, partsOf, stepsOf } from '../../coach/seconds.ts';
import { Replay } from '../../history/Replay.ts';
import { isFlagless, type SavedGame } from '../../history/savedGame.ts';
import { highest } from '../../history/statistics.ts';
import { positionOf } from '../../solver/position.ts';
import { type Timeline, timelineOf } from './timeline.ts';

const MOMENTS_OF_A_PART = 5;

export interface CostlyMoment extends Cost {
  readonly lesson: 'chord' | 'unusedFlag' | 'nearer' | 'jump' | 'proof' | 'guess';
  /** The clicks that the chord would have saved, or the cells that the pointer travelled. */
  readonly count?: number;
  /** The cheaper way, or else the proof of the move that was made. */
  readonly highlights: readonly Highlight[];
  readonly proof?: Proof;
}

export interface Account extends Timeline {
  /** By the game's own pace. */
  readonly parts: Parts;
  /** The clicks that the board needs in the game's style, and the seconds that an easy click took. */
  readonly needed: number;
  readonly clickSeconds: number;
  /** Part by part, the costliest first. */
  readonly moments: readonly CostlyMoment[];
}

export function accountFor(game: SavedGame): Account {
  const { moves } = game;
  const timeline = timelineOf(game);
  const { credits } = creditMoves(game);
  const { chords, nearer } = cheaperRoutes(game);
  const solved = timeline.running[moves.length].solvedBbbv / (timeline.bbbv || 1);
  const needed = Math.round(solved * (isFlagless(game) ? timeline.bbbv : timeline.zini));
  const timed = { steps: stepsOf(game, credits), time: game.elapsed, needed, clicks: timeline.clicks };
  const pace = paceOf([timed]);
  const clickSeconds = pace(1) / 1000;
  const replay = new Replay(game);

  function explain(cost: Cost): CostlyMoment {
    const { move, part } = cost;
    const cell = nearer.get(move);
    if (part === 'travel') {
      const count = distanceBetween(moves[move - 1], moves[move]);
      return { ...cost, lesson: cell ? 'nearer' : 'jump', count, highlights: lit('safe', cell ? [cell] : []) };
    }
    const credit = credits[move];
    replay.seek(move);
    const isEasy = typeof credit === 'object' && !('steps' in credit);
    const proof = isEasy ? easyProof(move) : (credit as Proof);
    return typeof proof === 'object'
      ? { ...cost, lesson: 'proof', proof, highlights: [] }
      : { ...cost, lesson: 'guess', highlights: [] };
  }

  /** A chord is proven by the cells that it opens. */
  function easyProof(move: number): Proof | undefined {
    const { kind, row, column } = moves[move];
    const closed = replay.model.getCellNeighbours(row, column).filter(({ state }) => state === 'closed');
    return new Adviser(positionOf(replay.model)).proofOf(kind === 'chord' ? closed[0] : moves[move]);
  }

  const missedChords = chords.map(
    ({ move, number, flags, cells, savedClicks }): CostlyMoment => ({
      move,
      part: 'extraClicks',
      seconds: savedClicks * clickSeconds,
      lesson: 'chord',
      count: savedClicks,
      highlights: [...lit('mine', flags), ...lit('safe', cells), ...lit('clue', [number])],
    }),
  );
  const unusedFlags = timeline.unusedFlags.map((flag): CostlyMoment => {
    const move = moves.findLastIndex((each) => each.kind === 'mark' && keyOf(each) === keyOf(flag));
    return { move, part: 'extraClicks', seconds: clickSeconds, lesson: 'unusedFlag', highlights: [] };
  });
  const bySeconds = (moments: CostlyMoment[], count: number) => highest(moments, count, ({ seconds }) => seconds);
  const costs = costliestMoves(timed, pace, Infinity);
  const ofPart = (part: Cost['part']): Cost[] => costs.filter((cost) => cost.part === part);
  // After the costliest, to which Train leads, a jump that could have been shorter teaches more than one that could not.
  const travel = ofPart('travel');
  const jumps = highest(
    travel,
    MOMENTS_OF_A_PART,
    (jump) => jump.seconds + Number(jump === travel[0] || nearer.has(jump.move)),
  );
  const waits = [...ofPart('reading').slice(0, MOMENTS_OF_A_PART), ...ofPart('pauses').slice(0, MOMENTS_OF_A_PART)];
  const moments = [
    ...bySeconds(missedChords, MOMENTS_OF_A_PART - 2),
    ...bySeconds(unusedFlags, 2),
    ...[...jumps, ...waits].map(explain),
  ];
  return { ...timeline, parts: partsOf([timed], pace), needed, clickSeconds, moments };
}
