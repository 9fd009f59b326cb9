import type { BoardSize } from '../../model/layout.ts';
import { checkRange } from '../../model/settings.ts';

export interface CascadeSettings extends BoardSize {
  readonly colourCount: number;
}

export type CascadeField = 'rows' | 'columns' | 'colours';

export const SIDE = { min: 5, max: 30 } as const;
/** A cell has four neighbours, so with five colours there is always one that joins none of them. */
export const COLOURS = { min: 5, max: 8 } as const;

/** Returns the settings, or throws a SettingsError. */
export function checkSettings(settings: CascadeSettings): CascadeSettings {
  checkRange('rows', settings.rowCount, SIDE.min, SIDE.max);
  checkRange('columns', settings.columnCount, SIDE.min, SIDE.max);
  checkRange('colours', settings.colourCount, COLOURS.min, COLOURS.max);
  return settings;
}

/** Throws a RangeError unless a given board has a colour for every cell, and no more. */
export function checkColours(colours: readonly (readonly number[])[], settings: CascadeSettings): void {
  const { columnCount, colourCount } = settings;
  for (const [row, line] of colours.entries()) {
    if (line.length !== columnCount) {
      throw new RangeError(`Row ${row + 1} has ${line.length} cells, but the first row has ${columnCount}.`);
    }
    const column = line.findIndex((colour) => !Number.isInteger(colour) || colour < 0 || colour >= colourCount);
    if (column >= 0) {
      const place = `row ${row + 1}, column ${column + 1}`;
      throw new RangeError(`The colour at ${place} must be a whole number from 0 to ${colourCount - 1}.`);
    }
  }
}
