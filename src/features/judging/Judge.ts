import * as v from 'valibot';
import { CAUSES, type Cause } from '../../coach/causes.ts';
import type { TimedGame } from '../../coach/seconds.ts';
import { canBeJudged, type Result } from '../../history/results.ts';
import type { Asked, Background } from '../../session/parts/Background.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { type Assessment, assessmentSchema, type judgingJobs, unpackSteps } from './assessment.ts';

/** About a megabyte. Any beyond those are worked out again when they are wanted. */
const KEPT_ASSESSMENTS = 1200;
/** Games in one question to the solver. A whole game costs about as much as ten last moves. */
const BATCH = { whole: 10, lastMove: 100 };

/**
 * What the coach has found in the kept games, by result id. All of it can be worked out again from their moves, so it
 * is one entry, which is quick to read; is in no backup; and loses nothing if two windows write it at once.
 */
const schema = v.object({
  version: v.literal(2),
  causes: v.record(v.string(), v.picklist(CAUSES)),
  assessments: v.record(v.string(), assessmentSchema),
});
type Judgements = v.InferOutput<typeof schema>;

const noJudgements = (): Judgements => ({ version: 2, causes: {}, assessments: {} });
/** Version 1 judged by other rules, so its games are judged again. */
const judgementsFormat = {
  version: 2,
  schema: v.union([schema, v.pipe(v.object({ version: v.literal(1) }), v.transform(noJudgements))]),
};

export type JudgedGame = Result & Omit<Assessment, 'steps'> & TimedGame & { readonly cause?: Cause };

export interface JudgeTools {
  readonly kept: KeptGames;
  readonly background: Background<typeof judgingJobs>;
}

/** Has the solver judge the kept games that it has not yet seen, and keeps what it says. */
export class Judge {
  readonly #judgements: Judgements;
  readonly #tools: JudgeTools;
  readonly #unpacked = new Map<string, TimedGame['steps']>();
  #asked: Asked | undefined;
  #isStopped = false;

  static async open(tools: JudgeTools): Promise<Judge> {
    return new Judge(tools, (await tools.kept.store.read('judgements', judgementsFormat)) ?? noJudgements());
  }

  private constructor(tools: JudgeTools, judgements: Judgements) {
    this.#tools = tools;
    this.#judgements = judgements;
  }

  /** By the id of the result. */
  get causes(): Readonly<Record<string, Cause>> {
    return this.#judgements.causes;
  }

  /** Those of the results that have been judged move by move. */
  judged(results: readonly Result[]): JudgedGame[] {
    return results.flatMap((result) => {
      const assessment = this.#judgements.assessments[result.id];
      if (!assessment) return [];
      const steps = this.#unpacked.get(result.id) ?? unpackSteps(assessment);
      this.#unpacked.set(result.id, steps);
      return { ...result, ...assessment, steps, needed: assessment.zini ?? result.bbbv, cause: this.causes[result.id] };
    });
  }

  /** Judges `whole` move by move, and then the last moves of the losses among `others`. Rejects if the solver fails. */
  async judge(
    whole: readonly Result[],
    others: readonly Result[] = [],
    onProgress: (done: number, total: number) => void = () => {},
  ): Promise<void> {
    const { kept, background } = this.#tools;
    const { causes, assessments } = this.#judgements;
    const wanted = new Set(whole.filter(canBeJudged).map(({ id }) => id));
    const losses = others.filter((result) => !result.won && canBeJudged(result)).map(({ id }) => id);
    const unassessed = [...wanted].filter((id) => !(id in assessments));
    const unexplained = losses.filter((id) => !(id in causes) && !wanted.has(id)).reverse();
    if (unassessed.length + unexplained.length === 0) return;
    const withMoves = await kept.archive.idsWithMoves();
    const inFull = unassessed.filter((id) => withMoves.has(id));
    const lastMove = unexplained.filter((id) => withMoves.has(id));
    const total = inFull.length + lastMove.length;

    let done = 0;
    let saved = 0;
    while (done < total && !this.#isStopped) {
      onProgress(done, total);
      const isWhole = inFull.length > 0;
      const batch = isWhole ? inFull.splice(0, BATCH.whole) : lastMove.splice(0, BATCH.lastMove);
      const games = await Promise.all(batch.map((id) => kept.archive.replay(id)));
      const asked = background.ask('judgeKept', [games, isWhole]);
      this.#asked = asked;
      const outcome = await asked.outcome;
      if (outcome?.failure) throw new Error(outcome.failure.message);
      if (!outcome) this.#isStopped = true;
      for (const [index, { cause, assessment }] of outcome?.answer.entries() ?? []) {
        if (cause) causes[batch[index]] = cause;
        if (assessment) assessments[batch[index]] = assessment;
      }
      done += batch.length;
      // The entry is written whole, so a long run writes it only ten times.
      if (done - saved < total / 10 && done < total && !this.#isStopped) continue;
      saved = done;
      for (const id of Object.keys(assessments).slice(0, -KEPT_ASSESSMENTS))
        if (!wanted.has(id)) delete assessments[id];
      await kept.store.writeOrDrop('judgements', this.#judgements);
    }
  }

  stop(): void {
    this.#isStopped = true;
    this.#asked?.cancel();
  }
}
