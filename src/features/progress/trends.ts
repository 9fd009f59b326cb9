/** How a player's figures on one board move over time. */
import { efficiencyOf, speedOf } from '../../history/figures.ts';
import type { Result } from '../../history/results.ts';
import { median } from '../../history/statistics.ts';

/** With fewer games than this, a trend would be noise. */
export const ENOUGH_GAMES = 10;
const LEAST_WINDOW = 20;
const MOST_POINTS = 40;
const WEEK = 7 * 86_400_000;

/** Of a run of games. The last three are medians over its wins, and absent if it has none. */
export interface Form {
  readonly games: number;
  readonly winRate?: number;
  readonly seconds?: number;
  readonly speed?: number;
  readonly efficiency?: number;
}

export interface Trend {
  /** How many games each point looks back over, where there are so many. */
  readonly window: number;
  /** Oldest first; none if there are too few games. `game` counts from 1, and `date` is that game's. */
  readonly points: readonly (Form & { readonly game: number; readonly date: number })[];
  /** The last seven days, and the seven before. */
  readonly thisWeek: Form;
  readonly lastWeek: Form;
}

/** Takes one board's results, oldest first. */
export function trendOf(results: readonly Result[], today: number): Trend {
  const stride = Math.ceil(results.length / MOST_POINTS);
  const window = Math.max(LEAST_WINDOW, stride);
  const points = [];
  for (let game = results.length; game >= ENOUGH_GAMES; game -= stride) {
    points.unshift({ game, date: results[game - 1].date, ...formOf(results.slice(Math.max(game - window, 0), game)) });
  }
  const week = (ago: number): Form =>
    formOf(results.filter(({ date }) => Math.floor(Math.max(today - date, 0) / WEEK) === ago));
  return { window, points, thisWeek: week(0), lastWeek: week(1) };
}

function formOf(results: readonly Result[]): Form {
  const wins = results.filter(({ won }) => won);
  // People keep the replays of their wins, so imports say nothing of a win rate.
  const played = results.filter(({ imported }) => !imported);
  return {
    games: results.length,
    winRate: played.length > 0 ? played.filter(({ won }) => won).length / played.length : undefined,
    seconds: median(wins.map(({ time }) => time / 1000)),
    speed: median(wins.map(speedOf)),
    efficiency: median(wins.map(efficiencyOf)),
  };
}
