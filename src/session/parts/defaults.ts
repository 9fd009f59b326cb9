/** What a page and Node both have, for a session that is handed nothing else. Only this file may name it. */
export const DEFAULTS = { now: () => performance.now(), today: () => Date.now(), random: () => Math.random() };

/** Ids need only differ, not be secret: `crypto.randomUUID` is missing on plain http, and slow to load in Node. */
export function newId(): string {
  return [Date.now(), Math.floor(Math.random() * 2 ** 52)].map((part) => part.toString(36)).join('-');
}

export function isoDate(time: number): string {
  return new Date(time).toISOString();
}
