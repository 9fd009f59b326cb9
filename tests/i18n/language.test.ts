import { expect, it } from 'vitest';
import { pickLanguage } from '../../src/i18n/language.ts';
import { numbersIn } from '../../src/i18n/numbers.ts';

it('picks the first language that we speak', () => {
  const choices = [['de', 'hu-HU', 'en'], ['ja_JP.UTF-8'], ['RU'], ['C'], ['constructor'], []].map(pickLanguage);
  expect(choices).toEqual(['hu', 'ja', 'ru', 'en', 'en', 'en']);
});

it('writes numbers and plurals as the language does', () => {
  const { plural, number } = numbersIn('ru');
  const forms = { one: '# клетка', few: '# клетки', other: '# клеток' };
  expect([21, 3, 11].map((count) => plural(count, forms))).toEqual(['21 клетка', '3 клетки', '11 клеток']);
  expect([number(1.5, 2), numbersIn('en').percent(0.256, 1)]).toEqual(['1,50', '25.6%']);
});
