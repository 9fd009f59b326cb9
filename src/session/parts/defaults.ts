/** The clocks and the randomness that code is handed. */
export interface Clocks {
  /** Milliseconds from a monotonic clock. */
  now(): number;
  /** Milliseconds since 1970. */
  today(): number;
  random(): number;
}

/** The real ones, which a page and Node both have. Outside the views, only this file may use them. */
export const DEFAULTS: Clocks = { now: () => performance.now(), today: () => Date.now(), random: () => Math.random() };

/** Ids need only differ, not be secret, and `crypto.randomUUID` is missing on plain http. */
export function newId(): string {
  return [Date.now(), Math.floor(Math.random() * 2 ** 52)].map((part) => part.toString(36)).join('-');
}

export function isoDate(time: number): string {
  return new Date(time).toISOString();
}
