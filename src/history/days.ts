// biome-ignore-all lint/style/noRestrictedGlobals: this file converts the times that it is handed, and reads no clock
/** Calendar dates, written as `2027-01-31`. They are counted as whole days, so daylight saving time cannot skip one. */
const DAY_MS = 86_400_000;

/** How many minutes the player's clock is behind UTC at a moment. */
export function zoneAt(time: number): number {
  return new Date(time).getTimezoneOffset();
}

/** The date on the player's own calendar at a moment in milliseconds since 1970. */
export function dayAt(time: number): string {
  return new Date(time - zoneAt(time) * 60_000).toISOString().slice(0, 10);
}

/** The month there, as `2027-01`. Tuned, since every kept game is put into its month. */
export function monthAt(time: number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${date.getMonth() < 9 ? '0' : ''}${date.getMonth() + 1}`;
}

/** The moment at which the player's own clock shows a time such as `2027-01-31T20:39:46`. */
export function momentOf(wallTime: string): number {
  // Without a zone, a date and time is read as local.
  return Math.max(Date.parse(wallTime), 0);
}

/** That time, as a clock in UTC showed it at a moment. */
export function wallTimeInUtc(time: number): string {
  return new Date(time).toISOString().slice(0, 19);
}

/** The days since 1970. */
export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS;
}

export function formatDay(day: string, language: string, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }).format(Date.parse(day));
}

export function dayOfNumber(number: number): string {
  return new Date(number * DAY_MS).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && dayNumber(text) >= 0 && dayOfNumber(dayNumber(text)) === text;
}
