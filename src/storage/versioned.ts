/** Reads JSON that has a `version`, and checks it against a schema. */
import * as v from 'valibot';

const MAX_JSON_DEPTH = 32;

export const wholeNumber = v.custom<number>((value) => Number.isSafeInteger(value) && (value as number) >= 0);

/** Lets a schema use one of the model's checks, which throw. */
export function passes<Value>(check: (value: Value) => unknown, value: Value): boolean {
  try {
    check(value);
    return true;
  } catch {
    return false;
  }
}

/** The shape of something stored. When a format changes, its schema goes on reading every older version. */
export interface Format<Value> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
}

/** `where` is the path to the first bad value, such as `moves.3.row`, and empty if the top level is bad. */
export type Unreadable =
  { readonly fault: 'notJson' | 'newer' } | { readonly fault: 'damaged'; readonly where: string };

/** Checks JSON text against a format. */
export function readVersioned<Value>(text: string, { version, schema }: Format<Value>): { value: Value } | Unreadable {
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    return { fault: 'notJson' };
  }
  if (typeof data?.version === 'number' && data.version > version) return { fault: 'newer' };
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success ? { value: parsed.output } : { fault: 'damaged', where: v.getDotPath(parsed.issues[0]) ?? '' };
}

/** Whether JSON is nested far deeper than ours ever is. `JSON.parse` can spend seconds and a gigabyte on that. */
export function isTooDeep(text: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < text.length && depth <= MAX_JSON_DEPTH; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) {
      if (character === '\\') index++;
    } else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > MAX_JSON_DEPTH;
}

/** The FNV-1a hash, which is short and good enough to tell that a text has changed. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
