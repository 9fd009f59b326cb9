/** Turns the cells of a board into a reading. */
import { Rules } from '../../formats/typed/Rules.ts';
import { LEVELS } from '../../model/settings.ts';
import { coordinateOf, EDGES, type Edge } from '../../solver/position.ts';
import type { PictureBoard } from './board.ts';
import { type Cell, isCentred } from './cell.ts';
import { groupByLook } from './looks.ts';
import { conflictsIn, nameLooks } from './naming.ts';
import { mean, range } from './numbers.ts';
import { type Colour, colourDistance } from './pixels.ts';
import type { Reading } from './Reading.ts';

export interface PictureResult {
  readonly reading: Reading;
  /** About the number of cells that make sense as a part of a game. */
  readonly score: number;
}

/** A won game may show its mines too. Then no other cell is closed, and no mine is marked as the one that went off. */
function isWon(cells: readonly Cell[], signs: readonly string[]): boolean {
  const colours = cells.filter((_, index) => signs[index] === '*').map(({ background }) => background);
  const isRed = ([red, green, blue]: Colour): boolean => red > Math.max(green, blue) + 50;
  return !signs.includes('#') && colours.every((colour) => !isRed(colour) && colourDistance(colour, colours[0]) < 25);
}

export function readBoard(board: PictureBoard): PictureResult | undefined {
  const size = { rowCount: board.cells.length, columnCount: board.cells[0].length };
  const cells = board.cells.flat();
  const looks = groupByLook(cells);
  if (!looks) return undefined;
  const level = Object.values(LEVELS).find(
    ({ rowCount, columnCount }) =>
      rowCount * columnCount === cells.length && (rowCount === size.rowCount || columnCount === size.rowCount),
  );
  // A board of a standard size is taken to be whole, however tightly the picture is cropped.
  const seenCut = level ? [] : board.cutEdges;
  const first = nameLooks(looks, cells, new Rules(size, seenCut));
  // Numbers that lack room at an edge show that the board goes on there, perhaps behind another window.
  const isNeeded = (edge: Edge): boolean =>
    first.conflicts.length > 1 &&
    conflictsIn(new Rules(size, [...seenCut, edge]), first.signs).length < first.conflicts.length - 1;
  const cutEdges = EDGES.filter((edge) => seenCut.includes(edge) || isNeeded(edge));
  const { signs, conflicts, doubtful } =
    cutEdges.length > seenCut.length ? nameLooks(looks, cells, new Rules(size, cutEdges)) : first;
  const indices = range(0, cells.length);
  const numbers = indices.filter((cell) => /[1-8]/.test(signs[cell]));
  const sureCount = numbers.filter((cell) => !doubtful.has(cell)).length;
  const isGridDoubtful = board.isSizeDoubtful || sureCount <= numbers.length / 2;
  const mines = indices.filter((cell) => signs[cell] === '*');
  const lookOf = new Map(looks.flatMap((look, index) => look.cells.map((cell) => [cell, index])));
  const inRows = <Item>(items: readonly Item[]): Item[][] =>
    range(0, size.rowCount).map((row) => items.slice(row * size.columnCount, (row + 1) * size.columnCount));
  const reading = {
    rows: inRows(signs).map((row) => row.join('').replaceAll('*', '#')),
    doubtful: indices.filter((cell) => isGridDoubtful || doubtful.has(cell)).map((cell) => coordinateOf(size, cell)),
    isGridDoubtful,
    box: board.box,
    looks: inRows(indices.map((cell) => lookOf.get(cell) ?? 0)),
    cutEdges,
    isLost: mines.length > 0 && !isGridDoubtful && !isWon(cells, signs),
    shownMines: mines.map((cell) => coordinateOf(size, cell)),
    suggestedMineCount: level?.mineCount,
  };
  // A piece of a grid line looks like a 1, so a board of nothing but 1s earns little.
  const higherCount = numbers.filter((cell) => signs[cell] !== '1').length;
  const variety = Math.min((4 * higherCount + 3) / (numbers.length + 1), 1);
  // Most skins centre their digits, and a wrong lattice does not.
  const centredShare = mean(
    numbers.flatMap((cell) => cells[cell].glyph ?? []).map((glyph) => Number(isCentred(glyph))),
  );
  const worth = variety * (0.4 + 0.6 * centredShare);
  return { reading, score: worth * (sureCount + 0.3 * numbers.length) - conflicts.length + 0.02 * cells.length };
}
