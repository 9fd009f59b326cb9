import { layoutIn } from '../formats/Content.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { MineLayout } from '../model/layout.ts';
import type { Call } from './call.ts';
import { readContentFile } from './contentFile.ts';
import { Failure } from './errors.ts';
import { inputName } from './files.ts';

/** A position is played from where it stands. Any other file that has mines is played from the start. */
export async function readBoard(path: string, call: Call): Promise<{ layout?: MineLayout; position?: SavedGame }> {
  const content = await readContentFile(path, call);
  const layout = layoutIn(content);
  if (!layout) throw new Failure(call.wording.noLayout(inputName(path, call.wording)));
  return content.kind === 'position' ? { position: content.game } : { layout };
}
