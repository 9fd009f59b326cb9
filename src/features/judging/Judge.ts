import * as v from 'valibot';
import { CAUSES, type Cause } from '../../coach/causes.ts';
import { PATTERNS } from '../../coach/patterns.ts';
import type { Result } from '../../history/results.ts';
import { canBeJudged } from '../../history/results.ts';
import type { Asked, Background } from '../../session/parts/Background.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { wholeNumber } from '../../storage/versioned.ts';
import type { Assessment, judgingJobs } from './assessment.ts';

/** Skills are read from so many of the latest games, so that a weakness that has gone is soon forgotten. */
const ASSESSED = 100;
/** Enough for a few players' latest games. */
const KEPT_ASSESSMENTS = 300;
/** Games in one question to the solver. A whole game costs about as much as twenty last moves. */
const BATCH = { whole: 5, lastMove: 100 };

export interface JudgeTools {
  readonly kept: KeptGames;
  readonly background: Background<typeof judgingJobs>;
}

/** Has the solver judge the kept games that it has not yet seen, and keeps what it says. */
export class Judge {
  readonly judgements: Judgements;
  readonly #tools: JudgeTools;
  #asked: Asked | undefined;
  #isStopped = false;

  static async open(tools: JudgeTools): Promise<Judge> {
    const stored = await tools.kept.store.read('judgements', judgementsFormat);
    return new Judge(tools, stored ?? { version: 1, causes: {}, assessments: {} });
  }

  private constructor(tools: JudgeTools, judgements: Judgements) {
    this.#tools = tools;
    this.judgements = judgements;
  }

  /** The latest of these results, each with what is known of it. */
  assessed(results: readonly Result[]): (Assessment & { id: string; cause?: Cause })[] {
    const { causes, assessments } = this.judgements;
    return results
      .filter(canBeJudged)
      .slice(-ASSESSED)
      .flatMap(({ id }) => (id in assessments ? { id, cause: causes[id], ...assessments[id] } : []));
  }

  /** Judges the newest first: `wholeCount` games move by move, and of the rest the losses' last moves. Rejects if the solver fails. */
  async judge(
    results: readonly Result[],
    onProgress: (done: number, total: number) => void = () => {},
    wholeCount = ASSESSED,
  ): Promise<void> {
    const { kept, background } = this.#tools;
    const { causes, assessments } = this.judgements;
    const newest = results.filter(canBeJudged).reverse();
    const unassessed = newest.slice(0, wholeCount).filter(({ id }) => !(id in assessments));
    const unexplained = newest.slice(wholeCount).filter(({ id, won }) => !won && !(id in causes));
    if (unassessed.length + unexplained.length === 0) return;
    const withMoves = await kept.archive.idsWithMoves();
    const whole = unassessed.filter(({ id }) => withMoves.has(id));
    const lastMove = unexplained.filter(({ id }) => withMoves.has(id));
    const latest = new Set(newest.slice(0, ASSESSED).map(({ id }) => id));
    const total = whole.length + lastMove.length;

    let done = 0;
    let saved = 0;
    while (done < total && !this.#isStopped) {
      onProgress(done, total);
      const isWhole = whole.length > 0;
      const batch = isWhole ? whole.splice(0, BATCH.whole) : lastMove.splice(0, BATCH.lastMove);
      const games = await Promise.all(batch.map(({ id }) => kept.archive.replay(id)));
      const asked = background.ask('judgeKept', [games, isWhole]);
      this.#asked = asked;
      const outcome = await asked.outcome;
      if (outcome?.failure) throw new Error(outcome.failure.message);
      if (!outcome) this.#isStopped = true;
      for (const [index, { cause, assessment }] of outcome?.answer.entries() ?? []) {
        if (cause) causes[batch[index].id] = cause;
        if (assessment) assessments[batch[index].id] = assessment;
      }
      done += batch.length;
      // The entry is written whole, so a long run writes it only ten times.
      if (done - saved < total / 10 && done < total && !this.#isStopped) continue;
      saved = done;
      for (const id of wholeCount > 0 ? Object.keys(assessments).slice(0, -KEPT_ASSESSMENTS) : [])
        if (!latest.has(id)) delete assessments[id];
      await kept.store.writeOrDrop('judgements', this.judgements);
    }
  }

  stop(): void {
    this.#isStopped = true;
    this.#asked?.cancel();
  }
}

/**
 * What the coach has found in the kept games, by result id. All of it can be worked out again from their moves, so it
 * is one entry, which is quick to read; is in no backup; and loses nothing if two windows write it at once.
 */

const numbers = v.array(wholeNumber);
const sightings = v.object({ pattern: v.picklist(PATTERNS), reduced: v.boolean(), times: numbers, missed: numbers });
const schema = v.object({
  version: v.literal(1),
  causes: v.record(v.string(), v.picklist(CAUSES)),
  /** Only for the latest games. */
  assessments: v.record(
    v.string(),
    v.object({ sightings: v.array(sightings), guesses: wholeNumber, poorGuesses: numbers }),
  ),
});

const judgementsFormat = { version: 1, schema };
type Judgements = v.InferOutput<typeof schema>;
