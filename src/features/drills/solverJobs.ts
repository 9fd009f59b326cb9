import { type Diagram, transformDiagram } from '../../coach/diagram.ts';
import { PATTERNS, type Pattern, type Topic } from '../../coach/patterns.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { seededRandom } from '../../solver/seededRandom.ts';
import { type Exercise, exerciseAt, generateExercise, type Solution, solve } from './exercises.ts';

export const drillJobs = { makeRound, patternBook };

const ROUND_LENGTH = 10;

export interface PastMistake {
  readonly game: SavedGame;
  readonly moveIndex: number;
  readonly topic: Topic;
}

export interface RoundRequest {
  /** Missed exercises that are due to be asked again. */
  readonly due: readonly Exercise[];
  readonly mistakes: readonly PastMistake[];
  /** The pictures, joined, of the exercises that have been answered. */
  readonly seen: readonly string[];
  /** Taken in turn to fill the round. */
  readonly topics: readonly Topic[];
  readonly seed: number;
}

export interface Puzzle extends Exercise, Solution {
  readonly source: 'due' | 'own' | 'generated' | 'book';
  /** The rows as they are shown, and as the solution has them. Turned, so that no answer is learnt by its place. */
  readonly shown: Diagram;
}

function puzzleOf(exercise: Exercise, source: Puzzle['source'], way = 0): Puzzle | undefined {
  const shown = transformDiagram(exercise.rows, way);
  const solution = solve({ ...exercise, rows: shown });
  return solution && { ...exercise, ...solution, source, shown };
}

function makeRound({ due, mistakes, seen, topics, seed }: RoundRequest): Puzzle[] {
  const random = seededRandom(seed);
  const taken = new Set(seen);
  const round: Puzzle[] = [];
  function add(exercise: Exercise, source: Puzzle['source']): void {
    if (round.length === ROUND_LENGTH || (source !== 'due' && taken.has(exercise.rows.join()))) return;
    taken.add(exercise.rows.join());
    const puzzle = puzzleOf(exercise, source, 1 + Math.floor(random() * 3) + (random() < 0.5 ? 4 : 0));
    if (puzzle) round.push(puzzle);
  }
  for (const exercise of due) add(exercise, 'due');
  for (const { game, moveIndex, topic } of mistakes)
    if (round.length < ROUND_LENGTH) add(exerciseAt(game, moveIndex, topic), 'own');
  while (round.length < ROUND_LENGTH) add(generateExercise(topics[round.length % topics.length], random), 'generated');
  return round;
}

/** Small boards, on each of which its pattern is the simplest next move. */
const BOOK: Record<Pattern, Diagram> = {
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
