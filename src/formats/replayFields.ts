// biome-ignore-all lint/style/noRestrictedGlobals: Date only converts times here, and never reads the clock
/** The fields that several replay formats have: the player, the mode of play and the date. */
import type { SavedGame } from '../history/savedGame.ts';
import { FormatError } from './FormatError.ts';
import { excerpt } from './text.ts';

const ARBITER_DEFAULT_NAME = 'Anonymous! Press F5 for Setup';

export function playerName(text = ''): string | undefined {
  const name = text.trim();
  return name === '' || name === ARBITER_DEFAULT_NAME ? undefined : excerpt(name, 100);
}

/** EVF and RMV number their modes alike. Those above 10 change what a click does, so they are refused. */
export function readMode(number: number, offset: number): Pick<SavedGame, 'kind' | 'mode'> {
  if (number > 10) throw new FormatError('otherRules', { text: `mode ${number}`, offset });
  if (number === 1) return { kind: 'ordinary', mode: 'upk' };
  if (number === 2) return { kind: 'ordinary', mode: 'cheat' };
  return { kind: number >= 5 && number <= 8 ? 'no-guess' : 'ordinary' };
}

/** Reads Arbiter's `31.12.2017.20:39:46`, or `2017-12-31T20:39:46`, or a count since 1970. */
export function readTimestamp(text = ''): number | undefined {
  const arbiter = /(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d):(\d\d)/.exec(text)?.slice(1).map(Number);
  const iso = /(\d{4})[-/](\d\d?)[-/](\d\d?)[T ](\d\d?):(\d\d):(\d\d)/.exec(text)?.slice(1).map(Number);
  if (arbiter) {
    const [day, month, year, ...clock] = arbiter;
    return utcTime([year, month, day, ...clock]);
  }
  if (iso) return utcTime(iso);
  if (!/^\d+$/.test(text)) return undefined;
  // The count is in seconds, milliseconds or microseconds: only one of them gives a likely year.
  return [1000, 1, 0.001].map((scale) => plausibleTime(Number(text) * scale)).find(Boolean);
}

/** Such as `2027-01-31T20:39:46`, in UTC. */
export function writeTimestamp(time: number): string {
  return new Date(time).toISOString().slice(0, 19);
}

/** Takes the year, the month (from 1), the day, hours, minutes and seconds. Undefined for an implausible date. */
export function utcTime([year, month, day, ...clock]: readonly number[]): number | undefined {
  if (month < 1 || month > 12 || day > 31) return undefined;
  return plausibleTime(Date.UTC(year, month - 1, day || 1, ...clock));
}

/** Files have zeros, or rubbish, where a date was not set. */
export function plausibleTime(time: number): number | undefined {
  return time > Date.UTC(1989, 0) && time < Date.UTC(2200, 0) ? Math.round(time) : undefined;
}
