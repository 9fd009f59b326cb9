import { type Content, gameIn, layoutIn } from './Content.ts';
import { FormatError } from './FormatError.ts';
import { writeGrid } from './grid.ts';
import { writeJson } from './json.ts';
import { writeMbf } from './mbf.ts';
import { writePosition, writeWholeBoard } from './mine.ts';
import { writeRawvf } from './rawvfWriter.ts';

export const ENDINGS = ['txt', 'mbf', 'mine', 'rawvf', 'json'] as const;
export type Ending = (typeof ENDINGS)[number];

/** Writes as much of the content as the format can hold. Throws a FormatError if it needs mines that are unknown. */
export function writeContent(content: Content, ending: Ending): Uint8Array {
  switch (ending) {
    case 'txt':
      return writeGrid(known(layoutIn(content)));
    case 'mbf':
      return writeMbf(known(layoutIn(content)));
    case 'json':
      return writeJson(known(gameIn(content)));
    case 'rawvf':
      return writeRawvf(known(gameIn(content)), known(layoutIn(content)));
    case 'mine':
      if (content.kind === 'position' && !content.game) return writePosition(content);
      return writeWholeBoard(known(gameIn(content)));
  }
}

function known<Value>(value: Value | undefined): Value {
  if (!value) throw new FormatError('minesUnknown', {});
  return value;
}
