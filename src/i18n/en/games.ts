import type { Move } from '../../model/ReadonlyModel.ts';
import type { Unreadable } from '../../storage/versioned.ts';
import { numbersIn } from '../numbers.ts';

const { number, plural } = numbersIn('en');

type Imported = { added: number; unfinished: number; mended: number; isWhole: boolean };
type Exported = { finished: number; unfinished: number; isWhole: boolean };

/** The kept games, and files. */
export default {
  backup: {
    export: 'Export…',
    import: 'Import…',
    imported({ added, unfinished, mended, isWhole }: Imported): string {
      const sentences = [
        added > 0 && plural(added, { one: 'Imported # game.', other: 'Imported # games.' }),
        unfinished > 0 &&
          plural(unfinished, { one: 'Imported # unfinished game.', other: 'Imported # unfinished games.' }),
        mended > 0 && `Games mended: ${number(mended)}.`,
        !isWhole &&
          `${added + unfinished > 0 ? 'The rest was not' : 'Nothing was'} imported: the storage is full or cannot be used.`,
      ];
      return sentences.filter(Boolean).join(' ') || 'That file holds no new games.';
    },
    exported: ({ finished, unfinished, isWhole }: Exported): string =>
      `Exported ${plural(finished, { one: '# finished game', other: '# finished games' })} and ${number(unfinished)} unfinished.${isWhole ? '' : ' The storage could not be read, so the file may lack others.'}`,
    lastExport: (date: string | undefined): string =>
      date ? `Last export: ${date}.` : 'These games have never been exported.',
    mayBeCleared:
      'This browser may clear your games when space is short or after a time away; Safari does after seven days.',
    reminder: (count: string): string =>
      `This browser may clear its storage, and ${count} of your games are in no export.`,
    beforeHomeScreen: 'Export before you add the game to the Home Screen: the app starts empty.',
    emptyApp: 'Games that you played in Safari stay there. Export them in Safari, and import the file here.',
    notImported(problem: Unreadable): string {
      if (problem.fault === 'notJson') return 'Nothing was imported: the file is not JSON, or has been cut short.';
      if (problem.fault === 'noBom')
        return 'Nothing was imported: the file is in UTF-16 with no byte order mark. Save it as UTF-8.';
      if (problem.fault !== 'damaged') return 'Nothing was imported: the file is from a newer version of the game.';
      if (['', 'format'].includes(problem.where))
        return 'Nothing was imported: the file is not an export of this game.';
      return `Nothing was imported: the file is damaged at ${problem.where}.`;
    },
  },

  records: {
    title: 'Records',
    none: 'Finish a game, and it will show here.',
    board: 'Board',
    counts: {
      played: 'Played',
      winRate: 'Win rate',
      streak: 'Streak',
      bestStreak: 'Best streak',
      practice: 'Practice',
      daily: 'Daily boards',
      challenges: 'Challenges',
      restarts: 'Restarts',
      imported: 'Imported',
    },
    noWins: 'No ranked win on this board yet.',
    rank: 'Place',
    date: 'Date',
    lost: 'Lost',
    gaveUp: 'Given up',
    noReplay: 'That replay is no longer stored.',
    empty: 'No records yet',
    statistics: 'Statistics',
    today: 'Today',
    noneToday: 'No game has been finished today.',
    run: (wins: string, games: string): string => `${wins} of ${games} won.`,
  },

  replay: {
    title: 'Review',
    play: 'Play',
    pause: 'Pause',
    back: 'One move back',
    forward: 'One move on',
    speed: 'Speed',
    step: 'Step',
    timeline: 'Timeline',
    position: (position: number, count: number): string => `${position} of ${count}`,
    playOn: 'Play on from here',
    edit: 'Analyse',
    reviewing: 'Reviewing the game…',
    minesMoved: 'The program moved the mines during this game, so its moves are not judged.',
    next: (kind: Move['kind'], place: string): string =>
      `Next: ${{ open: 'an open', mark: 'a mark', chord: 'a chord' }[kind]} at ${place}.`,
    nextMoment: 'Next guess or mistake',
    account: {
      clicks: (clicks: string, needed: string): string => `Clicks: ${clicks}, where ${needed} would do.`,
      wasted: (count: string): string => `Wasted clicks: ${count}.`,
      unusedFlags: (count: string): string => `Flags that no chord used: ${count}.`,
      path: (cells: string): string => `The pointer travelled ${cells} cells.`,
      needed: (clicks: string, seconds: string): string => `Here: ${clicks}, at ${seconds} s each.`,
    },
    notFound: 'It may have been played in another browser, or removed with its import.',
    moments: {
      chord: (count: string): string => `A chord, clicks saved: ${count}`,
      unusedFlag: (_count: string): string => `A flag that nothing used`,
      nearer: (count: string): string => `Moved ${count} cells; a safe one was closer`,
      jump: (count: string): string => `Moved ${count} cells`,
      guess: (_count: string): string => `A guess`,
    },
    lessons: {
      chord: (seconds: string, count: string): string =>
        `Flag the cells marked !, and one chord on the framed number opens the ticked ones. Clicks saved: ${count}, about ${seconds} s.`,
      unusedFlag: (seconds: string, _count: string): string =>
        `No chord used the flag that goes on the framed cell. Leaving it out saves about ${seconds} s.`,
      nearer: (seconds: string, count: string): string =>
        `Moving ${count} cells (the dashed line) took ${seconds} s. The ticked cell was closer, and already safe.`,
      jump: (seconds: string, count: string): string =>
        `Moving ${count} cells (the dashed line) took ${seconds} s. No easy move was close by.`,
      proof: (seconds: string, _count: string): string => `Reading this took ${seconds} s more than an easy move.`,
      pause: (seconds: string, _count: string): string => `You paused for ${seconds} s before an easy move.`,
      guess: (seconds: string, _count: string): string =>
        `This move, which nothing proved, took ${seconds} s more than an easy one.`,
    },
    layers: {
      title: 'Show on the board',
      names: {
        path: 'The pointer’s path',
        wasted: 'Wasted clicks',
        unusedFlags: 'Unused flags',
      },
      meanings: {
        path: 'A line, up to this moment. Long strokes are travel.',
        wasted: 'A dot where a click changed nothing.',
        unusedFlags: 'An amber frame on a right flag that no chord needed.',
      },
    },
    outcomes: {
      won: (seconds: string): string => `Won in ${seconds} s`,
      lost: (seconds: string): string => `Lost after ${seconds} s`,
      unfinished: (seconds: string): string => `Left after ${seconds} s`,
    },
  },

  imports: {
    importing: (done: string, total: string): string => `Importing: ${done} of ${total}`,
    added: (count: string): string => `Replays added: ${count}.`,
    mended: (count: string): string => `Games mended or corrected: ${count}.`,
    known: (count: string): string => `Games that the history has already: ${count}.`,
    whose: 'Whose games are these? Only your own count towards your progress and drills.',
    mine: 'Mine',
    theirs: 'Someone else’s',
    players: (names: string): string => `Players: ${names}`,
    codePage: 'If a name looks wrong, read it as',
    skipped: (count: string): string => `Files skipped: ${count}.`,
    skips: {
      known: 'The history has this game already.',
      unfinished: 'The game was not played to its end.',
      noMoves: 'It holds a board or a position, and no game.',
      noFiles: 'The zip file holds no files.',
      unreadable: 'The file cannot be read.',
    },
    stopped: {
      cancelled: 'The import was cancelled; the rest was not looked at.',
      notStored: 'The storage is full or cannot be used, so the rest was not imported.',
    },
  },

  library: {
    title: 'Library',
    none: 'No game fits.',
    columns: {
      date: 'Date',
      level: 'Level',
      outcome: 'Result',
      cause: 'Cause',
      seconds: 'Seconds',
      speed: '3BV/s',
      efficiency: 'Efficiency',
      player: 'Player',
      source: 'Source',
      from: 'From',
      to: 'To',
      bbbv: '3BV',
      style: 'Style',
    },
    any: 'Any',
    own: 'Played here',
    outcomes: { won: 'Won', lost: 'Lost' },
    page: (first: string, last: string, total: string): string => `${first}–${last} of ${total}`,
    earlier: 'Previous page',
    later: 'Next page',
    noGame: (id: string): string => `No kept game has the id "${id}", or its moves are not stored.`,
    importFolder: 'Choose a folder…',
    remove: 'Remove this import',
    confirmRemove: (count: string, source: string): string => `Remove the games imported from ${source} (${count})`,
    removed: (count: string): string => `Games removed: ${count}.`,
    changed: (count: string): string => `Games changed: ${count}.`,
    makeMine: 'Count as mine',
    makeTheirs: 'Count as someone else’s',
    marks: {
      imported: 'imported',
      theirs: 'someone else’s',
      stopped: 'clock stopped',
    },
    filter: 'Filter',
    styles: {
      flagless: 'Flagless',
      flagged: 'With flags',
    },
    needsRange: 'Give a number, or a range such as 100-130.',
    dropping: 'Import takes backups, replays and zip files. You can also drop them, or a whole folder, on the page.',
    csv: 'This list as CSV',
  },

  files: {
    saveTitle: 'Save as',
    formats: {
      json: 'The game with its moves, to go on with or watch',
      rawvf: 'A replay for other programs',
      mine: 'The position as it looks now',
      mbf: 'The mines alone, for other programs',
      txt: 'The mines alone, as a plain grid',
    },
    willBePractice:
      'A file tells too much, so saving one makes this game practice. Left alone, the game saves itself and stays ranked.',
    pasted: 'The pasted text',
    refused: (name: string, cause: string): string => `${name} was not opened. ${cause}`,
    unreadable: 'The file cannot be read.',
  },

  links: {
    copied: 'The link has been copied.',
    codeCopied:
      'This copy of the game has no address, so a code has been copied. Pasted into any copy, it opens the board.',
    copyByHand: (link: string): string => `Copy this link: ${link}`,
    broken: (cause: string): string => `The link is broken, so it was not opened. ${cause}`,
    nowPractice: 'It gives away the mines, so this game is now practice.',
  },

  bests: {
    title: 'Personal bests',
    all: 'All records and statistics',
    kinds: {
      time: 'Best time',
      flagless: 'Best flagless time',
      speed: 'Best 3BV/s',
      efficiency: 'Best efficiency',
    },
    short: {
      time: 'Time',
      flagless: 'Flagless',
      speed: '3BV/s',
      efficiency: 'Efficiency',
    },
    byBbbv: 'Best time at each 3BV',
    atBbbv: (bbbv: string): string => `Best time at 3BV ${bbbv}`,
    gridNote: 'A stronger colour is a higher 3BV/s. An empty square is a 3BV that you have yet to win.',
    gridImported: 'A * marks an imported game.',
    history: 'The record’s history',
    noHistory: 'Beat it once, and its history will be drawn here.',
    noneOfKind: 'No win of this kind yet.',
    sum: 'Sum of bests',
    average: (wins: string): string => `Mean of the latest ${wins}`,
    beaten: (best: string, previous: string): string => `${best}: beats ${previous}.`,
    alike: (place: string, count: string, range: string): string => `Place ${place} of ${count} at 3BV ${range}.`,
  },
};
