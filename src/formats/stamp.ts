// biome-ignore-all lint/style/noRestrictedGlobals: Date only converts here, and is never asked the time
/** The dates in replay files. */

/** The time in a replay's stamp: Arbiter's `31.12.2017.20:39:46`, `2017-12-31T20:39:46`, or a count since 1970. */
export function readStamp(text = ''): number | undefined {
  const arbiter = /(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d):(\d\d)/.exec(text)?.slice(1).map(Number);
  const iso = /(\d{4})[-/](\d\d?)[-/](\d\d?)[T ](\d\d?):(\d\d):(\d\d)/.exec(text)?.slice(1).map(Number);
  if (arbiter) return timeOf([arbiter[2], arbiter[1], arbiter[0], ...arbiter.slice(3)]);
  if (iso) return timeOf(iso);
  // In seconds, milliseconds or microseconds: only one of them gives a likely year.
  return /^\d+$/.test(text)
    ? [1000, 1, 0.001].map((scale) => plausibleTime(Number(text) * scale)).find(Boolean)
    : undefined;
}

/** Such as `2027-01-31T20:39:46`, in UTC. */
export function writeStamp(time: number): string {
  return new Date(time).toISOString().slice(0, 19);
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
