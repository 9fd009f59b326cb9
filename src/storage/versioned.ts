/** Reads JSON that has a `version`, and checks it against a schema. */
import * as v from 'valibot';

/** Each is well above what the longest game needs. `containers` are arrays and objects; `keys` are different keys. */
const JSON_LIMITS = { depth: 32, containers: 1_200_000, commas: 4_000_000, keys: 1000, stringLength: 4_000_000 };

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

/**
 * `where` is the path to the first bad value, such as `moves.3.row`, and empty if the top level is bad.
 * `noBom` is for a backup in UTF-16 with no byte order mark.
 */
export type Unreadable =
  { readonly fault: 'notJson' | 'newer' | 'noBom' } | { readonly fault: 'damaged'; readonly where: string };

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

/**
 * Whether JSON is nested far deeper, or holds far more, than ours ever does. Ask before reading a file from outside:
 * `JSON.parse` can spend seconds and a gigabyte on 20 MB of `[` or of `{},`.
 */
export function isOversize(text: string): boolean {
  const keys = new Set<string>();
  let depth = 0;
  let containers = 0;
  let commas = 0;
  let lastString = '';
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') {
      const end = endOfString(text, index);
      lastString = text.slice(index, end);
      if (lastString.length > JSON_LIMITS.stringLength) return true;
      index = end;
    } else if (character === '[' || character === '{') {
      depth++;
      containers++;
      if (depth > JSON_LIMITS.depth || containers > JSON_LIMITS.containers) return true;
    } else if (character === ']' || character === '}') depth--;
    else if (character === ',') commas++;
    else if (character === ':') keys.add(lastString);
    if (commas > JSON_LIMITS.commas || keys.size > JSON_LIMITS.keys) return true;
  }
  return false;
}

/** The index of the quote that closes the string at `start`. */
function endOfString(text: string, start: number): number {
  let index = start + 1;
  while (index < text.length && text[index] !== '"') index += text[index] === '\\' ? 2 : 1;
  return index;
}

/** The FNV-1a hash, which is short and good enough to tell that a text has changed. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
