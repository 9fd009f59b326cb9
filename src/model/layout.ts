/** A place on the board, counted from 0. */
export interface Coordinate {
  readonly row: number;
  readonly column: number;
}

export interface BoardSize {
  readonly rowCount: number;
  readonly columnCount: number;
}

/** A board and where its mines are. */
export interface MineLayout extends BoardSize {
  readonly mines: readonly Coordinate[];
}
