import * as v from 'valibot';
import type { CheckedStore } from '../history/CheckedStore.ts';
import { type Format, wholeNumber } from '../history/versioned.ts';
import { LANGUAGES, type Language, pickLanguage } from '../i18n/language.ts';
import { checkSettings, type GameSettings, LEVELS } from '../model/settings.ts';

export const CELL_SIZE = { min: 16, max: 64 };

const settingsSchema = v.object({ rowCount: wholeNumber, columnCount: wholeNumber, mineCount: wholeNumber });

const optionsSchema = v.object({
  version: v.literal(1),
  settings: v.optional(v.pipe(settingsSchema, v.check(areValid)), LEVELS.beginner),
  questionMarks: v.optional(v.boolean(), true),
  safeNeighbours: v.optional(v.boolean(), true),
  easyChording: v.optional(v.boolean(), true),
  noGuess: v.optional(v.boolean(), false),
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  /** Absent until the player chooses one: the browser's language is used. */
  language: v.optional(v.picklist(Object.keys(LANGUAGES) as Language[])),
  /** In pixels. Absent when the board is fitted to the window. */
  cellSize: v.optional(v.pipe(wholeNumber, v.minValue(CELL_SIZE.min), v.maxValue(CELL_SIZE.max))),
});

/** What the player has chosen. Every page follows the theme and the language. */
export type Options = v.InferOutput<typeof optionsSchema>;
const optionsFormat: Format<Options> = { version: 1, schema: optionsSchema };

export async function readOptions(store: CheckedStore): Promise<Options> {
  return (await store.read('options', optionsFormat)) ?? v.parse(optionsSchema, { version: 1 });
}

let lastSave = Promise.resolve();

/** Changes only these options, one save after another, so that what another tab has chosen stays. */
export function saveOptions(store: CheckedStore, changes: Partial<Options>): Promise<void> {
  lastSave = lastSave.then(async () => store.write('options', { ...(await readOptions(store)), ...changes }));
  return lastSave;
}

export function languageOf({ language }: Options): Language {
  return language ?? pickLanguage(navigator.languages);
}

/** Gives the page the chosen theme and language. Returns the language. */
export function applyAppearance(options: Options, language = languageOf(options)): Language {
  document.documentElement.dataset.theme = options.theme;
  document.documentElement.lang = language;
  return language;
}

function areValid(settings: Required<GameSettings>): boolean {
  try {
    return Boolean(checkSettings(settings));
  } catch {
    return false;
  }
}
