import type { Impossibility } from '../../coach/impossibility.ts';
import type { Legend, Note } from '../../formats/Content.ts';
import type { BoardSize } from '../../model/layout.ts';
import type { Move } from '../../model/ReadonlyModel.ts';
import type { Unreadable } from '../../storage/versioned.ts';
import { explainer } from '../explainer.ts';
import { numbersIn } from '../numbers.ts';
import bareGame from './board.ts';

const { number, plural } = numbersIn('en');

type Imported = { added: number; unfinished: number; mended: number; isWhole: boolean };
type Exported = { finished: number; unfinished: number; isWhole: boolean };

const { board } = bareGame;

const KINDS = { closed: 'closed', empty: 'empty', flag: 'a flag', mine: 'a mine' };

function describe({ isLayout, rowCount, columnCount, mineCount, meanings }: Legend): string {
  const quote = (sign: string): string => (sign === ' ' ? 'a blank' : `“${sign}”`);
  const pairs = meanings.map(({ kind, signs }) => `${signs.map(quote).join(' or ')} is ${KINDS[kind]}`);
  return `${isLayout ? 'a layout' : 'a position'} of ${rowCount} by ${columnCount} cells${mineCount === undefined ? '' : ` and a mine total of ${mineCount}`}: ${pairs.join(', ')}`;
}

/** The kept games, files, and the editor. */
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
    latest: 'Latest games',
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
    keep: 'Add to my games',
  },

  imports: {
    importing: (done: string, total: string): string => `Importing: ${done} of ${total}`,
    added: (count: string): string => `Replays added: ${count}.`,
    mended: (count: string): string => `Games mended or corrected: ${count}.`,
    known: (count: string): string => `Games that the history has already: ${count}.`,
    whose: 'Whose games are these? Only your own count towards your progress and drills.',
    mine: 'Mine',
    theirs: 'Someone else’s',
    seeReport: 'See the details',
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
      noSolver: 'The solver did not answer, so the rest was not imported. Start the game again, and retry.',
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
        badPicture: () => 'The picture is damaged, or has been cut short.',
        pictureTooLarge: ({ width, height, maxWidth, maxHeight }) =>
          `The picture has ${width}×${height} pixels. The limit is an 8K screenshot, ${maxWidth}×${maxHeight}.`,
        otherPicture: ({ format }) => `${format} pictures are not read here. Save it as PNG or JPEG.`,
        noBoardInPicture: () =>
          'No Minesweeper board was found in the picture. Crop it to the board, or type the position.',
        minesUnknown: () => 'This format needs the places of the mines, and they are not known.',
      },
      {
        line: (line, sentence) => `Line ${line}: ${sentence}`,
        offset: (offset, sentence) => `Offset ${offset}: ${sentence}`,
        game: (game, sentence) => `Game ${game}: ${sentence}`,
      },
    ),
    note: (note: Note): string => {
      if (note.code === 'readAs') return `Read as ${describe(note.legend)}.`;
      if (note.code === 'otherReading')
        return `It could also be ${describe(note.legend)}. To choose, write # for closed cells, * for mines and . for empty cells, or add the total.`;
      if (note.code === 'moreGames')
        return `Only the first game was opened. The file has ${note.count} more, and Import takes them all.`;
      return {
        edgesAreWalls:
          'The edges were taken for walls. If the board goes on, name its open edges, as in “Open edges: left top”.',
        noLabels: 'The first row or column counts upwards like labels, but was read as part of the board.',
        notUtf8:
          'The text is not in UTF-8, so some of its signs were skipped. Check the board, or save the file as UTF-8.',
      }[note.code];
    },
    couldBe: (legend: Legend): string => `It could also be ${describe(legend)}.`,
    chooseReading: 'Read it that way',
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

  /** How a screenshot was read. */
  picture: {
    readAs: ({ rowCount, columnCount }: BoardSize): string =>
      `Read from the picture, ${rowCount} by ${columnCount} cells:`,
    gridDoubtful: 'The grid itself is in doubt, so any cell may be wrong.',
    doubtful: (places: string): string =>
      `These cells are in doubt: ${places}. They count as closed, so no proof rests on them.`,
    lost: 'Mines are on show, so the game is over, and probably lost. They count as closed cells.',
    cut: (edges: string): string =>
      `The board may go on beyond the picture (${edges}), so nothing is proven from a wall there or from the total.`,
    usualTotal: (count: number): string =>
      `A board of this size usually has ${count} mines, but that total was not used.`,
    noAdvice: 'No move is advised. Check the board above, correct it as text, and analyse that.',
    name: 'The picture',
    reading: 'Reading the picture…',
    failed: 'The picture reader stopped. Try again.',
    title: ({ rowCount, columnCount }: BoardSize): string => `Read as ${rowCount} by ${columnCount} cells`,
    check: 'Each corner shows what was read. To correct a cell, pick a brush and press it.',
    doubtCount: (count: number): string => `Cells in doubt, ringed: ${count}. No proof rests on them.`,
    inDoubt: (sign: string): string => `In doubt, read as: ${sign}`,
    nextDoubt: 'Next doubt',
    confirm: 'It is all right',
    alike: 'Correct every cell that looks the same',
    corrected: (count: number): string => `Cells changed: ${count}.`,
    useTotal: (count: number): string => `Use the usual total, ${count}`,
    askTotal: 'How many mines has the whole board? With the total, the chances are exact.',
    remove: 'Remove the picture',
    adjust: {
      title: 'Adjust the grid',
      howTo:
        'Drag the corners to the outer corners of the cells, and set the rows and columns. Arrow keys move a corner too; Shift makes the steps larger.',
      topLeft: 'Top left corner',
      bottomRight: 'Bottom right corner',
      exactly: 'Read this grid',
      roughly: 'Find the board in the box',
    },
  },

  editor: {
    brush: 'Brush',
    signs: { closed: 'Closed', flag: 'Flag', empty: 'Empty' },
    invitation: 'Stuck? Get the next move',
    ways: 'Paste or drop a screenshot of any Minesweeper, or paint the position. It all stays on this device.',
    howTo: 'Pick a brush and paint, or type digits, # and F. A right click flags.',
    howToTouch: 'Pick a brush above the board, and touch the cells.',
    paste: 'Paste',
    cannotPaste: 'The clipboard is empty, or may not be read. Paste into the box, or use Open.',
    asText: 'A board as text',
    read: 'Read the text',
    walls: 'The edges are taken for walls. Tick those at which the board goes on.',
    turned: 'The board is turned to stand upright: its rows are shown as columns.',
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
    otherMines: 'The places of the mines are not known, so the game will have new ones that fit the numbers.',
    noGame:
      'No game can be made of this: it needs a mine, a safe cell left to open, and a position that can be counted.',
    copy: { label: 'Copy', link: 'Link', text: 'Text', picture: 'Picture' },
    copied: 'Copied.',
    notPosition: 'That is a replay or a saved game, not a position. Open it from the Game menu.',
    tangled: 'This position is too tangled to count, so the chances are estimates. What is shown as certain is proven.',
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
    noTotal: 'To give the number of mines, untick the sides.',
  },
};
