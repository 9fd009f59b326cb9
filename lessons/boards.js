import { MinesweeperModel } from '../src/index.ts';

/** With (0,1) open it shows 1, and (0,0) is its mine. */
export const BOARD_A = '*..* ...* ...* ****';

/** Reads rows such as `*.. ...`, where `*` is a mine. */
export function layoutOf(picture) {
  const rows = picture.split(' ');
  const mines = rows.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) => (sign === '*' ? [{ row, column }] : [])),
  );
  return { rowCount: rows.length, columnCount: rows[0].length, mines };
}

export function modelOf(picture) {
  const model = new MinesweeperModel();
  model.loadLayout(layoutOf(picture));
  return model;
}

/** One sign for each look. An opened cell with mines beside it shows its digit instead. */
export const SIGNS = {
  closed: '#',
  opened: '.',
  flagged: 'F',
  questioned: '?',
  mine: '*',
  exploded: '*',
  wrongFlag: 'X',
};

/** What a player should see, in rows such as `#1. #1.`. */
export function pictureOf(model) {
  const sign = ({ row, column, counter }) => {
    const look = model.getCellLook(row, column);
    return look === 'opened' && counter > 0 ? counter : SIGNS[look];
  };
  return model
    .getRows()
    .map((cells) => cells.map(sign).join(''))
    .join(' ');
}

export function openSafeCells(model) {
  for (const cell of model.getRows().flat()) if (!cell.mined) model.openCell(cell.row, cell.column);
}
