import * as v from 'valibot';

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

/** `where` is the path to the first bad value, such as `moves.3.row`, and empty when the whole is bad. */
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

/** FNV-1a: short, and enough to tell that a text has changed. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
