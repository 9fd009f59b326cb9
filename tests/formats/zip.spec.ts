import { expect, test } from 'vitest';
import { readZip } from '../../src/formats/zip.ts';
import { rawvfOf, refusalOf, textOf } from './files.ts';
import { PLAYED_AT, zipOf } from './replayFiles.ts';

const FILES = { 'a.rawvf': rawvfOf('*..', ['1.40 lr (24 8)']), 'b/Győző.txt': '*..\n...\n' };
async function list(zip, encoding?) {
  const listed = [];
  for await (const entry of (await readZip(new Blob([zip]), encoding)).entries) listed.push(entry);
  return listed;
}

/** The files in a zip, or the code with which it or one of them is refused. */
async function unpack(zip) {
  try {
    const files = {};
    for (const entry of await list(zip)) files[entry.name] = textOf(await entry.read());
    return files;
  } catch (error) {
    return error.code;
  }
}

const KINDS = [{}, { isStored: true }, { isZip64: true }];

test.each(KINDS)('a zip with %j is read, without its folders', async (kind) => {
  expect(await unpack(zipOf({ 'b/': '', ...FILES }, kind))).toEqual(FILES);
});

test.each(KINDS)(
  'one flipped bit in a zip with %j never changes or loses a file',
  { timeout: 60_000 },
  async (kind) => {
    const zip = zipOf(FILES, kind);
    const answers = new Set();
    for (let bit = 0; bit < zip.length * 8; bit += 7) {
      const damaged = Buffer.from(zip);
      damaged[bit >> 3] ^= 1 << (bit & 7);
      const answer = await unpack(damaged);
      if (typeof answer === 'string') answers.add(answer);
      else expect(answer, `bit ${bit}`).toEqual(FILES);
    }
    expect(answers).toContain('badZip');
    expect(['badZip', 'tooLarge', 'zipTooLarge']).toEqual(expect.arrayContaining([...answers]));
  },
);

test('ZIP64 records may be there without need, as in a zip made from a pipe', async () => {
  const zip = zipOf(FILES, { isZip64: true });
  zip.writeUInt16LE(2, zip.length - 14);
  zip.writeUInt16LE(2, zip.length - 12);
  zip.writeUInt32LE(zip.indexOf('PK\x01\x02'), zip.length - 6);
  expect(await unpack(zip)).toEqual(FILES);
});

test('a count of entries that is too low is refused', async () => {
  const zip = zipOf(FILES);
  zip.writeUInt16LE(1, zip.length - 12);
  expect(await unpack(zip)).toBe('badZip');
});

test('a name loses the dots and slashes that it begins with, and a hidden file is left out', async () => {
  const entries = await list(zipOf({ './a': '', '../../b/c': '', '.\\d\\e': '', '/f': '', '.hidden': '' }));
  expect(entries.map(({ name }) => name)).toEqual(['a', 'b/c', 'd/e', 'f']);
});

test('a name is in the code page, unless the zip marks it as UTF-8', async () => {
  const [unmarked] = await list(zipOf({ a: '' }, { rawName: [0xc8, 0xe2, 0xe0, 0xed] }), 'windows-1251');
  const [marked] = await list(zipOf({ 山田: '' }), 'windows-1251');
  expect([unmarked.name, marked.name]).toEqual(['Иван', '山田']);
});

test.each([
  [{ time: [2017, 12, 31, 22, 0, 58] }, { wallTime: '2017-12-31T22:00:58' }],
  [{ time: [2017, 12, 31, 22, 0, 58], instant: PLAYED_AT }, { date: PLAYED_AT }],
  [{ time: [1980, 1, 1, 0, 0, 0] }, {}],
])('an entry with %j has the time %j', async (changes, time) => {
  const [{ date, wallTime }] = await list(zipOf({ a: '' }, changes));
  expect({ date, wallTime }).toEqual(time);
});

test('the limits hold, whatever the zip says of itself', async () => {
  const large = { a: Buffer.alloc(2 ** 20) };
  const many = Object.fromEntries(Array.from({ length: 50_001 }, (_, index) => [`file ${index}`, '']));
  expect(await unpack(zipOf(large, { statedSize: 10 }))).toBe('badZip');
  expect(await unpack(zipOf(large, { statedSize: 2 ** 25 }))).toBe('tooLarge');
  expect(await unpack(zipOf(large, { statedSize: 2 ** 40, isZip64: true }))).toBe('zipTooLarge');
  expect(await unpack(zipOf(many, { isStored: true }))).toBe('zipTooLarge');
}, 60_000);

test.each(KINDS)('a zip with %j, given as one replay, is named as a zip', (kind) => {
  expect(refusalOf(zipOf(FILES, kind)).code).toBe('zipped');
});
