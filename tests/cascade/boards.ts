/** Colours from rows of digits, such as `01234 12340`. */
export const coloursOf = (picture) => picture.split(' ').map((line) => [...line].map(Number));

export const boardOf = (model) =>
  Array.from({ length: model.rowCount }, (_, row) =>
    Array.from({ length: model.columnCount }, (_, column) => model.colourAt(row, column)),
  );

export const at = (row, column) => ({ row, column });

/** A source of randomness that gives these colours, over and over. */
export function giving(colours, colourCount) {
  let drawn = 0;
  return () => (colours[drawn++ % colours.length] + 0.5) / colourCount;
}

export function changesOf(model) {
  const changes = [];
  model.subscribe((change) => changes.push(change));
  return changes;
}

/** The groups of a board as sorted text, found in another way than the model's: by merging labels. */
export function groupsIn(board) {
  const sets = board.map((line, row) => line.map((_, column) => [at(row, column)]));
  for (const [row, line] of board.entries()) {
    for (const [column, colour] of line.entries()) {
      for (const next of [at(row + 1, column), at(row, column + 1)]) {
        if (board[next.row]?.[next.column] !== colour || sets[next.row][next.column] === sets[row][column]) continue;
        const merged = [...sets[row][column], ...sets[next.row][next.column]];
        for (const cell of merged) sets[cell.row][cell.column] = merged;
      }
    }
  }
  const groups = [...new Set(sets.flat())].filter((cells) => cells.length >= 3);
  return groups.map((cells) => nameOf({ cells, colour: board[cells[0].row][cells[0].column] })).sort();
}

export const nameOf = ({ colour, cells }) =>
  `${colour}: ${cells
    .map(({ row, column }) => `${row},${column}`)
    .sort()
    .join(' ')}`;

/** Two cells whose swap makes a group: one goes under the lowest pair, and the other comes from above it. */
export function clearingSwap(board) {
  for (let row = board.length - 2; row > 1; row--) {
    const column = board[row].findIndex((colour, index) => colour === board[row][index + 1]);
    const fromRow = board.findIndex((line) => line.includes(board[row][column]));
    if (column >= 0 && fromRow < row)
      return [at(fromRow, board[fromRow].indexOf(board[row][column])), at(row + 1, column)];
  }
  throw new Error('This board has no pair to add to.');
}
