import type { BoardSize, Coordinate } from '../../model/layout.ts';
import type { Fall, Group } from './ReadonlyCascade.ts';

const SMALLEST_GROUP = 3;
const EMPTY = -1;

interface Cell {
  readonly place: Coordinate;
  readonly neighbours: Cell[];
  colour: number;
  /** The number of the last search that visited it. Unlike a set of visited cells, it needs no clearing. */
  visitedIn: number;
}

/** A grid of colours, which finds groups and lets colours fall. Combos and randomness are CascadeModel's. */
export class GemBoard {
  readonly #rows: Cell[][];
  #searchNumber = 0;

  /** The board begins empty. */
  constructor({ rowCount, columnCount }: BoardSize) {
    const emptyCell = (place: Coordinate): Cell => ({ place, neighbours: [], colour: EMPTY, visitedIn: 0 });
    this.#rows = Array.from({ length: rowCount }, (_, row) =>
      Array.from({ length: columnCount }, (_, column) => emptyCell({ row, column })),
    );
    for (const { place, neighbours } of this.#rows.flat()) {
      const { row, column } = place;
      const above = this.#rows[row - 1]?.[column];
      const below = this.#rows[row + 1]?.[column];
      neighbours.push(...[above, below, this.#rows[row][column - 1], this.#rows[row][column + 1]].filter(Boolean));
    }
  }

  colourAt(row: number, column: number): number | undefined {
    return this.#rows[row]?.[column]?.colour;
  }

  swap(first: Coordinate, second: Coordinate): void {
    const firstColour = this.#cell(first).colour;
    this.#cell(first).colour = this.#cell(second).colour;
    this.#cell(second).colour = firstColour;
  }

  /** Whether an empty cell would be part of a group, if it had this colour. */
  wouldJoinGroup(place: Coordinate, colour: number): boolean {
    this.#searchNumber++;
    return this.#flood(this.#cell(place), colour).length >= SMALLEST_GROUP;
  }

  /** Empties the cells of every group. Returns the groups, in reading order. */
  clearGroups(): Group[] {
    const groups: Group[] = [];
    this.#searchNumber++;
    for (const cells of this.#rows) {
      for (const cell of cells) {
        if (cell.visitedIn === this.#searchNumber) continue;
        const joined = this.#flood(cell, cell.colour);
        if (joined.length < SMALLEST_GROUP) continue;
        groups.push({ colour: cell.colour, cells: joined.map(({ place }) => place) });
        for (const member of joined) member.colour = EMPTY;
      }
    }
    return groups;
  }

  /** Lets every colour fall as far as it can, and then fills each column up, from the left, with chosen colours. */
  refill(choose: (place: Coordinate) => number): Fall[] {
    const falls: Fall[] = [];
    const gaps = this.#rows[0].map((_, column) => this.#collapse(column, falls));
    for (const [column, gap] of gaps.entries()) {
      for (let row = gap - 1; row >= 0; row--) {
        const cell = this.#rows[row][column];
        cell.colour = choose(cell.place);
        falls.push({ row, column, fromRow: row - gap, colour: cell.colour });
      }
    }
    return falls;
  }

  #cell({ row, column }: Coordinate): Cell {
    return this.#rows[row][column];
  }

  /** The cell, and all of this colour that are joined to it. The loop also visits the cells that it appends. */
  #flood(start: Cell, colour: number): Cell[] {
    const joined = [start];
    start.visitedIn = this.#searchNumber;
    for (const cell of joined) {
      for (const neighbour of cell.neighbours) {
        if (neighbour.colour !== colour || neighbour.visitedIn === this.#searchNumber) continue;
        neighbour.visitedIn = this.#searchNumber;
        joined.push(neighbour);
      }
    }
    return joined;
  }

  /** Closes a column's gaps, and adds to the falls. Returns how many cells that leaves empty at the top. */
  #collapse(column: number, falls: Fall[]): number {
    let gap = 0;
    for (let row = this.#rows.length - 1; row >= 0; row--) {
      const cell = this.#rows[row][column];
      if (cell.colour === EMPTY) gap++;
      else if (gap > 0) {
        falls.push({ row: row + gap, column, fromRow: row, colour: cell.colour });
        this.#rows[row + gap][column].colour = cell.colour;
        cell.colour = EMPTY;
      }
    }
    return gap;
  }
}
