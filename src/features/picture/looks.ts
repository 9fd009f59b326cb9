/** Sorts a board's cells into groups that look the same, and says what each group may be by its look alone. */
import {
  areFacesWithin,
  type Cell,
  distanceBetween,
  faceDistance,
  isDigit,
  isOddHeight,
  type NamedGlyph,
  SAME_FACE,
  showsDigit,
  usualHeightOf,
} from './cell.ts';
import { SHAPES, type Shape } from './network.ts';
import { mean, median, sum } from './numbers.ts';
import { colourDistance } from './pixels.ts';

export interface Look {
  /** The first of its cells, which stands for them all. */
  readonly example: Cell;
  /** Numbered row by row. */
  readonly cells: number[];
}

const SAME_INK = 40;
const SAME_SHAPE = 0.17;
/** Naming costs looks × cells. This allows 100 looks on the largest board, and any number on Expert. */
const MAX_LOOKS_TIMES_CELLS = 1_000_000;

/** Undefined if the cells have more looks than a game would draw. */
export function groupByLook(cells: readonly Cell[]): Look[] | undefined {
  const looks: Look[] = [];
  for (const [index, cell] of cells.entries()) {
    const look = looks.find(({ example }) => looksSame(example, cell));
    if (look) look.cells.push(index);
    else looks.push({ example: cell, cells: [index] });
    if (looks.length * cells.length > MAX_LOOKS_TIMES_CELLS) return undefined;
  }
  return looks;
}

function looksSame(a: Cell, b: Cell): boolean {
  if (!a.glyph || !b.glyph) return a.glyph === b.glyph && areFacesWithin(a, b, 0.5 * SAME_FACE);
  return (
    a.glyph.shape === b.glyph.shape &&
    haveSameColours(a, b) &&
    distanceBetween(a.glyph.features, b.glyph.features) < SAME_SHAPE
  );
}

/** Whether both cells have a glyph, in one ink and on one background. */
export function haveSameColours(a: Cell, b: Cell): boolean {
  if (!a.glyph || !b.glyph) return false;
  return (
    colourDistance(a.glyph.colour, b.glyph.colour) < SAME_INK && colourDistance(a.background, b.background) < SAME_INK
  );
}

/**
 * The chance of each shape, for a look that has a glyph. A skin gives each digit one colour and all digits one height,
 * so the board's other glyphs are evidence too.
 */
export function chancesOf(look: Look, cells: readonly Cell[]): Record<Shape, number> {
  const own = look.cells.flatMap((cell) => cells[cell].glyph ?? []);
  const all = cells.flatMap(({ glyph }) => glyph ?? []);
  const sameInk = all.filter(({ colour }) => colourDistance(colour, own[0].colour) < SAME_INK / 2);
  const usualHeight = usualHeightOf(all.filter((glyph) => isDigit(glyph)));
  const hasOddHeight = isOddHeight(usualHeightOf(own), usualHeight);
  // A flag stands on a closed cell, so a glyph on the face of a sure digit is seldom one.
  const hasOpenFace = cells.some(
    (cell) =>
      cell.glyph?.shape !== own[0].shape && showsDigit(cell) && faceDistance(cell, look.example) < 0.8 * SAME_FACE,
  );
  const odds = SHAPES.map((shape, index) => {
    const chanceIn = (glyphs: readonly NamedGlyph[]): number => mean(glyphs.map(({ chances }) => chances[index]));
    const isOdd = /\d/.test(shape) ? hasOddHeight : hasOpenFace && (shape === 'flag' || shape === 'other');
    const fit = isOdd ? 0.05 : 1;
    return (chanceIn(own) + 0.001) * (chanceIn(sameInk) + 0.15) * fit * (hasClassicColour(own[0], shape) ? 3 : 1);
  });
  return Object.fromEntries(SHAPES.map((shape, index) => [shape, odds[index] / sum(odds)])) as Record<Shape, number>;
}

/** Most skins keep the first Minesweeper's blue 1 and 4, green 2, and red 3, 5 and flag. */
function hasClassicColour({ colour }: NamedGlyph, shape: Shape): boolean {
  const strongest = colour.indexOf(Math.max(...colour));
  return colour[strongest] - median(colour) > 25 && ['3 5 flag', '2', '1 4'][strongest].includes(shape);
}
