/** Finds mines whose 3BV lies in a range. */

import type { BoardSize, Coordinate } from '../../model/layout.ts';
import { type Random, randomPlacer } from '../../model/options.ts';

/** In cells looked at: about a tenth of a second, so that a refusal comes at once. */
const WORK = 4e6;
/** So many boards are dealt at random, which gives typical ones. A range that none of them meets is reached by moving mines. */
const RANDOM_DEALS = 200;

export interface BbbvRange {
  readonly least: number;
  readonly most: number;
}

/** The nearest layout that was found, with its 3BV, which may be out of the range. `free` are the cells that may be mined. */
export function searchBbbv(
  size: BoardSize & { mineCount: number },
  free: readonly Coordinate[],
  { least, most }: BbbvRange,
  random: Random,
): { mines: readonly Coordinate[]; bbbv: number } {
  const tries = Math.ceil(WORK / (size.rowCount * size.columnCount + 100));
  const missOf = (bbbv: number): number => Math.max(least - bbbv, bbbv - most, 0);
  const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const measured = (mines: readonly Coordinate[]) => ({ mines, bbbv: bbbvOf(size, mines) });
  const deal = () => measured(randomPlacer(random)(free, size.mineCount));

  let best = deal();
  for (let count = 1; count < tries && missOf(best.bbbv) > 0; count++) {
    const to = anyOf(free);
    const isDealing = count < Math.min(RANDOM_DEALS, tries / 10);
    if (!isDealing && best.mines.includes(to)) continue;
    const next = isDealing ? deal() : measured(best.mines.with(Math.floor(random() * size.mineCount), to));
    if (missOf(next.bbbv) <= missOf(best.bbbv)) best = next;
  }
  return best;
}

/** As `measureLayout`, but with no model, since a search measures thousands of layouts. The grid has a border. */
function bbbvOf({ rowCount, columnCount }: BoardSize, mines: readonly Coordinate[]): number {
  const stride = columnCount + 2;
  const around = [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1];
  const isEmpty = new Uint8Array((rowCount + 2) * stride);
  for (let row = 1; row <= rowCount; row++) isEmpty.fill(1, row * stride + 1, (row + 1) * stride - 1);
  const needsClick = isEmpty.slice();
  for (const { row, column } of mines) {
    const mine = (row + 1) * stride + column + 1;
    needsClick[mine] = 0;
    isEmpty[mine] = 0;
    for (const step of around) isEmpty[mine + step] = 0;
  }
  let clicks = 0;
  for (let first = isEmpty.indexOf(1); first >= 0; first = isEmpty.indexOf(1, first)) {
    const opening = [first];
    isEmpty[first] = 0;
    needsClick[first] = 0;
    clicks++;
    for (const cell of opening)
      for (const step of around) {
        if (isEmpty[cell + step]) opening.push(cell + step);
        isEmpty[cell + step] = 0;
        needsClick[cell + step] = 0;
      }
  }
  for (let cell = 0; cell < needsClick.length; cell++) clicks += needsClick[cell];
  return clicks;
}
