/** Which of the kept games a page is about, and in which order. */

import type { Cause } from '../../coach/causes.ts';
import { dayAt, dayNumber, monthAt } from '../../history/days.ts';
import { efficiencyOf, speedOf } from '../../history/figures.ts';
import { type ImportDetails, levelOf, type Result } from '../../history/results.ts';
import { groupsOf } from '../../history/statistics.ts';
import type { Level } from '../../model/settings.ts';

/** The filters' names, in an address and as the command's options. */
export const FILTERS = [
  'level',
  'outcome',
  'cause',
  'style',
  'bbbv',
  'speed',
  'efficiency',
  'from',
  'to',
  'player',
  'source',
] as const;

export const SORTS = ['date', 'level', 'outcome', 'cause', 'seconds', 'bbbv', 'speed', 'efficiency', 'style'] as const;

/** Every part is optional. */
export interface GameFilter {
  readonly level?: Level | 'custom';
  readonly outcome?: 'won' | 'lost';
  readonly cause?: Cause;
  readonly style?: 'flagless' | 'flagged';
  /** Ranges such as `100-130`, `100-` or `-130`. One number is that 3BV exactly, or the least speed or per cent. */
  readonly bbbv?: string;
  readonly speed?: string;
  readonly efficiency?: string;
  /** Dates such as `2027-01-31`, both included. */
  readonly from?: string;
  readonly to?: string;
  readonly player?: string;
  /** The batch or the name of an import, or `own` for the games that were played here. */
  readonly source?: string;
  readonly sort?: (typeof SORTS)[number];
  /** Otherwise the newest, the quickest or the best come first. */
  readonly reversed?: boolean;
}

export interface Sources {
  /** Those with a game, such as `2027-01`, the latest first. */
  readonly months: readonly string[];
  readonly players: readonly string[];
  readonly batches: readonly (Pick<ImportDetails, 'batch' | 'source' | 'theirs'> & { readonly count: number })[];
}

/** Undefined for a text that is no range. It may be typed with a decimal comma, a long dash or full-width digits. */
export function rangeOf(text: string, isExact = false): { least: number; most: number } | undefined {
  const plain = text.normalize('NFKC').replaceAll(',', '.').replace(/[\s%]/g, '');
  const [, least, dash, most] = plain.match(/^(\d+(?:\.\d+)?)?(?:([-–—~〜])(\d+(?:\.\d+)?)?)?$/) ?? [];
  if (!least && !most) return undefined;
  return { least: Number(least ?? 0), most: Number(most ?? (isExact && !dash ? least : Infinity)) };
}

export function filtered(results: readonly Result[], causes: Record<string, Cause>, filter: GameFilter): Result[] {
  const { level, outcome, cause, style, from, to, player, source } = filter;
  const bbbv = rangeOf(filter.bbbv ?? '', true);
  const speed = rangeOf(filter.speed ?? '');
  const efficiency = rangeOf(filter.efficiency ?? '');
  const isIn = (range: typeof bbbv, value = Number.NaN): boolean =>
    !range || (value >= range.least && value <= range.most);
  const isInTime = (day: number): boolean => !(from && day < dayNumber(from)) && !(to && day > dayNumber(to));
  return results.filter(
    (game) =>
      (!level || (levelOf(game) ?? 'custom') === level) &&
      (!outcome || game.won === (outcome === 'won')) &&
      (!cause || causes[game.id] === cause) &&
      (!style || game.flagless === (style === 'flagless')) &&
      isIn(bbbv, game.bbbv) &&
      isIn(speed, speedOf(game)) &&
      isIn(efficiency, 100 * (efficiencyOf(game) ?? Number.NaN)) &&
      (!player || game.imported?.player === player) &&
      (!source || (game.imported?.batch ?? 'own') === source || game.imported?.source === source) &&
      (!(from || to) || isInTime(dayNumber(dayAt(game.date)))),
  );
}

/** Progress is about the player's own games, unless the filter asks for someone else's by name or by source. */
export function ownGames(results: Result[], { player, source }: GameFilter = {}): Result[] {
  return player || source ? results : results.filter(({ imported }) => !imported?.theirs);
}

/** Takes them oldest first. Among equals the newest comes first. */
export function sorted(
  results: readonly Result[],
  causes: Record<string, Cause>,
  { sort = 'date', reversed }: GameFilter,
): Result[] {
  // A lost game's time and speed are no achievement, so it goes after the wins.
  const ofWin = (game: Result, value = Infinity): number => (game.won ? value : Infinity);
  const keys = {
    date: (game: Result) => -game.date,
    level: (game: Result) => game.rowCount * game.columnCount + game.mineCount / 1e5,
    outcome: (game: Result) => Number(!game.won),
    cause: (game: Result) => causes[game.id] ?? '~',
    seconds: (game: Result) => ofWin(game, game.time),
    bbbv: (game: Result) => -game.bbbv,
    style: (game: Result) => Number(!game.flagless),
    speed: (game: Result) => ofWin(game, -(speedOf(game) ?? 0)),
    efficiency: (game: Result) => ofWin(game, -(efficiencyOf(game) ?? 0)),
  };
  const keyed = results.map((game) => ({ game, key: keys[sort](game) })).reverse();
  keyed.sort((a, b) => (Number(a.key > b.key) - Number(a.key < b.key)) * (reversed ? -1 : 1));
  return keyed.map(({ game }) => game);
}

export function sourcesOf(results: readonly Result[]): Sources {
  const players = new Set<string>();
  const batches = groupsOf(
    results.filter(({ imported }) => imported),
    ({ imported }) => imported?.batch,
  ).map((games) => {
    const { batch, source, theirs } = games[games.length - 1].imported as ImportDetails;
    return { batch, source, theirs, count: games.length };
  });
  for (const { imported } of results) if (imported?.player) players.add(imported.player);
  const months = new Set(results.map(({ date }) => monthAt(date)));
  return { months: [...months].sort().reverse(), players: [...players].sort(), batches };
}
