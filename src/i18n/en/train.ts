import type { Cause } from '../../coach/causes.ts';
import type { Pattern } from '../../coach/patterns.ts';
import type { Terms } from '../language.ts';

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
    invitation: 'Five tiny boards teach the game in two minutes.',
  },

  /** The names of the patterns are in coach.ts. */
  progress: {
    none: 'Play ten games, or import your replays, and the coach will say what holds you back.',
    judging: (done: string, total: string): string => `Judging your games: ${done} of ${total}`,
    failed: (cause: string): string => `Some games could not be judged: ${cause}`,
    trends: 'Trends',
    tooFewGames: (count: string): string =>
      `Too few games to show a trend. Games on this board, practice aside: ${count}.`,
    window: (count: string): string => `Each point covers ${count} games. Practice is not counted.`,
    form: { games: 'Games', winRate: 'Win rate', seconds: 'Seconds', speed: '3BV/s', efficiency: 'Efficiency' },
    byWeek: 'Week against week',
    weeks: { thisWeek: 'Last 7 days', lastWeek: '7 days before' },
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
    skillColumns: ['Pattern', 'Used', 'Missed', 'Median s', 'Extra s a game'],
    plain: 'Two numbers, plain',
    guesses: (poor: string, forced: string): string => `Poor guesses: ${poor} of ${forced} forced ones.`,
    drilled: (right: string, answered: string): string => `Drills: ${right} right of ${answered}.`,
    weakness: 'Your coach: what holds you back',
    practise: 'Drill this',
    practiseMixed: 'Drill a mixed round',
    empty: 'Your coach needs games to read',
    invitation: {
      finding: (topic: string): string => `Last finding: work on “${topic}”.`,
      title: 'Your coach',
      text: 'Finds what costs you wins and time, and gives you practice for it.',
      open: 'See what holds you back',
    },
    period: 'Period',
    latest: 'Latest games',
    practiseDue: 'Drill those that are due',
    due: (count: string): string => `Positions that you missed, due again today: ${count}.`,
    noneDue: 'Nothing is due today. A round is ten quick puzzles, from your own games where possible.',
    chooseTopic: 'Choose a topic',
    budget: (seconds: string, games: string): string => `A win takes ${seconds} s, the mean of the latest ${games}.`,
    noWins: (board: string): string => `Win a game on ${board}, and its seconds are shared out here.`,
    readingOf: (pattern: string, seconds: string, uses: string): string =>
      `${pattern}: ${seconds} s, ${uses} times a game`,
    moments: 'The costliest moments, in seconds',
    change: 'What would change the result',
    compare: {
      fastest: 'Fastest quarter',
      rest: 'The rest',
      quarter: (seconds: string, part: string, saving: string): string =>
        `On similar boards, your fastest quarter is ${seconds} s quicker. The largest difference: ${part}, ${saving} s.`,
      fasterMonth: (seconds: string, part: string, saving: string): string =>
        `On similar boards, your latest month is ${seconds} s quicker. The largest gain: ${part}, ${saving} s.`,
      slowerMonth: (seconds: string, part: string, saving: string): string =>
        `On similar boards, your latest month is ${seconds} s slower. The largest loss: ${part}, ${saving} s.`,
    },
    target: {
      label: 'Target time, in seconds',
      needsSeconds: 'Give a time in seconds, above zero.',
      reached: (seconds: string): string => `Your mean, ${seconds} s, is there already.`,
      route: (from: string, to: string, seconds: string, part: string): string =>
        `${from} s to ${to} s: ${seconds} s of it is ${part}.`,
      part: (part: string, seconds: string): string => `${part} (${seconds} s)`,
      rest: (parts: string): string => `The rest is ${parts}.`,
    },
    lost: {
      title: 'Games lost',
      none: 'No game has been judged yet.',
      summary: (losses: string, games: string, avoidable: string): string =>
        `You lost ${losses} of your latest ${games} games, ${avoidable} of them avoidably.`,
      onlyWins: (games: string): string =>
        `Your latest ${games} games are all wins, opening guesses aside, so these risks happened to pay.`,
      unit: 'Each figure is the losses to expect from it in 100 games.',
      price: (games: string): string => `${games} in 100`,
      extraRisk: (risk: string): string => `+${risk} risk`,
      luck: 'The guesses that no better play would have avoided.',
      allBoards: 'On all boards.',
      unprovenFlags: 'Chord on unproven flags',
    },
    diagnosis: {
      mistakes: {
        missedMine: (pattern: string): string => `You open mines that “${pattern}” would have shown.`,
        needlessGuess: (pattern: string): string => `You guess while “${pattern}” shows a safe cell.`,
        wrongFlag: (pattern: string): string => `You misread “${pattern}”, and chord on the wrong flag.`,
        unprovenFlag: (_pattern: string): string => `You chord on flags that are not proven.`,
        poorGuess: (_pattern: string): string => `When you must guess, you choose riskier cells than you need.`,
        skippedStart: (_pattern: string): string => `You start away from the marked safe cell.`,
      },
      gamesPrice: (games: string): string => `Of a hundred games, that costs you about ${games}.`,
      mistakeEvidence: (times: string, games: string, avoidable: string): string =>
        `It happened ${times} times in your latest ${games} games, of which ${avoidable} were lost avoidably.`,
      speed: {
        efficiency: 'To get faster, work on skipping extra clicks.',
        travel: 'To get faster, work on travel: moving the pointer between cells.',
        pauses: 'To get faster, work on your pauses before easy moves.',
      },
      speedPrice: (seconds: string, total: string, saving: string): string =>
        `That is ${seconds} s of a ${total} s win, and your own fastest games spend ${saving} s less on it.`,
      speedEvidence: (games: string, board: string): string =>
        `From your latest ${games} wins on ${board}, compared with the fastest quarter of them on similar boards.`,
      pattern: (pattern: string): string => `“${pattern}” takes you longer than your other patterns.`,
      patternPrice: (seconds: string): string => `That costs you ${seconds} s a game.`,
      patternEvidence: (seconds: string, others: string, uses: string): string =>
        `Over ${uses} uses it added ${seconds} s to a move, where the others add ${others} s.`,
      thin: 'There is too little evidence to say yet.',
      fewGames: (count: string): string => `Finish about ${count} more games, and look again.`,
      fewMistakes: 'No mistake costs you many games, and it is too early to judge your speed.',
      fewWins: (needed: string, board: string, wins: string): string =>
        `That takes ${needed} wins on ${board}, and you have ${wins}.`,
      nothing: 'No weakness stands out.',
      nothingEvidence: (games: string): string =>
        `In your latest ${games} games few losses were avoidable, and the fastest wins were played much like the rest.`,
    },
    effects: {
      tooEarly: (topic: string, games: string): string =>
        `${topic}: drilled. Games still to play before its effect can be told: ${games}.`,
      shrunk: (topic: string): string => `${topic} has shrunk in real games since you drilled it.`,
      notShrunk: (topic: string): string => `${topic} has not yet shrunk in real games.`,
      games: (before: string, since: string): string => `Games lost in a hundred: ${before} before, ${since} since.`,
      seconds: (before: string, since: string): string => `Seconds a game: ${before} before, ${since} since.`,
    },
  },

  drills: {
    title: 'Drills',
    topic: 'Topic',
    mixed: 'Mixed',
    position: (number: number, count: number): string => `Position ${number} of ${count}`,
    sources: { due: 'You missed this one before.', own: 'From one of your games, turned.', generated: '', book: '' },
    tasks: {
      guessing: 'No cell is certain. Open one of the safest.',
      flags: 'One flag is provably wrong. Take it off.',
      pattern: (pattern: string): string => `Find “${pattern}”, and open or flag a cell that it decides.`,
      travel: 'Your last move was at the framed cell. Open the nearest cell that is provably safe.',
      pauses: 'As quickly as you can, open or flag any cell that you can prove.',
      efficiency: (par: string, clicks: string): string =>
        `Open all the dotted cells with flags and chords. Clicks: ${clicks} of ${par}.`,
    },
    outcomes: {
      right: 'Right.',
      lucky: 'Lucky, but not proven.',
      wrong: 'No.',
      shown: 'The answer:',
      other: 'Proven, but not what was asked for.',
      tooMany: 'That takes too many clicks.',
    },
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
        'all-mines': 'If a number equals its closed neighbours, they are all mines.',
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
      invitation: 'Each pattern on a small live board, step by step.',
    },
    topics: {
      reduced: 'Reduced patterns',
      guessing: 'Choosing a guess',
      flags: 'Spotting wrong flags',
      efficiency: 'Fewest clicks',
      travel: 'The nearest move',
      pauses: 'Finding a move',
    },
    rightIn: (seconds: string): string => `Right, in ${seconds} s.`,
    route: (flags: string, chords: string, opens: string): string =>
      `The shortest way is on the board. Flags: ${flags}. Chords, on the framed numbers: ${chords}. Single opens: ${opens}.`,
    firstTime: (seconds: string): string => `Your median was ${seconds} s, the time to beat next round.`,
    time: (seconds: string, usual: string): string =>
      `Your median was ${seconds} s, against ${usual} s in earlier rounds.`,
    keys: {
      asked: { Space: 'open', F: 'flag', S: 'show the answer', Q: 'quit' } as Terms,
      answered: { Space: 'next', M: 'more text', Q: 'quit' } as Terms,
    },
    reduce: 'Take the flagged mines off each number first.',
    howToFlag: 'Touch and hold a cell to flag it.',
  },

  seconds: {
    title: 'Seconds spent',
    total: 'In all',
    guesses: 'Guesses',
    parts: {
      clicking: 'Needed clicks',
      extraClicks: 'Extra clicks',
      travel: 'Travel',
      reading: 'Reading',
      pauses: 'Pauses',
    },
    inSentence: {
      clicking: 'quicker clicks',
      extraClicks: 'extra clicks',
      travel: 'travel',
      reading: 'reading',
      pauses: 'pauses',
    },
    meanings: {
      clicking: 'The clicks that the board needs, at your pace on cells that touch.',
      extraClicks: 'Clicks that you could have skipped.',
      travel: 'Time spent moving the pointer between cells.',
      reading: 'The extra time before a move that takes two numbers or more, or a guess.',
      pauses: 'Hesitation before easy moves, which one number shows.',
    },
  },
};
