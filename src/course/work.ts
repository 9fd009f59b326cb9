/** A student's work as one file, which the page downloads and loads, and a teacher marks. */
import * as v from 'valibot';
import { readVersioned } from '../storage/versioned.ts';

const FORMAT = 'minesweeper-mvc-course';
/** Far more than the whole course. */
const MOST_CHARACTERS = 1e6;

const schema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(1),
  name: v.string(),
  /** The files that were edited, by step and by name. */
  steps: v.record(v.string(), v.record(v.string(), v.string())),
});

export type Work = Pick<v.InferOutput<typeof schema>, 'name' | 'steps'>;

export function writeWork({ name, steps }: Work): string {
  return JSON.stringify({ format: FORMAT, version: 1, name, steps }, null, 2);
}

/** Gives the work, or a sentence that says why the text is none. */
export function readWork(text: string): Work | string {
  if (text.length > MOST_CHARACTERS) return 'The file is too large to be work from this course.';
  const reading = readVersioned(text.replace(/^\uFEFF/, ''), { version: 1, schema });
  if ('value' in reading) return reading.value;
  if (reading.fault === 'newer') return 'The file is from a newer version of the course.';
  if (reading.fault === 'damaged' && !['', 'format'].includes(reading.where))
    return `The file is damaged at ${reading.where}.`;
  return 'The file is not work from this course, or has been cut short.';
}
