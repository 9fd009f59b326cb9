import type { Impossibility } from '../../coach/impossibility.ts';
import type { Legend, Note } from '../../formats/Content.ts';
import type { BoardSize } from '../../model/layout.ts';
import { explainer } from '../explainer.ts';
import bareGame from './board.ts';

const { board } = bareGame;

const KINDS = { closed: 'closed', empty: 'empty', flag: 'a flag', mine: 'a mine' };

function describe({ isLayout, rowCount, columnCount, mineCount, meanings }: Legend): string {
  const quote = (sign: string): string => (sign === ' ' ? 'a blank' : `“${sign}”`);
  const pairs = meanings.map(({ kind, signs }) => `${signs.map(quote).join(' or ')} is ${KINDS[kind]}`);
  return `${isLayout ? 'a layout' : 'a position'} of ${rowCount} by ${columnCount} cells${mineCount === undefined ? '' : ` and a mine total of ${mineCount}`}: ${pairs.join(', ')}`;
}

/** Reading files, and the editor. */
export default {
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
  },
};
