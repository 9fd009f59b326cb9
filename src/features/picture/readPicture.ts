/** Reads a board from a screenshot. docs/pictures.md describes the steps. */
import { checkRange } from '../../model/settings.ts';
import { EDGES } from '../../solver/position.ts';
import { LatticeCells, type PictureBoard } from './board.ts';
import { MAX_SIDE } from './lattices.ts';
import { type Box, type Pixels, scaled, shrink } from './pixels.ts';
import type { Reading } from './Reading.ts';
import { readBoard } from './readBoard.ts';
import { search } from './search.ts';

export interface PictureOptions {
  /** Roughly where the board is. With both counts, exactly where. */
  readonly box?: Box;
  readonly rowCount?: number;
  readonly columnCount?: number;
}

/** A larger picture is shrunk first. */
const MAX_WORKING_PIXELS = 4_200_000;
/** A longer picture is shrunk too, since the search's time grows with the square of a side. */
const MAX_WORKING_SIDE = 10_000;
const SMALLEST_PICTURE = 24;

/** Undefined if the picture shows no board. */
export function readPicture(pixels: Pixels, options: PictureOptions = {}): Reading | undefined {
  checkArguments(pixels, options);
  const { width, height } = pixels;
  const areaFactor = Math.sqrt((width * height) / MAX_WORKING_PIXELS);
  const factor = Math.ceil(Math.max(areaFactor, width / MAX_WORKING_SIDE, height / MAX_WORKING_SIDE));
  if (Math.min(width, height) < SMALLEST_PICTURE * Math.max(factor, 1)) return undefined;
  const small = shrink(pixels, factor);
  const { rowCount, columnCount } = options;
  const box = options.box && scaled(options.box, 1 / factor);
  let reading = box && rowCount && columnCount ? undefined : search(small, box);
  const givenBox = reading?.box ?? box;
  const rows = rowCount ?? reading?.rows.length;
  const columns = columnCount ?? reading?.rows[0].length;
  if ((rowCount || columnCount) && givenBox && rows && columns) {
    reading = readBoard(divide(small, givenBox, rows, columns))?.reading;
  }
  return reading && { ...reading, box: scaled(reading.box, factor) };
}

function checkArguments({ width, height, data }: Pixels, { box, rowCount, columnCount }: PictureOptions): void {
  if (data?.length !== 4 * width * height)
    throw new RangeError('Expected a width, a height and RGBA data, as in ImageData.');
  if (rowCount !== undefined) checkRange('rows', rowCount, 1, MAX_SIDE);
  if (columnCount !== undefined) checkRange('columns', columnCount, 1, MAX_SIDE);
  if (!box) return;
  const { left, top, right, bottom } = box;
  const isNearPicture = left > -width && top > -height && right < 2 * width && bottom < 2 * height;
  if (!(isNearPicture && left < right && top < bottom)) throw new RangeError('The box must be a part of the picture.');
}

/** The board that the player has marked out. */
function divide(pixels: Pixels, box: Box, rowCount: number, columnCount: number): PictureBoard {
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
