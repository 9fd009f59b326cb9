import type { Rival } from '../../history/origin.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';

/** The share of the safe cells that are open. */
export function shareOpened(model: ReadonlyModel): number {
  const opened = model
    .getRows()
    .flat()
    .filter(({ row, column }) => model.getCellLook(row, column) === 'opened');
  return opened.length / (model.rowCount * model.columnCount - model.mineCount);
}

/** The share of the safe cells that the rival had open after so many milliseconds. */
export function rivalShare({ time, pace }: Rival, elapsed: number): number {
  if (elapsed >= time) return 1;
  const now = (255 * elapsed) / time;
  const reached = pace.filter((moment) => moment <= now).length;
  const from = pace[reached - 1] ?? 0;
  const to = pace[reached] ?? 255;
  return Math.min((reached + (now - from) / (to - from)) / pace.length, 1);
}
