import { expect, test } from 'vitest';
import { transformDiagram } from '../../src/coach/diagram.ts';
import { findHint } from '../../src/coach/hint.ts';
import { slidesOf } from '../../src/coach/slides.ts';
import { solve } from '../../src/features/drills/solution.ts';
import { patternBook } from '../../src/features/drills/solverJobs.ts';
import { coachWording, PATTERNS } from '../../src/library/coach.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { drawn } from '../solver/positions.ts';
import { at, playByHints } from './games.ts';

const english = coachWording();

test('the book shows every pattern, and each keeps its name however it is turned', () => {
  expect(patternBook().map(({ topic }) => topic)).toEqual(PATTERNS);
  for (const { topic, rows } of patternBook()) {
    const transposed = [...rows[0]].map((_, column) => rows.map((line) => line[column]).join(''));
    const all = [rows, transposed].flatMap((picture) => [0, 1, 2, 3].map((way) => transformDiagram(picture, way)));
    expect(new Set(all.map((picture) => solve({ topic, rows: picture }).hint.pattern))).toEqual(new Set([topic]));
  }
});

test('where a 1-1 and a 1-2-1 decide the same cells, the longer is named', () => {
  expect(findHint(drawn(2, '#####', '11211'))).toMatchObject({ pattern: '1-2-1', reduced: false });
});

test('2-3-2 beside a known mine is a reduced 1-2-1, whose numbers show what they reduce to', () => {
  const { hint } = solve({ topic: '1-2-1', rows: ['#####', '#*#*#', '.....', '..F..', '.....'] });
  expect(hint).toMatchObject({ pattern: '1-2-1', reduced: true });
  expect(english.title(hint)).toBe('Reduced 1-2-1');
  expect(
    slidesOf(hint)[0]
      .highlights.filter(({ role }) => role === 'clue')
      .map(({ needs }) => needs),
  ).toEqual([1, 2, 1]);
});

test('a pair is told in two steps, each about one lit number', () => {
  const slides = slidesOf(findHint(drawn(3, '11##', '####', '####')));
  expect(slides.map(english.slide)).toEqual([
    'This 1 needs one mine. So the striped cells hold one.',
    'This 1 needs one mine. It gets that from the stripes, so its other cells are safe. Open them.',
  ]);
  expect(slides.map(({ highlights }) => highlights.filter(({ role }) => role === 'clue'))).toMatchObject([
    [at(0, 0)],
    [at(0, 1)],
  ]);
  expect(english.describeHighlights(slides[0].highlights)).toBe(
    'Striped: row 2, column 1; row 2, column 2. Lit: row 1, column 1.',
  );
});

test('on Expert, every step is short, lights something, and names no row or column', () => {
  const hints = [0, 1, 2, 3].flatMap((seed) => playByHints(LEVELS.expert, seed, { flags: seed % 2 === 0 }).hints);
  for (const slide of [...hints, ...patternBook().map(({ hint }) => hint)].flatMap(slidesOf)) {
    expect(slide.highlights).not.toEqual([]);
    expect(english.slide(slide).split(' ').length).toBeLessThan(60);
    for (const language of ['en', 'hu', 'ru', 'ja']) {
      expect(coachWording(language).slide(slide)).not.toMatch(/undefined|NaN|row |oszlop|столбец|列/);
    }
  }
}, 30_000);

test('a step that finds a mine on the way to a safe cell is not titled All safe', () => {
  const step = (finding) => ({ kind: 'step', step: { rule: 'number', finding } });
  const hint = { kind: 'safe', pattern: 'all-safe' };
  expect([english.title(hint, step('mine')), english.title(hint, step('safe'))]).toEqual(['All mines', 'All safe']);
});
