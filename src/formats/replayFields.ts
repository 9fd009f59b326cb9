// biome-ignore-all lint/style/noRestrictedGlobals: Date only converts times here, and never reads the clock
/** The fields that several replay formats have: the player, the mode of play and the date. */
import type { SavedGame } from '../history/savedGame.ts';
import { FormatError } from './FormatError.ts';
import { excerpt } from './text.ts';

export type FileDate = Pick<SavedGame, 'date' | 'wallTime'>;
export type ReplayRules = Pick<SavedGame, 'kind' | 'mode'>;

const ARBITER_DEFAULT_NAME = 'Anonymous! Press F5 for Setup';
const ARBITER_STAMP = /(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d):(\d\d)/;
const ISO_STAMP = /(\d{4})[-/](\d\d?)[-/](\d\d?)[T ](\d\d?):(\d\d):(\d\d)(?:[.,](\d+))?(.*)/i;
/** `Z`, `UTC`, `+08:00`, `GMT-0330` and the like. */
const ZONE = /^ ?(?:Z|UTC|GMT|(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?)$/i;

export function playerName(text = ''): string | undefined {
  const name = text.trim();
  return name === '' || name === ARBITER_DEFAULT_NAME ? undefined : excerpt(name, 100);
}

/** EVF and RMV number their modes alike. Those above 10 change what a click does, so they are refused. */
export function readMode(number: number, offset: number): ReplayRules {
  if (number > 10) throw new FormatError('otherRules', { text: `mode ${number}`, offset });
  // In modes 6 to 10 the program moves mines during play, and the file has only their last places.
  if (number >= 6) return { kind: 'ordinary', mode: 'lucky' };
  if (number === 1) return { kind: 'ordinary', mode: 'upk' };
  if (number === 2) return { kind: 'ordinary', mode: 'cheat' };
  return { kind: number === 5 ? 'no-guess' : 'ordinary' };
}

/** Reads Arbiter's `31.12.2017.20:39:46`, or `2017-12-31T20:39:46` with or without a zone, or a count since 1970. */
export function readTimestamp(text = ''): FileDate {
  const arbiter = ARBITER_STAMP.exec(text);
  if (arbiter) {
    const [day, month, year, ...clock] = arbiter.slice(1).map(Number);
    return wallTimeOf([year, month, day, ...clock]);
  }
  const iso = ISO_STAMP.exec(text);
  if (iso) return readIsoStamp(iso);
  if (!/^\d+$/.test(text)) return {};
  // The count is in seconds, milliseconds or microseconds: only one of them gives a likely year.
  return [1000, 1, 0.001].map((scale) => instantOf(Number(text) * scale)).find(({ date }) => date) ?? {};
}

function readIsoStamp(match: RegExpExecArray): FileDate {
  const wall = wallTimeOf(match.slice(1, 7).map(Number));
  const [fraction = '0', rest] = match.slice(7);
  const zone = ZONE.exec(rest);
  if (!zone || !wall.date) return wall;
  const [, sign, hours = '0', minutes = '0'] = zone;
  const minutesAhead = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  return instantOf(wall.date + Number(`0.${fraction}`) * 1000 - minutesAhead * 60_000);
}

/** A wall time is written with no zone, and a true instant in UTC, ending in `Z`. */
export function writeTimestamp({ date, wallTime }: FileDate): string | undefined {
  return wallTime ?? (date ? new Date(date).toISOString() : undefined);
}

/**
 * Takes the year, the month (from 1), the day, hours, minutes and seconds that a clock showed. The `date` beside the
 * `wallTime` is that time taken as UTC, which is good enough to sort by.
 */
export function wallTimeOf([year, month, day, ...clock]: readonly number[]): FileDate {
  if (month < 1 || month > 12 || day > 31) return {};
  const { date } = instantOf(Date.UTC(year, month - 1, day || 1, ...clock));
  return date ? { date, wallTime: new Date(date).toISOString().slice(0, 19) } : {};
}

/** Takes milliseconds since 1970. Files have zeros, or rubbish, where a date was not set. */
export function instantOf(time: number): FileDate {
  return time > Date.UTC(1989, 0) && time < Date.UTC(2200, 0) ? { date: Math.round(time) } : {};
}
