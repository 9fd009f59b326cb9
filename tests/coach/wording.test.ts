import { describe, expect, test } from 'vitest';
import { findHint } from '../../src/coach/hint.ts';
import { judgeGame } from '../../src/coach/review.ts';
import english from '../../src/i18n/en/coach.ts';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { loadLocale } from '../../src/i18n/locale.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { drawn, scattered } from '../solver/positions.ts';
import { at, playByHints } from './games.ts';

test('the first request names the clues and keeps the answer back', () => {
  expect(english.look(findHint(drawn(3, '11##', '####', '####')))).toBe(
    '1-1. Look at the 1 at row 1, column 1 and the 1 at row 1, column 2.',
  );
});

test('the last two cells are safe because both mines are accounted for', () => {
  expect(english.explain(findHint(drawn(2, '#2###')))).toMatchInlineSnapshot(`
    [
      "The 2 at row 1, column 2 touches only two closed cells, so both are mines.",
      "Both of the board’s mines are accounted for. So the two other closed cells are safe.",
      "Open the cells at row 1, column 4 and at row 1, column 5.",
    ]
  `);
});

test('a guess says so at the first request, with its odds', () => {
  expect(english.look(findHint(drawn(1, '#1#')))).toMatch(/you have to guess.*row 1, column \d.* 50%/);
});

test('odds never round to a certainty, and an estimate says that it is one', () => {
  const written = [0, 0.00001, 1 / 3, 0.99999, 1].map((chance) => english.odds(chance, true));
  expect(written).toEqual(['0%', '<0.1%', '33.3%', '>99.9%', '100%']);
  expect(english.odds(0.25, false)).toBe('about 25%');
});

describe('every language', () => {
  const hints = Array.from({ length: 1500 }, (_, seed) => {
    const { position } = scattered(5, 6, 0.35, 0.35, seed);
    return findHint({ ...position, flags: seed % 3 === 0 ? [at(2, 2), at(0, 1)] : [] }) ?? [];
  }).flat();
  const reviews = Array.from({ length: 40 }, (_, seed) => {
    const { game } = playByHints(LEVELS.beginner, seed, { flags: false });
    const blunder = { kind: 'open', ...game.mines[0] };
    return judgeGame({ ...game, moves: seed % 4 ? [...game.moves.slice(0, seed % 8), blunder] : game.moves });
  });

  test.each(Object.keys(LANGUAGES))('%s has whole sentences for all kinds of hint and verdict', async (language) => {
    const wording = (await loadLocale(language)).coach;
    const texts = [
      ...hints.flatMap((hint) => [wording.look(hint), ...wording.explain(hint)]),
      ...reviews.flatMap(({ entries, summary }) => [...entries.map(wording.entry), ...wording.summary(summary)]),
    ];
    expect(
      texts.filter((text) => /undefined|NaN|false|\[object| {2}| [,.]|,[,.]/.test(text) || !/[.。]$/.test(text)),
    ).toEqual([]);
  });
});
