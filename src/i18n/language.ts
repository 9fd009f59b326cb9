/** Each language under its own name. */
export const LANGUAGES = { en: 'English', hu: 'Magyar', ru: 'Русский', ja: '日本語' } as const;

export type Language = keyof typeof LANGUAGES;

/** Keys or options and what each does. A language may spell the terms its own way. */
export type Terms = Readonly<Record<string, string>>;

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

/** For a language that a program names. */
export function checkLanguage(code: string): Language {
  if (isLanguage(code)) return code;
  throw new RangeError(`The language must be one of ${Object.keys(LANGUAGES).join(', ')}, not "${code}".`);
}

/** The first language of the game among tags such as `hu-HU` or `ja_JP.UTF-8`, or else English. */
export function pickLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => tag.toLowerCase().split(/[^a-z]/)[0]).find(isLanguage) ?? 'en';
}
