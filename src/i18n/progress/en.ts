import type { Cause } from '../../coach/causes.ts';
import type { Pattern } from '../../coach/patterns.ts';

/** Progress, drills and the pattern book, on the page and in the terminal. The patterns' names are in i18n/coach. */
const english = {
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

  drill: {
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
  },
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
};

export type ProgressWording = typeof english;
export default english;
