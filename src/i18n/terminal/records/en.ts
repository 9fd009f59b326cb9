import type { Statistics } from '../../../history/results.ts';
import { numbersIn } from '../../numbers.ts';

const { number, percent } = numbersIn('en');

/** The tables of best times and statistics. */
const english = {
  none: 'No game has been finished yet.',
  columns: ['Rank', 'Seconds', '3BV', '3BV/s', 'Date'],
  played: ({ played, won }: Statistics): string =>
    `Played: ${number(played)}   Won: ${number(won)} (${percent(won / played)})`,
  streaks: ({ currentStreak, bestStreak }: Statistics): string =>
    `Winning streak: ${currentStreak}   Longest: ${bestStreak}`,
  practice: ({ practice }: Statistics): string => `Practice games: ${number(practice)}`,
  cannotUse: (folder: string): string => `Cannot read or write the data folder ${folder}.`,
};

export type RecordsWording = typeof english;
export default english;
