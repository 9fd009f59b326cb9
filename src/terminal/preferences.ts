import * as v from 'valibot';
import type { CheckedStore } from '../history/CheckedStore.ts';
import { type Format, wholeNumber } from '../history/versioned.ts';
import { checkSettings, LEVELS } from '../model/settings.ts';

const settingsSchema = v.pipe(
  v.object({ rowCount: wholeNumber, columnCount: wholeNumber, mineCount: wholeNumber }),
  v.rawCheck(({ dataset, addIssue }) => {
    try {
      if (dataset.typed) checkSettings(dataset.value);
    } catch {
      addIssue();
    }
  }),
);

const preferencesSchema = v.object({
  version: v.literal(1),
  /** The last settings used. */
  settings: settingsSchema,
  questionMarks: v.boolean(),
});

type Preferences = v.InferOutput<typeof preferencesSchema>;
const preferencesFormat: Format<Preferences> = { version: 1, schema: preferencesSchema };

export async function readPreferences(store: CheckedStore): Promise<Preferences> {
  const defaults: Preferences = { version: 1, settings: LEVELS.beginner, questionMarks: true };
  return (await store.read('preferences', preferencesFormat)) ?? defaults;
}

export function savePreferences(store: CheckedStore, preferences: Omit<Preferences, 'version'>): Promise<void> {
  return store.write('preferences', { version: 1, ...preferences });
}
