import type { BoardSize, MineLayout } from './layout.ts';

export interface GameSettings extends BoardSize {
  /** Left out, it follows from the size. */
  readonly mineCount?: number;
}

export const LEVELS = {
  beginner: { rowCount: 9, columnCount: 9, mineCount: 10 },
  intermediate: { rowCount: 16, columnCount: 16, mineCount: 40 },
  expert: { rowCount: 16, columnCount: 30, mineCount: 99 },
} as const;

export type Level = keyof typeof LEVELS;

/** The rows and columns that a player may ask for. */
export const SIDE = { min: 5, max: 100 } as const;
/** The rows and columns that a layout from a file or a link may have. */
export const LAYOUT_SIDE = { min: 1, max: 255 } as const;

export type SettingsField = 'rows' | 'columns' | 'mines';

/** Carries the field and its range, so that a view can word it in any language. */
export class SettingsError<Field extends string = SettingsField> extends RangeError {
  readonly field: Field;
  readonly min: number;
  readonly max: number;

  constructor(field: Field, min: number, max: number) {
    super(`The number of ${field} must be a whole number from ${min} to ${max}.`);
    this.field = field;
    this.min = min;
    this.max = max;
  }
}

/** Returns the settings with the mines filled in, or throws a SettingsError. */
export function checkSettings({ rowCount, columnCount, mineCount }: GameSettings): Required<GameSettings> {
  const settings = { rowCount, columnCount, mineCount: mineCount ?? Math.floor((rowCount * columnCount * 10) / 64) };
  checkCounts(settings, SIDE);
  return settings;
}

/** Throws a RangeError unless the layout can be played. */
export function checkLayout({ rowCount, columnCount, mines }: MineLayout): void {
  checkCounts({ rowCount, columnCount, mineCount: mines.length }, LAYOUT_SIDE);
  const taken = new Set<number>();
  for (const { row, column } of mines) {
    const mine = `The mine at row ${row + 1}, column ${column + 1}`;
    if (!isWithin(row, 0, rowCount - 1) || !isWithin(column, 0, columnCount - 1)) {
      throw new RangeError(`${mine} is off the board.`);
    }
    if (taken.has(row * columnCount + column)) throw new RangeError(`${mine} is listed twice.`);
    taken.add(row * columnCount + column);
  }
}

/** For callers in JavaScript, whom no compiler stops from passing a size or a model in place of options. */
export function checkOptionNames(options: object, names: readonly string[], advice: string): void {
  const unknown = typeof options === 'object' ? Object.keys(options).find((name) => !names.includes(name)) : options;
  if (unknown !== undefined)
    throw new TypeError(`"${unknown}" is not one of the options: ${names.join(', ')}. ${advice}`);
}

export function checkRange(field: string, value: number, min: number, max: number): void {
  if (!isWithin(value, min, max)) throw new SettingsError(field, min, max);
}

function checkCounts(counts: Required<GameSettings>, side: { min: number; max: number }): void {
  checkRange('rows', counts.rowCount, side.min, side.max);
  checkRange('columns', counts.columnCount, side.min, side.max);
  checkRange('mines', counts.mineCount, 1, counts.rowCount * counts.columnCount - 1);
}

function isWithin(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
