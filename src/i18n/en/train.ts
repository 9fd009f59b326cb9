import type { Cause } from '../../coach/causes.ts';
import type { Impossibility } from '../../coach/impossibility.ts';
import type { Pattern } from '../../coach/patterns.ts';

/** The features that teach. */
export default {
  /** Each lesson has its task, a tip for after a mistake, and what to take away from it. */
  tutorial: {
    welcome: 'New to Minesweeper? Five tiny boards teach it in two minutes.',
    title: 'Learn to play',
    progress: (lesson: number, count: number): string => `Lesson ${lesson} of ${count}`,
    lessons: {
      numbers: {
        title: 'Numbers',
        task: 'A number counts the mines in the cells that touch it, corners included. The framed 1 gives away the only mine: open the other three closed cells.',
        tip: 'The framed 1 touches just one closed cell, so that is the mine.',
        done: 'Well done! Open every cell that has no mine, and you win.',
      },
      flags: {
        title: 'Flags',
        task: 'The framed 2 touches only two closed cells, so both are mines. Flag them, and the mine beside the framed 1.',
        tip: 'Flag only the closed cells that touch a framed number.',
        done: 'All three! A flag is your reminder, and keeps its cell from being opened by accident.',
      },
      safeCells: {
        title: 'Safe cells',
        task: 'The framed 1 already has its mine, under the flag, so its other neighbours are safe. Open them, then do the same for each 1 by the flag.',
        tip: 'A closed cell is safe if it touches a 1 that touches the flag.',
        done: 'That is most of the game: find a mine, then open what it makes safe.',
      },
      chords: {
        title: 'Chords',
        task: 'When a number has all its flags, one move opens the rest around it: a chord. Chord the framed 1, then flag the other mine and chord again.',
        tip: 'The other mine is by the 1 in the bottom row.',
        done: 'Much quicker! But a chord trusts your flags: with a wrong one, it opens a mine.',
      },
      pattern: {
        title: 'The 1-2-1 pattern',
        task: 'When 1-2-1 lies along closed cells, the mines face the 1s, and the cell that faces the 2 is safe. Use that to clear the board.',
        tip: 'The 2 needs two mines, and side by side they would be too many for a 1.',
        done: 'You are ready! Your first cell in a new game is always safe, and Hint helps when you are stuck.',
      },
    },
    mistakes: {
      mine: 'A mine! Here it does no harm.',
      safe: 'No mine there, so it needs no flag.',
      notFlag: 'This time open nothing: just place flags.',
      notChord: 'That cell is safe, but let a chord open it.',
      flagCount: 'That number still lacks a flag.',
    },
    mouse: {
      open: 'Click a cell to open it.',
      mark: 'Right-click a cell to flag it.',
      chord: 'Click the number itself to chord.',
    },
    touch: {
      open: 'Tap a cell to open it.',
      mark: 'Touch and hold a cell to flag it.',
      chord: 'Tap the number itself to chord.',
    },
    keys: (key: string): string => `Or move with the arrow keys, and press ${key}.`,
    clues: (places: string): string => `Framed: ${places}.`,
    again: 'Start over',
    skip: 'Skip',
    next: 'Next',
    play: 'Play',
  },

  /** The names of the patterns are in coach.ts. */
  progress: {
    title: 'Progress',
    none: 'Finish a few games, and your progress will show here.',
    board: 'Board',
    judging: (done: string, total: string): string => `Judging your games: ${done} of ${total}`,
    failed: (cause: string): string => `Some games could not be judged: ${cause}`,
    trends: 'Trends',
    tooFewGames: (count: string): string =>
      `Too few games to show a trend. Games on this board, practice aside: ${count}.`,
    window: (count: string): string =>
      `Each point is about the ${count} games up to it, practice aside. Time, speed and efficiency are medians of the wins.`,
    form: { games: 'Games', winRate: 'Win rate', seconds: 'Seconds', speed: '3BV/s', efficiency: 'Efficiency' },
    chart: (figure: string, first: string, last: string): string => `${figure}, from ${first} to ${last}.`,
    game: 'Game',
    asTable: 'Show as a table',
    byWeek: 'Week against week',
    weeks: { thisWeek: 'Last 7 days', lastWeek: '7 days before' },
    losses: 'Why you lose',
    noLosses: 'No loss on this board has been judged.',
    avoidable: (count: string, total: string): string => `Avoidable: ${count} of ${total}.`,
    causes: {
      skippedStart: 'Skipped the safe start',
      wrongFlag: 'Chord on a wrong flag',
      missedMine: 'Provable mine',
      needlessGuess: 'Needless guess',
      poorGuess: 'Poor guess',
      luck: 'Bad luck',
    } satisfies Record<Cause, string>,
    skills: 'Patterns',
    skillsFrom: (count: string): string => `From your latest games on all boards: ${count}.`,
    skillColumns: ['Pattern', 'Simplest way on', 'Missed', 'Median seconds'],
    plain: 'Two numbers, plain',
    topics: { reduced: 'Reduced patterns', guessing: 'Choosing a guess', flags: 'Spotting wrong flags' },
    guesses: (poor: string, forced: string): string => `Poor guesses: ${poor} of ${forced} forced ones.`,
    drilled: (right: string, answered: string): string => `Drills: ${right} right of ${answered}.`,
    tooFewToTell: 'Too few games to tell what you should practise.',
    sound: 'No weakness stands out.',
    weakness: (topic: string): string => `What holds you back most: ${topic}.`,
    practise: 'Practise this',
    practiseMixed: 'Practise a mixed round',
    csv: 'Export as CSV',
  },

  drills: {
    title: 'Drills',
    topic: 'Topic',
    mixed: 'Mixed',
    position: (number: number, count: number): string => `Position ${number} of ${count}`,
    sources: { due: 'You missed this one before.', own: 'From one of your games, turned.', generated: '', book: '' },
    tasks: {
      prove: 'Open a cell that you can prove safe, or flag one that you can prove is a mine.',
      guessing: 'No cell is certain. Open one of the safest.',
      flags: 'One flag is provably wrong. Take it off.',
    },
    outcomes: { right: 'Right.', lucky: 'Lucky, but not proven.', wrong: 'No.', shown: 'The answer:' },
    risk: (odds: string): string => `The chance of a mine there was ${odds}.`,
    comesBack: 'This one will come back.',
    giveUp: 'Show the answer',
    next: 'Next position',
    score: (right: number, count: number): string => `Round over: ${right} of ${count} right.`,
    again: 'Another round',
    commands: 'Answer as in "open 3 4" or "flag 3 4", by row and column. "skip" shows the answer; "quit" stops.',
    book: {
      title: 'Pattern book',
      tryIt: 'The board is live: play the move.',
      again: 'Set it up again',
      ideas: {
        'all-mines': 'A number needs all its closed neighbours.',
        'all-safe': 'A number has all its mines.',
        '1-1': 'The cells of one 1 lie within those of another.',
        '1-2': 'A 1 limits the cells that it shares with a 2.',
        overlap: 'Any other two numbers that share cells.',
        '1-2-1': 'These three, in a line along closed cells.',
        '1-2-2-1': 'These four, in a line along closed cells.',
        chain: 'A limit is handed on through three numbers or more.',
        count: 'The mines that are left decide it.',
        contradiction: 'Suppose the opposite, and follow it until it fails.',
      } satisfies Record<Pattern, string>,
    },
  },

  editor: {
    title: 'Position editor',
    brush: 'Brush',
    signs: { closed: 'Closed', flag: 'Flag', empty: 'Empty' },
    howTo: 'Pick a brush and paint, or type digits, # and F. A right click flags. You can also paste a board as text.',
    rows: 'Rows',
    columns: 'Columns',
    mines: 'Mines',
    unknown: 'unknown',
    openEdges: 'The board goes on at the',
    edges: { top: 'top', right: 'right', bottom: 'bottom', left: 'left' },
    undo: 'Undo',
    redo: 'Redo',
    clear: 'Clear',
    fromGame: 'From my game',
    play: 'Play from here',
    noGame:
      'No game can be made of this: it needs a mine, a safe cell left to open, and a position that can be counted.',
    copy: { label: 'Copy', link: 'Link', text: 'Text', picture: 'Picture' },
    copied: 'Copied.',
    notPosition: 'That is a whole board or a replay, not a position. Close the editor to open it.',
    nothingLeft: 'Nothing is left to open.',
    assumption: (density: string): string =>
      `The mine total is not known, so the chances are estimates that take ${density} of the cells to be mines. What is shown as certain is proven.`,
    impossible(found: Impossibility): string {
      switch (found.kind) {
        case 'noRoom':
          return `Impossible: the lit ${found.digit} has too few closed neighbours (${found.room}).`;
        case 'clash':
          return 'Impossible: the lit numbers cannot all be right. Any mines that satisfy the others give one of them too many or too few.';
        case 'overTotal':
          return `Impossible: the lit numbers need at least ${found.mines} mines, and the total is ${found.mineCount}.`;
        case 'underTotal':
          return `Impossible: the total is ${found.mineCount}, and the closed cells can hold only ${found.mines}.`;
        case 'missesTotal':
          return `Impossible: no way of satisfying the lit numbers comes to a total of ${found.mineCount}.`;
        case 'tangled':
          return 'Impossible: no layout of mines fits, and the position is too tangled to say where.';
      }
    },
  },
};
