// biome-ignore-all lint/style/noRestrictedGlobals: this file converts the times that it is handed, and reads no clock
/** Calendar dates, written as `2027-01-31`. They are counted as whole days, so no change of the clocks can skip one. */
const DAY = 86_400_000;

/** How many minutes the player's clock is behind UTC at a moment. */
export function zoneAt(time: number): number {
  return new Date(time).getTimezoneOffset();
}

/** The date on the player's own calendar at a moment in milliseconds since 1970. */
export function dayAt(time: number): string {
  return new Date(time - zoneAt(time) * 60_000).toISOString().slice(0, 10);
}

/** The days since 1970. */
export function dayNumber(day: string): number {
  return Date.parse(day) / DAY;
}

export function formatDay(day: string, language: string, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }).format(Date.parse(day));
}

/** Such as `2027-01-31T20:39:46`, in UTC. */
export function dayAndTime(time: number): string {
  return new Date(time).toISOString().slice(0, 19);
}

export function dayOfNumber(number: number): string {
  return new Date(number * DAY).toISOString().slice(0, 10);
}

/** From a year, a month from 1, a day, hours, minutes and seconds, taken as UTC. Undefined if that is no time of play. */
export function timeOf([year, month, day, ...clock]: readonly number[]): number | undefined {
  return month >= 1 && month <= 12 && day <= 31
    ? plausibleTime(Date.UTC(year, month - 1, day || 1, ...clock))
    : undefined;
}

/** Files have zeros, or rubbish, where a date was not set. */
export function plausibleTime(time: number): number | undefined {
  return time > Date.UTC(1989, 0) && time < Date.UTC(2200, 0) ? Math.round(time) : undefined;
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && dayNumber(text) >= 0 && dayOfNumber(dayNumber(text)) === text;
}
