/** A student's work as one file, which the page downloads and loads, and a teacher marks. */
import * as v from 'valibot';
import { readVersioned } from '../storage/versioned.ts';

const FORMAT = 'minesweeper-mvc-course';
/** The solutions of all the steps together are under 30,000 characters. */
const MAX_CHARACTERS = 1e6;
/** No more of a file is read, since a character takes at most four bytes. */
export const MAX_FILE_BYTES = 2 ** 22;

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

/** Returns the work, or an error message for the student or teacher. */
export function readWork(text: string): Work | string {
  if (text.length > MAX_CHARACTERS) return 'The file is too large to be work from this course.';
  const result = readVersioned(text.replace(/^\uFEFF/, ''), { version: 1, schema });
  if ('value' in result) return result.value;
  if (result.fault === 'newer') return 'The file is from a newer version of the course.';
  if (result.fault === 'damaged' && !['', 'format'].includes(result.where))
    return `The file is damaged at ${result.where}.`;
  return 'The file is not work from this course, or has been cut short.';
}
