import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { layoutOf } from '../boards.ts';

const layout = layoutOf('..* *..');
const HASH = '#mbf=0302000202000001';

test('a link holds the MBF bytes, and the start counted from 1', () => {
  expect(writeLink(layout)).toBe(HASH);
  expect(writeLink(layout, { row: 1, column: 2 })).toBe(`${HASH}&start=2,3`);
  expect(readLink(HASH)).toEqual({ kind: 'layout', layout });
  expect(readLink(`${HASH}&start=2,3`)).toEqual({ kind: 'layout', layout, start: { row: 1, column: 2 } });
});

test('a link survives escaping, reordering and other fields', () => {
  const hash = '#lang=hu&start=2%2C3&MBF=03%2002+00 02 02000001';
  expect(readLink(hash)).toEqual({ kind: 'layout', layout, start: { row: 1, column: 2 } });
});

test.each(['', '#', '#records', '#start=1,1', '#xmbf=03'])('"%s" names no board', (hash) => {
  expect(readLink(hash)).toBeUndefined();
});

test.each([
  ['#mbf=', 'cutShort'],
  [HASH.slice(0, -1), 'cutShort'],
  [HASH.slice(0, -4), 'cutShort'],
  [`${HASH}00`, 'extraBytes'],
  ['#mbf=03zz', 'badHex'],
  ['#mbf=%', 'badHex'],
  ...['3,1', '1,4', '0,1', '1', '1.5,1', ''].map((start) => [`${HASH}&start=${start}`, 'badStart']),
])('"%s" is refused as %s', (hash, code) => {
  expect(() => readLink(hash)).toThrow(expect.objectContaining({ code }));
});
