import type { Coordinate } from '../../model/layout.ts';
import type { Move } from '../../model/ReadonlyModel.ts';

export type LessonName = 'numbers' | 'flags' | 'safeCells' | 'chords' | 'pattern';

interface Lesson {
  readonly name: LessonName;
  /** The move that it practises. */
  readonly move: Move['kind'];
  /** `.` is open and `#` closed; `*` is a hidden mine and `F` a flagged one. */
  readonly rows: readonly string[];
  /** The numbers that the lesson speaks of. */
  readonly clues: readonly Coordinate[];
}

/** The boards are of one size, so that nothing on the screen moves between them. */
// biome-ignore format: the rows are pictures
export const LESSONS: readonly Lesson[] = [
  {
    name: 'numbers',
    move: 'open',
    rows: ['...##',
           '...*#',
           '.....',
           '.....'],
    clues: [{ row: 2, column: 2 }],
  },
  {
    name: 'flags',
    move: 'mark',
    rows: ['**...',
           '.....',
           '.....',
           '...*#'],
    clues: [{ row: 1, column: 0 }, { row: 3, column: 2 }],
  },
  {
    name: 'safeCells',
    move: 'open',
    rows: ['####*',
           '#F...',
           '.....',
           '.....'],
    clues: [{ row: 1, column: 2 }],
  },
  {
    name: 'chords',
    move: 'chord',
    rows: ['##...',
           '#.F..',
           '##...',
           '#*...'],
    clues: [{ row: 1, column: 1 }],
  },
  {
    name: 'pattern',
    move: 'open',
    rows: ['#####',
           '#*#*#',
           '.....',
           '.....'],
    clues: [1, 2, 3].map((column) => ({ row: 2, column })),
  },
];
