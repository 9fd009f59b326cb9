import type { Language } from './language.ts';

/** The site's pages, by address, with their names. `classic.html` loads no list, so it repeats this one. */
export const PAGES = {
  './': { en: 'Game', hu: 'Játék', ru: 'Игра', ja: 'ゲーム' },
  './classic.html': { en: 'Classic', hu: 'Klasszikus', ru: 'Классика', ja: 'クラシック' },
  './lab.html': { en: 'Lab', hu: 'Labor', ru: 'Лаборатория', ja: 'ラボ' },
  './learn.html': { en: 'Course', hu: 'Tanfolyam', ru: 'Курс', ja: '講座' },
  './cascade.html': { en: 'Cascade', hu: 'Zuhatag', ru: 'Каскад', ja: 'カスケード' },
} satisfies Record<string, Record<Language, string>>;

/** What a screen reader calls the links to them. */
export const PAGES_LABEL: Record<Language, string> = { en: 'Pages', hu: 'Oldalak', ru: 'Страницы', ja: 'ページ' };
