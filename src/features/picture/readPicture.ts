/** Reads a board from a screenshot. docs/pictures.md describes the steps. */
import { checkRange, LEVELS } from '../../model/settings.ts';
import { coordinateOf, EDGES, type Edge } from '../../solver/position.ts';
import { type Board, findBoard, LatticeCells, MAX_SIDE, placesIn } from './board.ts';
import { isRuled, patternDistance, SAME_FACE, showsDigit } from './cell.ts';
import { findSigns, signsAround } from '../../formats/rows.ts';
import { FAINTEST_GLYPH } from './glyph.ts';
import { type Proposal, pixelBoxOf, proposeLattices, type Ruling } from './lattices.ts';
import { groupByLook } from './looks.ts';
import { nameLooks } from './naming.ts';
import { best, mean, range, sum } from './numbers.ts';
import { type Box, colourDifference, type Pixels, sample, shrink } from './pixels.ts';
import type { Reading } from './Reading.ts';
import { Rules } from './rules.ts';

export interface PictureOptions {
  /** Roughly where the board is. With both counts, exactly where. */
  readonly box?: Box;
  readonly rowCount?: number;
  readonly columnCount?: number;
}

interface Result {
  readonly reading: Reading;
  /** About the number of cells that make sense as a part of a game. */
  readonly score: number;
}

/** A larger picture is shrunk first. */
const MAX_WORKING_PIXELS = 4_200_000;
const SMALLEST_PICTURE = 24;
/** How many of the proposed lattices are read in full. */
const SHORTLIST = 3;

/** Undefined if the picture shows no board. */
export function readPicture(pixels: Pixels, options: PictureOptions = {}): Reading | undefined {
  checkArguments(pixels, options);
  const factor = Math.ceil(Math.sqrt((pixels.width * pixels.height) / MAX_WORKING_PIXELS));
  if (Math.min(pixels.width, pixels.height) < SMALLEST_PICTURE * Math.max(factor, 1)) return undefined;
  const small = shrink(pixels, factor);
  const { rowCount, columnCount } = options;
  const box = options.box && scaled(options.box, 1 / factor);
  let reading = box && rowCount && columnCount ? undefined : searchTwice(small, box);
  const givenBox = reading?.box ?? box;
  const rows = rowCount ?? reading?.rows.length;
  const columns = columnCount ?? reading?.rows[0].length;
  if ((rowCount || columnCount) && givenBox && rows && columns) {
    reading = readBoard(divide(small, givenBox, rows, columns)).reading;
  }
  return reading && { ...reading, box: scaled(reading.box, factor) };
}

function checkArguments({ width, height, data }: Pixels, { box, rowCount, columnCount }: PictureOptions): void {
  if (data?.length !== 4 * width * height) throw new RangeError('Expected a width, a height and RGBA data, as in ImageData.');
  if (rowCount !== undefined) checkRange('rows', rowCount, 1, MAX_SIDE);
  if (columnCount !== undefined) checkRange('columns', columnCount, 1, MAX_SIDE);
  if (!box) return;
  const { left, top, right, bottom } = box;
  const isNearPicture = left > -width && top > -height && right < 2 * width && bottom < 2 * height;
  if (!(isNearPicture && left < right && top < bottom)) throw new RangeError('The box must be a part of the picture.');
}

function scaled({ left, top, right, bottom }: Box, factor: number): Box {
  return { left: left * factor, top: top * factor, right: right * factor, bottom: bottom * factor };
}

/** Large cells with no lines between them repeat only roughly, which shows better in a smaller copy. */
function searchTwice(pixels: Pixels, box?: Box): Reading | undefined {
  const results = search(pixels, 1, box);
  const isSettled = results.some(({ reading, score }) => score > 10 && !reading.isGridDoubtful);
  if (!isSettled && Math.min(pixels.width, pixels.height) > 300) results.push(...search(pixels, 3, box));
  return results.length > 0 ? best(results, ({ score }) => score).reading : undefined;
}

/** Reads the likeliest lattices. They are looked for in a copy that is smaller by a factor. */
function search(pixels: Pixels, factor: number, box?: Box): Result[] {
  const picture = { left: 0, top: 0, right: pixels.width, bottom: pixels.height };
  const enlarge = ({ origin, pitch }: Ruling): Ruling => ({ origin: origin * factor, pitch: pitch * factor });
  const ranked = proposeLattices(factor > 1 ? shrink(pixels, factor) : pixels, scaled(box ?? picture, 1 / factor))
    .map((proposal) => ({ ...proposal, x: enlarge(proposal.x), y: enlarge(proposal.y) }))
    .map((proposal) => ({ proposal, promise: countDigits(pixels, proposal) + 0.1 * proposal.evidence }))
    .sort((a, b) => b.promise - a.promise);
  const shortlist = ranked.slice(0, SHORTLIST).filter(({ promise }) => promise > 0.3 * ranked[0].promise);
  return shortlist.flatMap(({ proposal }) => {
    const board = findBoard(pixels, proposal, box);
    const result = board ? readBoard(board) : undefined;
    globalThis.dbg?.(proposal, countDigits(pixels, proposal), result);
    return board && result && (hasNumbers(result.reading) || isRegular(board)) ? result : [];
  });
}

/** Text has digits too, but those of a game are mostly small, and side by side. */
function hasNumbers({ rows }: Reading): boolean {
  const typical = findSigns(rows, '123').filter((cell) => signsAround(rows, cell).replace(/[#F0]/g, '').length > 1);
  return typical.length >= Math.max(5, findSigns(rows, '12345678').length / 2, rows.join('').length / 100);
}

/** A board with hardly a number is known by its square cells, each ruled like the one before. */
function isRegular({ box, cells }: Board): boolean {
  const aspect = ((box.right - box.left) * cells.length) / ((box.bottom - box.top) * cells[0].length);
  const repeats = cells.flat().map((cell, index, all) => isRuled(cell) && patternDistance(cell, all.at(index - 1) ?? cell) < SAME_FACE / 2);
  return Math.min(cells.length, cells[0].length) >= 5 && Math.abs(aspect - 1) < 0.1 && mean(repeats.map(Number)) > 0.6;
}

/** An estimate of the digits in a proposal's core, from a sample of the cells that have something in their middle. */
function countDigits(pixels: Pixels, proposal: Proposal): number {
  const { left, top, right, bottom } = proposal.core;
  if (Math.max(right - left, bottom - top) > MAX_SIDE + 2) return 0;
  const marked = placesIn(proposal.core).filter(({ row, column }) => {
    const middle = { left: column + 0.3, top: row + 0.3, right: column + 0.7, bottom: row + 0.7 };
    return hasContrast(sample(pixels, pixelBoxOf(proposal, middle), 4));
  });
  const count = Math.min(marked.length, 20);
  const cells = new LatticeCells(pixels, proposal);
  const tried = range(0, count).map((index) => marked[Math.floor((index * marked.length) / count)]);
  const samples = tried.map(({ row, column }) => cells.at(row, column));
  // A piece of a grid line looks like a 1, so a 1 is less evidence.
  const weights = samples.map((cell) => Number(showsDigit(cell)) * (cell.glyph?.shape === '1' ? 0.6 : 1));
  return marked.length * mean(weights) ** 1.5;
}

function hasContrast(colours: Float32Array): boolean {
  for (let at = 3; at < colours.length; at += 3) {
    const contrast = colourDifference(colours[at] - colours[0], colours[at + 1] - colours[1], colours[at + 2] - colours[2]);
    if (contrast > FAINTEST_GLYPH) return true;
  }
  return false;
}

/** The board that the player has marked out. */
function divide(pixels: Pixels, box: Box, rowCount: number, columnCount: number): Board {
  const x = { origin: box.left, pitch: (box.right - box.left) / columnCount };
  const y = { origin: box.top, pitch: (box.bottom - box.top) / rowCount };
  const cells = new LatticeCells(pixels, { x, y }).within({ left: 0, top: 0, right: columnCount, bottom: rowCount });
  const room = {
    left: box.left / x.pitch,
    top: box.top / y.pitch,
    right: (pixels.width - box.right) / x.pitch,
    bottom: (pixels.height - box.bottom) / y.pitch,
  };
  return { box, cells, cutEdges: EDGES.filter((edge) => room[edge] < 1), isSizeDoubtful: false };
}

function readBoard(board: Board): Result {
  const size = { rowCount: board.cells.length, columnCount: board.cells[0].length };
  const cells = board.cells.flat();
  const level = Object.values(LEVELS).find(
    ({ rowCount, columnCount }) => rowCount * columnCount === cells.length && [rowCount, columnCount].includes(size.rowCount),
  );
  // A board of a standard size is taken to be whole, however tightly the picture is cropped.
  const seenCut = level ? [] : board.cutEdges;
  const looks = groupByLook(cells);
  const first = nameLooks(looks, cells, new Rules(size, seenCut));
  // Numbers that lack room at an edge show that the board goes on there, perhaps behind another window.
  const isNeeded = (edge: Edge): boolean => first.conflicts.length > 1 &&
    new Rules(size, [...seenCut, edge]).conflictsIn(first.signs).length < first.conflicts.length - 1;
  const cutEdges = EDGES.filter((edge) => seenCut.includes(edge) || isNeeded(edge));
  const { signs, conflicts, doubtful } = cutEdges.length > seenCut.length ? nameLooks(looks, cells, new Rules(size, cutEdges)) : first;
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
    isLost: mines.length > 1,
    shownMines: mines.map((cell) => coordinateOf(size, cell)),
    suggestedMineCount: level?.mineCount,
  };
  return { reading, score: sureCount + 0.3 * numbers.length - conflicts.length + 0.02 * cells.length };
}
