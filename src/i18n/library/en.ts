/** The library of games, importing into it, and a replay's figures, on the page and in the terminal. */
const english = {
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

  importFiles: 'Import replays…',
  importFolder: 'Import a folder…',
  importing: (done: string, total: string): string => `Importing: ${done} of ${total}`,
  added: (count: string): string => `Replays added: ${count}.`,
  skipped: (count: string): string => `Files skipped: ${count}.`,
  skips: {
    known: 'The history has this game already.',
    unfinished: 'The game was not played to its end.',
    noMoves: 'It holds a board or a position, and no game.',
    unreadable: 'The file cannot be read.',
  },
  stopped: {
    cancelled: 'The import was cancelled; the rest was not looked at.',
    notStored: 'The storage is full or cannot be used, so the rest was not imported.',
  },
  remove: 'Remove this import',
  confirmRemove: (count: string, source: string): string => `Remove the games imported from ${source} (${count})`,
  removed: (count: string): string => `Games removed: ${count}.`,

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
};

export type LibraryWording = typeof english;
export default english;
