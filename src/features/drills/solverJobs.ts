import { type Diagram, transformDiagram } from '../../coach/diagram.ts';
import { PATTERNS, type Pattern, type Topic } from '../../coach/patterns.ts';
import { seededRandom } from '../../solver/seededRandom.ts';
import { exercisesAt, generateExercise, type OwnMoment } from './exercises.ts';
import { canBePassedBlind, type Exercise, type Solution, solve } from './solution.ts';

export const drillJobs = { makeRound, patternBook };

const ROUND_LENGTH = 10;

export interface RoundRequest {
  /** Missed exercises that are due to be asked again. */
  readonly due: readonly Exercise[];
  /** The player's mistakes, and then their hesitations. */
  readonly moments: readonly OwnMoment[];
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

function makeRound({ due, moments, seen, topics, seed }: RoundRequest): Puzzle[] {
  const random = seededRandom(seed);
  const taken = new Set(seen);
  const round: Puzzle[] = [];
  // A mistake of the player's own is worth asking even where luck could answer it, but only one such in a round.
  let hasGuessable = false;

  /** Returns whether the exercise is sound, and so no other need be tried in its place. */
  function offer(exercise: Exercise, source: Puzzle['source']): boolean {
    if (round.length === ROUND_LENGTH || (source !== 'due' && taken.has(exercise.rows.join()))) return true;
    const puzzle = puzzleOf(exercise, source, 1 + Math.floor(random() * 3) + (random() < 0.5 ? 4 : 0));
    if (!puzzle) return false;
    if (source === 'own' && canBePassedBlind({ ...puzzle, rows: puzzle.shown }, puzzle)) {
      if (hasGuessable) return false;
      hasGuessable = true;
    }
    taken.add(exercise.rows.join());
    round.push(puzzle);
    return true;
  }

  for (const exercise of due) offer(exercise, 'due');
  for (const moment of moments) {
    // A moment is cut the same way each time, so that it is known again once it has been answered.
    const cutAt = seededRandom(moment.game.elapsed + (moment.move ?? 0));
    if (round.length < ROUND_LENGTH) exercisesAt(moment, cutAt).some((exercise) => offer(exercise, 'own'));
  }
  while (round.length < ROUND_LENGTH)
    offer(generateExercise(topics[round.length % topics.length], random), 'generated');
  return round;
}

/** Small boards, on each of which its pattern is the simplest next move. */
export const BOOK: Record<Pattern, Diagram> = {
  'all-mines': ['.....', '.....', '..*..', '.....', '...*#'],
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
