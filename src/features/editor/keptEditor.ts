/** Keeps the editor's position between visits. The store has it and the one that it replaced, but no picture. */
import * as v from 'valibot';
import { drawPosition, findSigns } from '../../formats/rows.ts';
import { LAYOUT_SIDE } from '../../model/settings.ts';
import type { Background } from '../../session/parts/Background.ts';
import { CLOSED, EDGES, type Fragment } from '../../solver/position.ts';
import type { CheckedStore } from '../../storage/CheckedStore.ts';
import { wholeNumber } from '../../storage/versioned.ts';
import { EDITOR_SIDE, EditorModel } from './EditorModel.ts';

const KEY = 'position';
const BLANK: Fragment = { rowCount: 9, columnCount: 9, cells: Array(81).fill(CLOSED) };

const positionSchema = v.object({
  rows: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[#F0-8]+$/), v.maxLength(LAYOUT_SIDE.max))),
    v.minLength(1),
    v.maxLength(LAYOUT_SIDE.max),
    v.check((rows) => rows.every((row) => row.length === rows[0].length)),
  ),
  mineCount: v.optional(v.pipe(wholeNumber, v.maxValue(EDITOR_SIDE.max ** 2))),
  openEdges: v.optional(v.array(v.picklist(EDGES))),
});
const positionFormat = {
  version: 1,
  schema: v.object({ version: v.literal(1), position: positionSchema, replaced: v.optional(positionSchema) }),
};
type StoredPosition = v.InferOutput<typeof positionSchema>;

/** Returns the function that gives the editor as it was left. Every edit to what it gives is stored. */
export function keptEditor(store: CheckedStore, background: Pick<Background, 'track'>): () => Promise<EditorModel> {
  let latest: Promise<EditorModel> | undefined;

  function keep(editor: EditorModel): EditorModel {
    editor.subscribe(() => {
      const { fragment, replaced } = editor.draft;
      const entry = { version: 1, position: pack(fragment), replaced: replaced && pack(replaced) };
      void background.track(store.write(KEY, entry));
    });
    return editor;
  }

  return () => {
    // A copy leaves the listeners of the last visit behind.
    latest = (latest ?? readEditor(store)).then((editor) => keep(editor.copy()));
    return latest;
  };
}

/** One undo leads back to the position that was replaced. */
async function readEditor(store: CheckedStore): Promise<EditorModel> {
  const entry = await store.read(KEY, positionFormat);
  const editor = new EditorModel({ fragment: entry ? unpack(entry.replaced ?? entry.position) : BLANK });
  if (entry?.replaced) editor.replace(unpack(entry.position));
  return editor;
}

function pack(fragment: Fragment): StoredPosition {
  const { mineCount, openEdges } = fragment;
  const rows = drawPosition(fragment, (digit) => (digit === CLOSED ? '#' : String(digit)));
  return { rows, mineCount, openEdges: openEdges && [...openEdges] };
}

function unpack({ rows, mineCount, openEdges }: StoredPosition): Fragment {
  const cells = [...rows.join('')].map((sign) => (/\d/.test(sign) ? Number(sign) : CLOSED));
  return {
    rowCount: rows.length,
    columnCount: rows[0].length,
    mineCount,
    cells,
    flags: findSigns(rows, 'F'),
    openEdges,
  };
}
