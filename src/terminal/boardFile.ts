import { layoutIn } from '../formats/Content.ts';
import type { MineLayout } from '../model/layout.ts';
import type { Call } from './call.ts';
import { readContentFile } from './contentFile.ts';
import { Failure } from './errors.ts';
import { inputName } from './files.ts';

/** The mines in a file of any kind that has them: a board, a replay, a saved game or a position. */
export async function readBoard(path: string, call: Call): Promise<MineLayout> {
  const layout = layoutIn(await readContentFile(path, call));
  if (!layout) throw new Failure(call.wording.noLayout(inputName(path, call.wording)));
  return layout;
}
