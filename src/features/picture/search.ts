/** Tries the lattices that a picture suggests, and keeps the one whose cells make most sense as a game. */
import { findSigns, signsAround } from '../../formats/rows.ts';
import { findBoard, LatticeCells, type PictureBoard, placesIn } from './board.ts';
import { type Cell, isCentred, isRuled, patternDistance, SAME_FACE, showsDigit } from './cell.ts';
import { FAINTEST_GLYPH } from './glyph.ts';
import { MAX_SIDE, type Proposal, pixelBoxOf, proposeLattices, type Ruling } from './lattices.ts';
import { best, mean, range } from './numbers.ts';
import { type Box, colourDifference, type Pixels, sample, scaled, shrink } from './pixels.ts';
import type { Reading } from './Reading.ts';
import { type PictureResult, readBoard } from './readBoard.ts';

/** How many of the proposed lattices are read in full. */
const SHORTLIST = 3;
/** The unit of work is comparing one cell with one look. */
const WORK_OF_READING_A_CELL = 150;
/** After this much work no other lattice is read. It is over three times what a screenshot of Expert takes. */
const MAX_WORK = 600_000;

export function search(pixels: Pixels, box?: Box): Reading | undefined {
  const results: PictureResult[] = [];
  let work = 0;

  function readLattice(proposal: Proposal): void {
    if (work > MAX_WORK) return;
    const cells = new LatticeCells(pixels, proposal);
    const board = findBoard(pixels, proposal, cells, box);
    const result = board && readBoard(board);
    work += WORK_OF_READING_A_CELL * cells.readCount;
    if (!result) return;
    const { reading, score } = result;
    const lookOfCell = reading.looks.flat();
    work += lookOfCell.length * new Set(lookOfCell).size;
    if (hasNumbers(reading) || isRegular(board)) results.push({ reading, score: score + 0.4 * proposal.evidence });
  }

  /** Reads the likeliest lattices. They are looked for in a copy that is smaller by a factor. */
  function tryLattices(factor: number): void {
    const ranked = rankLattices(pixels, factor, box);
    if (ranked.length === 0) return;
    const shortlist = ranked.slice(0, SHORTLIST).filter(({ promise }) => promise > 0.3 * ranked[0].promise);
    for (const { proposal } of shortlist) readLattice(proposal);
    // Brackets and bars pass for 1s on a wrong lattice, so the one that repeats best gets a chance too.
    const steadiest = best(ranked, ({ proposal }) => proposal.evidence);
    if (!results.some(isSettled) && !shortlist.includes(steadiest)) readLattice(steadiest.proposal);
  }

  tryLattices(1);
  // Large cells with no lines between them repeat only roughly, which shows better in a smaller copy.
  if (!results.some(isSettled) && Math.min(pixels.width, pixels.height) > 300 && work <= MAX_WORK) tryLattices(3);
  return results.length > 0 ? best(results, ({ score }) => score).reading : undefined;
}

function rankLattices(pixels: Pixels, factor: number, box?: Box): { proposal: Proposal; promise: number }[] {
  const picture = { left: 0, top: 0, right: pixels.width, bottom: pixels.height };
  const enlarge = ({ origin, pitch }: Ruling): Ruling => ({ origin: origin * factor, pitch: pitch * factor });
  return proposeLattices(factor > 1 ? shrink(pixels, factor) : pixels, scaled(box ?? picture, 1 / factor))
    .map((proposal) => ({ ...proposal, x: enlarge(proposal.x), y: enlarge(proposal.y) }))
    .map((proposal) => ({ proposal, promise: promiseOf(pixels, proposal) }))
    .sort((a, b) => b.promise - a.promise);
}

/** Whether a reading is good enough to end the search. */
function isSettled({ reading, score }: PictureResult): boolean {
  return score > 10 && reading.doubtful.length < reading.rows.join('').length / 10;
}

/** Text has digits too, but those of a game are mostly small, and side by side. */
function hasNumbers({ rows }: Reading): boolean {
  const typical = findSigns(rows, '123').filter((cell) => signsAround(rows, cell).replace(/[#F0]/g, '').length > 1);
  return typical.length >= Math.max(5, findSigns(rows, '12345678').length / 2, rows.join('').length / 100);
}

/** A board with hardly a number is known by its square cells, each ruled like the one before. */
function isRegular({ box, cells }: PictureBoard): boolean {
  const aspect = ((box.right - box.left) * cells.length) / ((box.bottom - box.top) * cells[0].length);
  const repeats = cells
    .flat()
    .map((cell, index, all) => isRuled(cell) && patternDistance(cell, all.at(index - 1) ?? cell) < SAME_FACE / 2);
  return Math.min(cells.length, cells[0].length) >= 5 && Math.abs(aspect - 1) < 0.1 && mean(repeats.map(Number)) > 0.6;
}

function promiseOf(pixels: Pixels, proposal: Proposal): number {
  // Several square cells together may pass for one that is not square.
  const isSquare = Math.abs(proposal.x.pitch / proposal.y.pitch - 1) < 0.1;
  return (countDigits(pixels, proposal) + 0.1 * proposal.evidence) * (isSquare ? 1 : 0.5);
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
  return marked.length * mean(samples.map(weightOf)) ** 1.5;
}

/** How much a cell speaks for its lattice. A piece of a grid line looks like a 1, and a wrong lattice has digits off the centre. */
function weightOf(cell: Cell): number {
  if (!cell.glyph || !showsDigit(cell)) return 0;
  return (cell.glyph.shape === '1' ? 0.6 : 1) * (isCentred(cell.glyph) ? 1 : 0.5);
}

function hasContrast(colours: Float32Array): boolean {
  for (let at = 3; at < colours.length; at += 3) {
    const contrast = colourDifference(
      colours[at] - colours[0],
      colours[at + 1] - colours[1],
      colours[at + 2] - colours[2],
    );
    if (contrast > FAINTEST_GLYPH) return true;
  }
  return false;
}
