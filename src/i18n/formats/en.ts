import type { Note } from '../../formats/Content.ts';
import board from '../board/en.ts';
import { explainer } from './causes.ts';

/** Why a file or a link cannot be read or written, and the table of what files hold. */
const english = {
  explain: explainer(
    {
      empty: () => 'The file is empty.',
      tooLarge: ({ megabytes }) => `The file is larger than ${megabytes} MB, which is the limit.`,
      unknownFormat: () =>
        'This is no board or replay that the game knows. It reads plain grids of * and ., MBF, ABF, .mine, RAWVF, AVF, EVF, RMV, MVF and its own saved games.',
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
      badZip: () => 'The zip is damaged, encrypted, or packed in an unusual way.',
      zipTooLarge: ({ entries, megabytes }) =>
        `A zip may hold up to ${entries} files, and ${megabytes} MB when unpacked. Split it, or unpack it first.`,
      noBoard: () => 'The board is missing: rows of * and 0 must follow a line “Board:”.',
      badLine: ({ text }) => `“${text}” cannot be understood.`,
      badEvent: () => 'This is not a mouse event; the replay is damaged.',
      otherRules: ({ text }) => `The game was played under other rules (“${text}”), so it cannot be replayed.`,
      backup: () => 'This is a backup of many games, not a single game. Use Import to read it.',
      notJson: () => 'The saved game is not valid JSON, or has been cut short.',
      newer: () => 'The file is from a newer version of the game. Update the game to open it.',
      damagedGame: ({ path }) => `The saved game is damaged at ${path}.`,
      minesUnknown: () => 'This format needs the places of the mines, and they are not known.',
    },
    {
      line: (line, sentence) => `Line ${line}: ${sentence}`,
      offset: (offset, sentence) => `Offset ${offset}: ${sentence}`,
    },
  ),
  note: (note: Note): string =>
    note.code === 'takenAsClosed'
      ? `“${note.sign}” was read as a closed cell. Write # to be sure.`
      : {
          onesAreMines: 'The 1s do not count the stars around them, so both * and 1 were read as mines.',
          noLabels: 'The first row or column counts upwards like labels, but was read as part of the board.',
        }[note.code],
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
};

export type FormatWording = typeof english;
export default english;
