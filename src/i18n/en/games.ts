import type { Note } from '../../formats/Content.ts';
import type { Move } from '../../model/ReadonlyModel.ts';
import type { Unreadable } from '../../storage/versioned.ts';
import { explainer } from '../explainer.ts';
import { numbersIn } from '../numbers.ts';
import bareGame from './board.ts';

const { number, plural } = numbersIn('en');
const { board } = bareGame;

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
    title: 'Records and statistics',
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
    },
    best: 'Best times',
    noWins: 'No ranked win on this board yet.',
    times: 'Latest winning times',
    chart: (count: number, best: string, latest: string): string =>
      `Chart of the latest winning times, in seconds. Wins: ${count}. Best: ${best}. Latest: ${latest}.`,
    asTable: 'Show as a table',
    recent: 'Recent games, on all boards',
    rank: 'Place',
    date: 'Date',
    outcome: 'Result',
    won: 'Won',
    lost: 'Lost',
    gaveUp: 'Given up',
    replay: 'Replay',
    watch: (date: string): string => `Watch the game of ${date}`,
    noReplay: 'That replay is no longer stored.',
    latest: 'Latest games',
  },

  replay: {
    title: 'Replay',
    play: 'Play',
    pause: 'Pause',
    back: 'One move back',
    forward: 'One move on',
    speed: 'Speed',
    step: 'Step',
    timeline: 'Timeline',
    position: (position: number, count: number): string => `${position} of ${count}`,
    playOn: 'Play on from here',
    edit: 'Edit',
    reviewing: 'Reviewing the game…',
    minesMoved: 'The program moved the mines during this game, so its moves are not judged.',
    next: (kind: Move['kind'], place: string): string =>
      `Next: ${{ open: 'an open', mark: 'a mark', chord: 'a chord' }[kind]} at ${place}.`,
    nextMoment: 'Next guess or mistake',
    account: {
      title: 'Where the time went',
      clicks: (clicks: string, zini: string): string => `Clicks: ${clicks}, against a ZiNi of ${zini}.`,
      zini: 'ZiNi is an estimate of the fewest clicks that clear the board with flags and chords.',
      wasted: (count: string): string => `Wasted clicks: ${count}.`,
      unusedFlags: (count: string): string => `Flags that no chord used: ${count}.`,
      path: (cells: string): string => `The pointer travelled ${cells} cells.`,
      pauses: 'Longest pauses',
      pause: (seconds: string, move: string): string => `${seconds} s before move ${move}`,
      could: 'What could have been played:',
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
    title: 'Library of games',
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
    },
    any: 'Any',
    own: 'Played here',
    outcomes: { won: 'Won', lost: 'Lost' },
    page: (first: string, last: string, total: string): string => `${first}–${last} of ${total}`,
    earlier: 'Previous page',
    later: 'Next page',
    noGame: (id: string): string => `No kept game has the id "${id}", or its moves are not stored.`,
    importFiles: 'Import…',
    importFolder: 'Import a folder…',
    remove: 'Remove this import',
    confirmRemove: (count: string, source: string): string => `Remove the games imported from ${source} (${count})`,
    removed: (count: string): string => `Games removed: ${count}.`,
    changed: (count: string): string => `Games changed: ${count}.`,
    makeMine: 'Count as mine',
    makeTheirs: 'Count as someone else’s',
    marks: { imported: 'imported', theirs: 'someone else’s' },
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

  /** Why a file or a link cannot be read or written, and the table of what files hold. */
  formats: {
    explain: explainer(
      {
        empty: () => 'The file is empty.',
        tooLarge: ({ megabytes }) => `The file is larger than ${megabytes} MB, which is the limit.`,
        unknownFormat: () =>
          'This is no board or replay that the game knows. It reads plain grids of * and ., MBF, ABF, .mine, RAWVF, AVF, EVF, EVFS, RMV, MVF and its own saved games.',
        unsupported: ({ format }) => `${format} replays are not supported.`,
        cutShort: () => 'The data ends too soon; it may have been cut short.',
        extraBytes: () => 'The data goes on after its last mine, so its mine count may be wrong.',
        badSize: ({ max }) => `A board must have from 1 to ${max} rows and columns.`,
        badMineCount: ({ found }) =>
          found === 0
            ? 'The board has no mines.'
            : `The board is too small for its mine count, ${found}: no cell is safe.`,
        mineOffBoard: (mine) => `The mine at ${board.place(mine)} is off the board.`,
        mineTwice: (mine) => `The mine at ${board.place(mine)} is listed twice.`,
        disagrees: ({ field, stated, found }) =>
          `The number of ${field} is given as ${stated}, but the board has ${found}.`,
        raggedRow: ({ expected, found }) => `This row has a length of ${found}, but should have ${expected}.`,
        badCell: ({ text, signs }) => `“${text}” is not a cell. A cell is one of these signs: ${signs}`,
        emptyCell: () => 'A cell is blank. Give every cell its sign.',
        wrongDigit: (cell) => `The number at ${board.place(cell)} does not match the mines around it.`,
        noNumbers: () =>
          'Without a number, # could be a closed cell or a mine. Write mines as *, or add the numbers that are open.',
        totalUnknown: () => 'This format needs the mine total and a whole board.',
        badHex: ({ text }) => `“${text}” is not a hexadecimal digit.`,
        badStart: ({ text }) => `The start, “${text}”, is not a row and a column of the board.`,
        badCode: () => 'The code is damaged or incomplete. Copy all of it again.',
        noBom: () => 'The text is in UTF-16 with no byte order mark. Save it as UTF-8.',
        notUtf8: () => 'The text is not in UTF-8, so some of its signs cannot be read. Save it as UTF-8.',
        zipped: () => 'This is a zip. Unpack it first; Import can read a zip, but not one inside another.',
        badZip: () => 'The zip is damaged, encrypted, or packed in an unusual way.',
        zipTooLarge: ({ entries, megabytes }) =>
          `A zip may hold up to ${entries} files, and ${megabytes} MB when unpacked. Split it, or unpack it first.`,
        noBoard: () => 'The board is missing: rows of * and 0 must follow a line “Board:”.',
        badLine: ({ text }) => `“${text}” cannot be understood.`,
        badEvent: () => 'This is not a mouse event; the replay is damaged.',
        otherRules: ({ text }) => `The game was played under other rules (“${text}”), so it cannot be replayed.`,
        tooLong: () => 'The file holds far more than any real game does, so it was not read.',
        tooManyGames: () => 'The file holds too many games to read at once. Split it into smaller files.',
        backup: () => 'This is a backup of many games, not a single game. Use Import to read it.',
        notJson: () => 'The saved game is not valid JSON, or has been cut short.',
        newer: () => 'The file is from a newer version of the game. Update the game to open it.',
        damagedGame: ({ path }) => `The saved game is damaged at ${path}.`,
        minesUnknown: () => 'This format needs the places of the mines, and they are not known.',
      },
      {
        line: (line, sentence) => `Line ${line}: ${sentence}`,
        offset: (offset, sentence) => `Offset ${offset}: ${sentence}`,
        game: (game, sentence) => `Game ${game}: ${sentence}`,
      },
    ),
    note: (note: Note): string => {
      if (note.code === 'takenAsClosed') return `“${note.sign}” was read as a closed cell. Write # to be sure.`;
      if (note.code === 'moreGames')
        return `Only the first game was opened. The file has ${note.count} more, and Import takes them all.`;
      return {
        onesAreMines: 'The 1s do not count the stars around them, so both * and 1 were read as mines.',
        noLabels: 'The first row or column counts upwards like labels, but was read as part of the board.',
        notUtf8:
          'The text is not in UTF-8, so some of its signs were skipped. Check the board, or save the file as UTF-8.',
      }[note.code];
    },
    needsEnding: (endings: string): string => `The name of the new file must end in one of: ${endings}.`,
    headings: {
      file: 'File',
      size: 'Size',
      mines: 'Mines',
      openings: 'Openings',
      outcome: 'Outcome',
      seconds: 'Seconds',
      left: 'Left',
      right: 'Right',
      chords: 'Chords',
      efficiency: 'Efficiency',
      player: 'Player',
    },
    outcomes: { won: 'won', lost: 'lost', unfinished: 'unfinished' },
  },
};
