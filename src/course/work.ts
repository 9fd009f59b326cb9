/** A student's work as one file, which the page downloads and loads, and a teacher marks. */
import * as v from 'valibot';
import { decodeFile } from '../formats/encodings.ts';
import { readVersioned } from '../storage/versioned.ts';

const FORMAT = 'minesweeper-mvc-course';
const VERSION = 2;
/** The solutions of all the steps together are under 40,000 characters. */
const MAX_FILE_BYTES = 2 ** 22;

const schema = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  name: v.string(),
  /** By step, the files that were edited. For a step of questions, the choices tried, by the question's number. */
  steps: v.record(v.string(), v.record(v.string(), v.string())),
  /** The steps whose solution or last hint was shown before they passed. Version 1 did not note them. */
  sawAnswer: v.optional(v.array(v.string()), []),
});

export type Work = Pick<v.InferOutput<typeof schema>, 'name' | 'steps' | 'sawAnswer'>;

export function writeWork({ name, steps, sawAnswer }: Work): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, name, steps, sawAnswer }, null, 2);
}

/** Returns the work, or an error message for the student or teacher. */
export async function readWork(open: () => Promise<Blob>): Promise<Work | string> {
  let text: string;
  try {
    const file = await open();
    if (file.size > MAX_FILE_BYTES) return 'The file is too large to be work from this course.';
    text = decodeFile(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return 'The file cannot be read.';
  }
  const result = readVersioned(text, { version: VERSION, schema });
  if ('value' in result) return result.value;
  if (result.fault === 'newer') return 'The file is from a newer version of the course.';
  if (result.fault === 'damaged' && !['', 'format'].includes(result.where))
    return `The file is damaged at ${result.where}.`;
  return 'The file is not work from this course, or has been cut short.';
}
