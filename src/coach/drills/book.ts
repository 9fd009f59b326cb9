import { PATTERNS, type Pattern } from '../patterns.ts';
import type { Picture } from './picture.ts';
import { type Puzzle, puzzleOf } from './round.ts';

/** Small boards, on each of which its pattern is the simplest way on. */
const BOOK: Record<Pattern, Picture> = {
  'all-mines': ['.....', '.....', '..*##', '..###', '..#*#'],
  'all-safe': ['.....', '.....', '*#F#*', '#*##*'],
  '1-1': ['.....', '.....', '*##*#', '##*##'],
  '1-2': ['*.....', '#.....', '*.....', '#....*', '###**#'],
  overlap: ['....**', '.....#', '.....#', '.....*', '....**'],
  '1-2-1': ['.....', '.....', '#*#*#', '*####'],
  '1-2-2-1': ['....', '....', '#**#', '*###'],
  chain: ['...*##', '....#*', '....*#', '*...##', '##*#**'],
  count: ['#....#', '*....*', '**#**#', '######'],
  contradiction: ['........', 'FFF...F.', '#..*#**#', '.*###*#*', '#.##**##'],
};

export function patternBook(): Puzzle[] {
  return PATTERNS.flatMap((topic) => puzzleOf({ topic, rows: BOOK[topic] }, 'book') ?? []);
}
