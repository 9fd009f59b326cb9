/**
 * What the coach has found in the kept games, by result id. All of it can be worked out again from their moves, so it
 * is one entry, which is quick to read; is in no backup; and loses nothing if two windows write it at once.
 */
import * as v from 'valibot';
import { CAUSES } from '../coach/causes.ts';
import { PATTERNS } from '../coach/patterns.ts';
import { wholeNumber } from './versioned.ts';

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

export const judgementsFormat = { version: 1, schema };
export type Judgements = v.InferOutput<typeof schema>;
