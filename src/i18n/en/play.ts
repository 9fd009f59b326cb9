import type { GameSettings } from '../../model/settings.ts';
import { numbersIn } from '../numbers.ts';

const { plural } = numbersIn('en');
const mines = (count: number): string => plural(count, { one: '# mine', other: '# mines' });

/** The window of the full game, and the features of a game in progress. */
export default {
  /** The label of each command, in the menus, on the buttons and in the list of keys. */
  commands: {
    newGame: 'New game',
    pause: 'Pause',
    larger: 'Larger cells',
    smaller: 'Smaller cells',
    tutorial: 'Learn to play',
    hint: 'Hint',
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    expert: 'Expert',
    retry: 'Retry this board',
    previous: 'Back to the previous game',
    unfinished: 'Unfinished games',
    custom: 'Custom…',
    daily: 'Daily board',
    records: 'Records and statistics',
    progress: 'Progress',
    editor: 'Set up a position',
    library: 'Library of games',
    drills: 'Drills',
    book: 'Pattern book',
    open: 'Open…',
    saveAs: 'Save as…',
    copyLink: 'Copy a link to this board',
    cascade: 'Cascade, the colour puzzle',
    questionMarks: 'Question marks',
    safeNeighbours: 'First click opens an area',
    easyChording: 'Easy chording',
    noGuess: 'No-guess boards',
    fit: 'Fit cells to the window',
    rules: 'Rules and keys',
    odds: 'Probabilities',
    watchSolver: 'Watch the solver play',
    learn: 'The MVC course',
    lab: 'The MVC lab',
    classic: 'The classic page',
    neighbours: 'Speak the neighbours (screen readers)',
    jump: 'Go to the next unfinished number',
    menus: 'Go to the menus',
    options: 'All options',
  },

  window: {
    title: 'Minesweeper',
    menus: { game: 'Game', options: 'Options', help: 'Help' },
    tabs: { label: 'Level', custom: 'Custom', daily: 'Daily', noGuess: 'No guessing' },
    time: 'Time',
    faceTip: 'New game. Right-click for custom settings.',
    flagMode: 'Flag mode',
    dig: 'Dig',
    flag: 'Flag',
    paused: 'Paused',
    resume: 'Resume',
    close: 'Close',
    cancel: 'Cancel',
    custom: { title: 'Custom board', note: 'Leave the mines blank for the usual density.' },
    fromNextGame: 'This takes effect with the next new game.',
    solverStopped: 'The solver did not answer. If that goes on, reload; your game is kept.',
    cannotLoadLanguage: 'That language could not be loaded. Check the connection and reload; your game is kept.',
    spoken: {
      board: ({ rowCount, columnCount, mineCount }: Required<GameSettings>): string =>
        `New game: ${rowCount} by ${columnCount}, ${mines(mineCount)}`,
      openedOne: (digit: number): string => `Opened 1 cell: ${digit || 'empty'}`,
      openedMany: (count: number): string => plural(count, { one: 'Opened # cell', other: 'Opened # cells' }),
      marked: (look: string, minesLeft: number): string => `Now ${look}. ${mines(minesLeft)} left`,
    },
    around: {
      /** Row by row, with the cell itself in the middle. */
      directions: ['up left', 'up', 'up right', 'left', '', 'right', 'down left', 'down', 'down right'],
      nothingUnfinished: 'No number is unfinished',
      onlyUnfinished: 'This is the only unfinished number',
    },
  },

  /** What boards and games are called. */
  names: {
    size: ({ rowCount, columnCount, mineCount }: Required<GameSettings>): string =>
      `${rowCount}×${columnCount}, ${mines(mineCount)}`,
    noGuess: 'no-guess',
    practice: 'practice',
    challenge: 'Challenge',
    daily: 'Daily',
  },

  figures: {
    seconds: 'Seconds',
    bbbv: '3BV',
    speed: '3BV/s',
    clicks: 'Clicks',
    efficiency: 'Efficiency',
    secondsUnit: 's',
  },

  meanings: {
    bbbv: 'The fewest left clicks that clear the board: the higher, the more work it is.',
    speed: 'Your speed: the 3BV that you cleared, divided by your seconds.',
    efficiency: 'The 3BV that you cleared, divided by all your clicks; chords can take it past 100%.',
    practice: 'A game that sets no record, since it had help, was a retry, or was not dealt at random.',
    noGuess: 'A board that reasoning alone can clear, with no luck needed.',
    chord: 'One move that opens all the other cells around a number that has its flags.',
  },

  saving: {
    faults: {
      cannotSave: (_key: string): string => 'Nothing can be saved here just now. You can still play.',
      outdated: (): string =>
        'A newer version of the game is open in another window, so this one cannot save. Reload this page.',
      blocked: (): string =>
        'Your saved games are held up by another window of the game. Close it; until then nothing is saved.',
      damaged: (key: string): string =>
        `Some saved data (${key}) was damaged and has been set aside. The rest is intact.`,
      newer: (key: string): string =>
        `Some saved data (${key}) is from a newer version. It is left as it is; update the game to use it.`,
    },
    notices: {
      playedElsewhere: 'This game has gone on in another window.',
      endedElsewhere: 'This game has ended in another window.',
      partedWays: 'This game went another way in another window. Both are kept, as practice.',
    },
  },

  unfinished: {
    title: 'Unfinished games',
    onBoard: 'On the board',
    giveUp: 'Give up…',
    confirmGiveUp: 'Count it as a loss',
    gone: 'That game has since ended.',
    setAside: 'Your unfinished game was set aside.',
    goBack: 'Go back to it',
    none: 'No unfinished game is waiting.',
  },

  noGuess: {
    grades: { any: 'Any grade', easy: 'Easy grade', medium: 'Medium grade', hard: 'Hard grade' },
    dealing: 'Looking for a board that needs no guess…',
    gaveUp: 'No board without a guess was found for these settings. Fewer mines make one easier to find.',
    tryAgain: 'Try again',
    dealOrdinary: 'Play an ordinary board',
    grade: 'Grade of no-guess boards',
    gaveUpGrade: (grade: string): string =>
      `No board without a guess was found for these settings at “${grade}”. Choose another grade, or other settings.`,
  },

  hints: {
    showMe: 'Show me',
    thinking: 'Thinking…',
    odds: 'Each closed cell shows its chance of a mine, in per cent.',
    roughOdds: 'This position is too tangled to count. The chances marked ~ are estimates.',
    risk: (percent: string): string => `Chance of a mine: ${percent}`,
    next: 'Next',
    back: 'Back',
    last: 'To the answer',
    takeOver: 'Take over',
    wrongFlag: 'This flag is wrong: the cell is safe',
    safeStart: (start: string): string => `Start at the marked cell (${start}), and you will never need to guess.`,
    makesPractice: 'A hint makes this game practice, with no record.',
    showAnyway: 'Show the hint',
    watchMakesPractice: 'Watching the solver makes this game practice, with no record.',
    givenStart: (start: string): string => `Start at the marked cell (${start}), which is safe.`,
  },

  result: {
    headings: { won: 'You won', lost: 'You lost', record: 'New record!' },
    faster: (seconds: string): string => `${seconds} s faster than your old best.`,
    slower: (seconds: string, best: string): string => `${seconds} s behind your best, ${best} s.`,
    level: 'Level with your best.',
    again: 'Play again',
    place: (place: number): string =>
      place === 1 ? 'Your best time: 1st place!' : `Place ${place} among your best times.`,
    practice: 'A practice game sets no record.',
    takeBack: 'Take back',
    review: 'Review',
    drill: 'Drill this',
    stopped: 'The clock was stopped during this game.',
    onCourse: (share: string, seconds: string): string => `${share} cleared, on course for ${seconds} s.`,
    spoken: (heading: string, seconds: string): string => `${heading}: ${seconds} seconds.`,
  },

  /** The daily board and challenges. Times come as text, in seconds. */
  daily: {
    title: (date: string): string => `The daily board of ${date}`,
    challenge: 'A challenge',
    counts: 'Your first attempt counts, if you take no help.',
    practice: 'This attempt is practice.',
    noGuess: 'The board needs no guess.',
    toBeat: (seconds: string): string => `The time to beat is ${seconds} s.`,
    aided: 'It was set in a practice game.',
    answered: {
      title: 'The result of a challenge',
      answer: 'Answer',
      wins: (seconds: string): string => `The answer wins, by ${seconds} s.`,
      loses: (seconds: string): string => `The challenge wins, by ${seconds} s.`,
      hitMine: 'The challenge wins: the answer hit a mine.',
      aided: 'The answer was a practice game.',
      challengeAided: 'The challenge was a practice game.',
      play: 'Play it as practice',
      message: 'I have played your Minesweeper challenge. Here is the result:',
    },
    start: 'Start',
    you: 'You',
    friend: 'Friend',
    rows: { seconds: 'Seconds', clicks: 'Clicks', opened: 'Opened' },
    ahead: (seconds: string): string => `You were ${seconds} s faster.`,
    behind: (seconds: string): string => `Your friend was ${seconds} s faster.`,
    level: 'A dead heat.',
    beaten: 'Your friend wins this one.',
    challengeFriend: 'Challenge a friend',
    answer: 'Answer the challenge',
    invitation: (seconds: string): string => `I cleared this Minesweeper board in ${seconds} s. Can you beat that?`,
    howToOpen: 'Paste this code into the game:',
    share: 'Share',
    copied: 'Copied. Paste it to a friend.',
    copyByHand: 'Copy this:',
    shared: {
      title: (day: string): string => `Minesweeper daily ${day}`,
      won: (seconds: string, efficiency: string): string => `Won in ${seconds} s, efficiency ${efficiency}`,
      lost: (seconds: string, efficiency: string): string => `Lost after ${seconds} s, efficiency ${efficiency}`,
      proven: 'Every move proven',
      unproven: (count: number): string => `Moves not proven: ${count}`,
      practice: 'Practice',
    },
    calendar: 'Calendar',
    streaks: (streak: number, best: number): string => `Streak: ${streak}. Best streak: ${best}.`,
    earlier: 'Previous month',
    later: 'Next month',
    outcomes: { won: 'won', lost: 'lost', practice: 'practice' },
    pastDays: 'A past day can be played, as practice.',
    dealing: 'Dealing the daily board…',
  },

  appearance: {
    skin: 'Skin',
    skins: { standard: 'Standard', classic: 'Classic', soft: 'Soft' },
    theme: 'Theme',
    sound: 'Sounds',
    vibration: 'Vibration',
    longPress: 'Length of a long press',
    themes: { system: 'System theme', light: 'Light theme', dark: 'Dark theme' },
  },

  help: {
    title: 'Rules and keys',
    goal: 'Open every cell that hides no mine. On a newly dealt board, your first cell is always safe.',
    rules: {
      numbers: {
        title: 'Numbers',
        text: 'A number tells how many of the cells around it, diagonals included, hide a mine.',
        picture: 'A 2, with mines in two of the eight cells around it.',
      },
      flags: {
        title: 'Flags',
        text: 'Flag the mines that you find. A flag keeps its cell from being opened.',
        picture: 'A 2 that touches only two closed cells. Both have flags.',
      },
      chords: {
        title: 'Chords',
        text: 'When a number has all its flags, click or tap it to open the rest around it. With a wrong flag, that opens a mine.',
        picture: 'A 1 beside one flag. Its five other closed neighbours are ticked as safe.',
      },
    },
    glossary: 'Glossary',
    terms: { chord: 'Chord', noGuess: 'No-guess', practice: 'Practice' },
    pointer: 'Mouse and touch',
    gestures: [
      ['Click or tap', 'Open a cell, or chord a number'],
      ['Right click, Ctrl-click or long press', 'Flag'],
      ['Both buttons, middle click or Shift-click', 'Chord'],
      ['The flag switch', 'Swap tap and long press'],
    ],
    keys: 'Keys',
    move: 'Move',
    edges: 'Jump to an edge',
    open: 'Open a cell, or chord a number',
    mark: 'Flag',
    space: 'Space',
    basics: 'The rules',
    invitation: 'Numbers, flags and chords in pictures, and every key.',
  },

  places: {
    label: 'Places',
    play: 'Play',
    train: 'Train',
    games: 'Games',
    analyse: 'Analyse',
    backTo: (place: string): string => `Back to ${place}`,
    loading: 'Loading',
    failed: 'This page could not be shown',
    failedNote: 'Your games are kept. If it goes on, reload the page.',
    tryAgain: 'Try again',
  },

  charts: {
    label: (title: string, first: string, last: string): string =>
      `${title}, from ${first} to ${last}. The arrow keys read out each value.`,
    asTable: 'Show as a table',
  },

  counters: {
    clicks: 'Left/right/chord',
    clicksPerSecond: 'Clicks/s',
    onCourse: 'On course for',
  },

  ghost: {
    name: 'Ghost',
    race: 'Race this game',
    showMoves: 'Show where the ghost clicks',
    title: 'The race',
    upTo: (share: string): string => `Up to ${share}`,
    gained: (seconds: string): string => `${seconds} s gained`,
    lost: (seconds: string): string => `${seconds} s lost`,
    ahead: (seconds: string): string => `You gained ${seconds} s in all.`,
    behind: (seconds: string): string => `You lost ${seconds} s in all.`,
  },

  options: {
    title: 'Options',
    look: 'Look',
    input: 'Mouse, touch and sound',
    boards: 'New boards',
    speed: 'For speed',
    labels: {
      smallBeginner: 'Beginner is 8×8',
      counters: 'Counters beside the board',
      flagByNumber: 'A click on a number flags its mines',
      dimsFinished: 'Dim finished numbers',
      racesRetries: 'Race your best on a retry',
    },
    notes: {
      questionMarks: 'A right click cycles through flag, question mark and nothing.',
      safeNeighbours: 'The cells around it are safe too.',
      easyChording: 'A left click on a number opens around it.',
      noGuess: 'Reasoning alone can clear them.',
      smallBeginner: 'The board of the rankings, with records of its own.',
      counters: 'In a ranked game, 3BV and speed appear only at the end.',
      flagByNumber: 'When its closed neighbours must all be mines. Each flag counts as a click.',
      dimsFinished: 'Those with all their flags, and nothing left to open.',
      racesRetries: 'A bar shows how far that attempt had got.',
    },
    pointerKeys: {
      label: 'Keys that act at the pointer',
      note: 'To change one, choose its field and press a key.',
      open: 'Open',
      flag: 'Flag',
      chord: 'Chord',
    },
    range: {
      label: 'Only boards within a range of 3BV',
      note: 'These games are practice. No-guess boards take no range.',
      least: 'Least 3BV',
      most: 'Most 3BV',
      outOfReach: (range: string, nearest: string): string =>
        `A 3BV of ${range} is out of reach on this board. The nearest found was ${nearest}.`,
      drop: 'Play any board',
    },
  },
};
