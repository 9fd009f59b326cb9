import * as v from 'valibot';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { checkSettings, LEVELS } from '../../model/settings.ts';
import { GRADES } from '../../solver/generating/grade.ts';
import type { CheckedStore } from '../../storage/CheckedStore.ts';
import { type Format, passes, wholeNumber } from '../../storage/versioned.ts';

export const CELL_SIZE = { min: 16, max: 64 };
export const LONG_PRESS = { min: 150, max: 1000 };

const wholeNumberIn = ({ min, max }: typeof CELL_SIZE) => v.pipe(wholeNumber, v.minValue(min), v.maxValue(max));
const keyName = v.pipe(v.string(), v.regex(/^[ -~]$/));
const settingsSchema = v.object({ rowCount: wholeNumber, columnCount: wholeNumber, mineCount: wholeNumber });

const optionsSchema = v.object({
  version: v.literal(1),
  settings: v.optional(
    v.pipe(
      settingsSchema,
      v.check((settings) => passes(checkSettings, settings)),
    ),
    LEVELS.beginner,
  ),
  questionMarks: v.optional(v.boolean(), true),
  safeNeighbours: v.optional(v.boolean(), true),
  easyChording: v.optional(v.boolean(), true),
  noGuess: v.optional(v.boolean(), false),
  /** The difficulty of no-guess boards. Absent for any difficulty. */
  grade: v.optional(v.picklist(GRADES)),
  /** Whether a click or a tap flags a cell instead of opening it. */
  flagMode: v.optional(v.boolean(), false),
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  skin: v.optional(v.picklist(['standard', 'classic', 'soft']), 'standard'),
  sound: v.optional(v.boolean(), false),
  vibration: v.optional(v.boolean(), false),
  /** Whether Beginner is the rankings' 8×8. */
  smallBeginner: v.optional(v.boolean(), false),
  /** New boards have a 3BV in this range, and are practice. */
  bbbvRange: v.optional(
    v.pipe(
      v.object({ least: wholeNumber, most: wholeNumber }),
      v.check(({ least, most }) => least <= most),
    ),
  ),
  counters: v.optional(v.boolean(), false),
  /** Whether a click on a number flags its neighbours, when they must all be mines. */
  flagByNumber: v.optional(v.boolean(), false),
  dimsFinished: v.optional(v.boolean(), false),
  /** Whether a retry races the best attempt so far. */
  racesRetries: v.optional(v.boolean(), false),
  /** The keys that act on the cell under the pointer. Absent when there are none. */
  pointerKeys: v.optional(v.object({ open: keyName, flag: keyName, chord: keyName })),
  /** In milliseconds. */
  longPress: v.optional(wholeNumberIn(LONG_PRESS), 350),
  /** True until the player has opened the tutorial, declined it or won a game. */
  offersTutorial: v.optional(v.boolean(), true),
  /** Absent until the player chooses one: the system's language is used. */
  language: v.optional(v.picklist(Object.keys(LANGUAGES) as Language[])),
  /** In pixels. Absent when the board is fitted to the window. */
  cellSize: v.optional(wholeNumberIn(CELL_SIZE)),
});

/** What the player has chosen. Every page follows the theme and the language. */
export type Options = v.InferOutput<typeof optionsSchema>;
const optionsFormat: Format<Options> = { version: 1, schema: optionsSchema };

export async function readOptions(store: CheckedStore): Promise<Options> {
  // The terminal's preferences are two of the options, under a key of their own.
  const stored = (await store.read('options', optionsFormat)) ?? (await store.read('preferences', optionsFormat));
  return stored ?? checkOptions({ version: 1 });
}

/** Returns the options with every default filled in, or throws a RangeError that names the bad one. */
export function checkOptions(options: Partial<Options>): Options {
  const checked = v.safeParse(optionsSchema, options);
  if (checked.success) return checked.output;
  throw new RangeError(`The option "${v.getDotPath(checked.issues[0])}" cannot have that value.`);
}

let lastSave: Promise<unknown> = Promise.resolve();

/** Changes only these options, one save after another, so that what another tab has chosen stays. */
export function saveOptions(store: CheckedStore, changes: Partial<Options>): Promise<unknown> {
  lastSave = lastSave.then(async () => store.write('options', { ...(await readOptions(store)), ...changes }));
  return lastSave;
}
