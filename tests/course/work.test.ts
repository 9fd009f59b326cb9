import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { formatCsv, markFile, markTable, workFilesAmong } from '../../src/course/marks.ts';
import { mergeWork } from '../../src/course/page/mergeWork.ts';
import { WorkStore } from '../../src/course/page/WorkStore.ts';
import { readWork, writeWork } from '../../src/course/work.ts';

const fixture = (name) => readFileSync(`tests/course/fixtures/${name}.json`, 'utf8');
const opener = (content) => async () => new Blob([content]);
const workOf = (steps, more = {}) => ({ name: '', steps, sawAnswer: [], ...more });

describe('a file of work', () => {
  it.each(['work-v1', 'work-v1-whole', 'work-v2'])(
    'opens whole from %s, and is written back with nothing lost',
    async (name) => {
      const saved = JSON.parse(fixture(name));
      const work = await readWork(opener(fixture(name)));
      expect(JSON.parse(writeWork(work))).toEqual({ sawAnswer: [], ...saved, version: 2 });
    },
  );

  it.each(['utf8', 'utf16le'])('opens after an editor has saved it as %s with a BOM', async (encoding) => {
    const work = await readWork(opener(Buffer.from(`\uFEFF${fixture('work-v1')}`, encoding)));
    expect(work.name).toBe('=SUM(A1) Ősz');
  });

  it.each([
    [fixture('work-v2').slice(0, 300), 'cut short'],
    [fixture('work-v2').replace('"version": 2', '"version": 3'), 'newer version'],
    [fixture('work-v2').replace('"ab"', '7'), 'damaged at steps.lab.1'],
    [' '.repeat(2 ** 22 + 1), 'too large'],
  ])('says what is wrong with a bad one (%#)', async (text, message) => {
    expect(await readWork(opener(text))).toContain(message);
  });
});

describe('the marks', () => {
  const check = async ({ id }) =>
    id === 'b2'
      ? { checks: [{ name: 'opens' }] }
      : { checks: [], fault: { problem: '\x1b[2J', place: { file: 'Model.js', line: 2 } } };

  it('say what was done, with what help, and why code did not run', async () => {
    const mark = await markFile({ name: '-a.json', open: opener(fixture('work-v2')) }, check);
    const [headings, row] = markTable([mark]);
    const filled = headings.map((heading, index) => [heading, row[index]]).filter(([, cell]) => cell !== '');
    expect(Object.fromEntries(filled)).toEqual({
      Name: '<b>Second</b>',
      File: '-a.json',
      Done: 2,
      Unaided: 1,
      b2: 'done, saw answer',
      b3: 'error',
      lab: 'done, 1 wrong',
      belong: '2 of 5, 2 wrong',
      Problem: 'Step b3: \uFFFD[2J (Model.js, line 2)',
    });
    expect(formatCsv([row])).toMatch(/^\uFEFF"<b>Second<\/b>","'-a.json",2,1,/);
  });

  it('do not count guessing as unaided', async () => {
    const work = writeWork(workOf({ lab: { 1: 'abc', 2: 'abc', 3: 'abc', 4: 'abc', 5: 'abc' } }));
    expect(await markFile({ name: 'a.json', open: opener(work) }, check)).toMatchObject({ done: 1, unaided: 0 });
  });

  it('are for the .json files that are not hidden', () => {
    const files = ['b/work.JSON', 'a.json', '._a.json', '.git/c.json', 'notes.txt'].map((name) => ({ name }));
    expect(workFilesAmong(files).map(({ name }) => name)).toEqual(['a.json', 'b/work.JSON']);
  });
});

describe('the stored work', () => {
  beforeEach(() => {
    const methods = {
      getItem: (key) => storage[key] ?? null,
      setItem: (key, text) => Reflect.set(storage, key, text),
      removeItem: (key) => Reflect.deleteProperty(storage, key),
    };
    const storage = Object.assign(Object.create(methods), JSON.parse(fixture('storage-v1')));
    vi.stubGlobal('localStorage', storage);
  });
  const earlier = (store, id) => store.earlierVersions(id).map(({ files }) => files);

  it('opens from version 1', () => {
    const store = new WorkStore();
    expect(store.work).toEqual({
      name: 'Stored',
      steps: {
        b2: { 'Cell.js': expect.stringContaining('toggleFlag') },
        b3: { 'Model.js': '// Broken since it passed.' },
        lab: { 1: 'ab' },
      },
      sawAnswer: ['b3'],
    });
    expect(earlier(store, 'b2')).toEqual([{ 'Cell.js': '// A first try.' }]);
  });

  it('merges a loaded file, keeps what that replaces, and undoes nothing else', () => {
    const store = new WorkStore();
    const before = store.work;
    const loaded = {
      b3: { 'Model.js': 'loaded' },
      lab: { 1: 'b', 2: 'c' },
      later: { 'a/b.js': 'from a newer course' },
    };
    const undo = mergeWork(store, workOf(loaded, { name: 'Loaded', sawAnswer: ['b4'] }));
    expect(store.work).toEqual({
      name: 'Loaded',
      steps: { ...before.steps, ...loaded, lab: { 1: 'ab', 2: 'c' } },
      sawAnswer: ['b3', 'b4'],
    });
    expect(earlier(store, 'b3')).toEqual([before.steps.b3]);

    new WorkStore().set('file/b5/View.js', 'from another tab');
    store.set('file/b3/Model.js', 'typed since');
    undo();
    expect(store.work).toEqual({ ...before, steps: { ...before.steps, b5: { 'View.js': 'from another tab' } } });
    expect(earlier(store, 'b3')).toContainEqual({ 'Model.js': 'typed since' });
  });

  it('is kept in the page while the browser refuses it, and says so', () => {
    const store = new WorkStore();
    const refusing = vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(() => {
      throw new Error('Full.');
    });
    store.set('file/b4/Model.js', 'mine');
    expect([store.isSaved, store.work.steps.b4]).toEqual([false, { 'Model.js': 'mine' }]);
    refusing.mockRestore();
    store.set('file/b4/Model.js', 'mine, again');
    expect(store.isSaved).toBe(true);
  });
});
