/** The answers that a player has given in drills. Each round has a key of its own, so that two windows lose none. */
import * as v from 'valibot';
import { TOPICS } from '../../coach/patterns.ts';
import { LAYOUT_SIDE } from '../../model/settings.ts';
import type { CheckedStore } from '../../storage/CheckedStore.ts';
import { idSchema } from '../../storage/schemas.ts';
import { wholeNumber } from '../../storage/versioned.ts';

const picture = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[.#*FX@o]+$/), v.maxLength(LAYOUT_SIDE.max))),
  v.maxLength(LAYOUT_SIDE.max),
  v.check(
    (rows) => rows.every((line) => line.length === rows[0].length) && /[#Xo]/.test(`${rows}`) && /[*F]/.test(`${rows}`),
  ),
  v.readonly(),
);
const answer = v.object({
  topic: v.picklist(TOPICS),
  rows: picture,
  right: v.boolean(),
  date: wholeNumber,
  time: wholeNumber,
});
/** Version 2 added the topics of speed, and their signs. */
export const roundFormat = {
  version: 2,
  schema: v.object({ version: v.picklist([1, 2]), id: idSchema, answers: v.array(answer) }),
};

export type DrillAnswer = v.InferOutput<typeof answer>;
export type DrillRound = v.InferOutput<typeof roundFormat.schema>;

export async function readRounds(store: CheckedStore): Promise<DrillRound[]> {
  return [...(await store.readAll('drill/', roundFormat)).values()];
}

/** Stores a round, unless it is there already with as many answers. Resolves to whether it is now stored. */
export async function offerRound(store: CheckedStore, round: DrillRound): Promise<boolean> {
  const kept = await store.read(`drill/${round.id}`, roundFormat);
  return (kept?.answers.length ?? 0) >= round.answers.length || store.write(`drill/${round.id}`, round);
}

/** Of all rounds, the oldest first. */
export async function readAnswers(store: CheckedStore): Promise<DrillAnswer[]> {
  return (await readRounds(store)).flatMap((round) => round.answers).sort((a, b) => a.date - b.date);
}
