import { plausibleTime, timeOf } from '../history/days.ts';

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
