import { describe, expect, test } from 'vitest';
import { CODE_PAGES, codePageOf, isEncoding } from '../../src/formats/encodings.ts';
import { readContents, writeContent } from '../../src/formats/files.ts';
import { loadLocale } from '../../src/i18n/locale.ts';
import { layoutOf } from '../boards.ts';
import { avfOf, rawvfOf, read, refusalOf, textOf } from './files.ts';
import { eventsOf, evfOf, evfsOf, mvfOf, PLAYED_AT, rmvOf } from './replayFiles.ts';

const layout = layoutOf('*.*..');
const events = eventsOf({ moves: [{ kind: 'open', row: 0, column: 1, time: 0 }] });
const avf = (changes) => avfOf(layout, [[0, 5, 24, 8]], changes);
const rawvf = (...header) => rawvfOf('*.*..', ['0.00 lr (24 8)'], header);
const write = (game, ending) => writeContent({ kind: 'game', game }, ending);
const { formats } = await loadLocale('en');

describe('a name', () => {
  const rawvfBy = (name) => Buffer.concat(['Player: ', name, `\n${rawvf()}`].map((part) => Buffer.from(part)));

  test.each([
    ['Иван', 'windows-1251', [0xc8, 0xe2, 0xe0, 0xed]],
    ['Győző', 'windows-1250', [0x47, 0x79, 0xf5, 0x7a, 0xf5]],
    ['山田', 'shift_jis', [0x8e, 0x52, 0x93, 0x63]],
    ['张三', 'gbk', [0xd5, 0xc5, 0xc8, 0xfd]],
    ['Miloš', undefined, [0x4d, 0x69, 0x6c, 0x6f, 0x9a]],
    ['Ősz 雪', 'utf-8', 'Ősz 雪'],
  ])('is %s in %s, where the format names no encoding', (player, encoding, name) => {
    const files = [
      avf({ name }),
      rawvfBy(name),
      mvfOf(layout, events, { name }),
      rmvOf(layout, events, { name, version: 1 }),
      evfOf(layout, events, { name, version: 3, transcodedFrom: '' }),
      evfOf(layout, events, { name, transcodedFrom: '' }),
    ];
    for (const file of files) expect(read(file, '', { encoding }).game.player).toBe(player);
  });

  test.each(CODE_PAGES)('is as its format says, and as we wrote it, under %s', (encoding) => {
    const name = 'Иван 山田';
    const game = { ...read(rawvf()).game, player: name };
    const files = [
      evfOf(layout, events, { name }),
      evfOf(layout, events, { name, version: 3 }),
      evfOf(layout, events, { name, transcodedFrom: 'utf-8' }),
      rmvOf(layout, events, { name }),
      rmvOf(layout, events, { name, version: 1, saysUtf8: true }),
      `\uFEFF${rawvfBy(name)}`,
      write(game, 'rawvf'),
      write(game, 'json'),
    ];
    for (const file of files) expect(read(file, '', { encoding }).game.player).toBe(name);
  });

  test.each(
    Object.entries({
      'windows-1250': ['hu', 'sr-Latn-RS', 'sr_RS@latin'],
      'windows-1251': ['ru-RU', 'sr', 'uk_UA.KOI8-U'],
      'windows-1252': ['en-US', 'de_DE@euro', 'C', 'C.UTF-8', 'POSIX', ''],
      gbk: ['zh', 'zh_CN.UTF-8', 'zh-Hans-HK'],
      big5: ['zh_TW.UTF-8', 'zh-HK', 'zh-Hant'],
      shift_jis: ['ja-JP'],
    }),
  )('is by default in %s for %j', (codePage, tags) => {
    for (const tag of tags) expect(codePageOf(tag), tag).toBe(codePage);
  });

  test('is in an encoding that exists and extends ASCII', () => {
    expect([...CODE_PAGES, 'CP1251', 'koi8-r'].every(isEncoding)).toBe(true);
    expect(['', 'klingon', 'utf-16', 'iso-2022-kr'].some(isEncoding)).toBe(false);
    expect(() => read(rawvf(), '', { encoding: 'klingon' })).toThrow(RangeError);
  });
});

describe('typed text that is not UTF-8', () => {
  test('is refused by that name if it is UTF-16 with no byte order mark', () => {
    const text = Buffer.from('*..\n...\n', 'utf16le');
    expect(refusalOf(text).code).toBe('noBom');
    expect(refusalOf(text.swap16()).code).toBe('noBom');
  });

  test('is refused if a row has such a byte, and gets a note if only a title has', () => {
    expect(refusalOf(Buffer.from('*...\n*\x85\n..*.\n', 'latin1'))).toEqual({ code: 'notUtf8', line: 2 });
    expect(read(Buffer.from('P\xe1lya\n*.*..\n', 'latin1'))).toEqual({
      kind: 'layout',
      layout,
      notes: [{ code: 'notUtf8' }],
    });
  });
});

describe('a date', () => {
  const WALL = { date: PLAYED_AT, wallTime: '2021-05-23T17:55:44' };
  const INSTANT = { date: PLAYED_AT };

  test.each([
    ['AVF', avf({ stamp: '[3|W5H1M2|23.5.2021.17:55:44:0006|23.17:55:49:0006|B9T9.00]' }), WALL],
    ['MVF', mvfOf(layout, events), WALL],
    ['RMV', rmvOf(layout, events), INSTANT],
    ['EVF 0.3', evfOf(layout, events, { version: 3 }), INSTANT],
    ['EVF 0.4', evfOf(layout, events), INSTANT],
    ...[
      ['23.5.2021.17:55:44:5503', WALL],
      ['2021-05-23 17:55:44', WALL],
      ['2021-05-23T17:55:44.250Z', { date: PLAYED_AT + 250 }],
      ['2021-05-23 17:55:44 UTC', INSTANT],
      ['2021-05-24T01:55:44+08:00', INSTANT],
      ['2021-05-23T14:25:44-0330', INSTANT],
      [`${PLAYED_AT / 1000}`, INSTANT],
      ['yesterday', {}],
    ].map(([stamp, time]) => [stamp, rawvf(`Timestamp: ${stamp}`), time]),
  ])('in %s is wall time or an instant, and stays so when written', (_, file, time) => {
    const { game } = read(file);
    for (const { date, wallTime } of [game, read(write(game, 'rawvf')).game, read(write(game, 'json')).game]) {
      expect({ date, wallTime }).toEqual(time);
    }
  });
});

describe('a mode', () => {
  const rulesOf = (file) => {
    const { kind, mode } = read(file).game;
    return mode ?? kind;
  };

  test.each([evfOf, rmvOf])('is numbered alike in EVF and RMV (%#)', (fileOf) => {
    const modes = Array.from({ length: 11 }, (_, mode) => fileOf(layout, events, { mode }));
    expect(modes.map(rulesOf)).toEqual([
      'ordinary',
      'upk',
      'cheat',
      'ordinary',
      'ordinary',
      'no-guess',
      ...Array(5).fill('lucky'),
    ]);
    expect(read(modes[6]).game.kind).toBe('ordinary');
    expect(refusalOf(fileOf(layout, events, { mode: 11 })).code).toBe('otherRules');
  });

  test('is cheat in an EVF without its fair bit, unless the file says more', () => {
    const files = [0, 1, 5, 10].map((mode) => evfOf(layout, events, { mode, isFair: false }));
    expect(files.map(rulesOf)).toEqual(['cheat', 'upk', 'cheat', 'lucky']);
  });

  test('has its own numbers in MVF', () => {
    const files = [1, 2, 3, 4].map((mode) => mvfOf(layout, events, { mode }));
    expect(files.map(rulesOf)).toEqual(['ordinary', 'ordinary', 'upk', 'cheat']);
  });

  test.each([
    ['Classic', 'ordinary', 'classic'],
    ['Training', 'ordinary', 'classic'],
    ['No Guess', 'no-guess', 'ng'],
    ['NG', 'no-guess', 'ng'],
    ['UPK', 'upk', 'upk'],
    ['Cheat', 'cheat', 'upk'],
    ['Lucky', 'lucky', 'lucky'],
  ])('%s in RAWVF is %s, and is written as %s', (name, rules, written) => {
    const file = rawvf(`Mode: ${name}`);
    const { game } = read(file);
    expect([rulesOf(file), rulesOf(write(game, 'json'))]).toEqual([rules, rules]);
    expect(textOf(write(game, 'rawvf'))).toContain(`\nMode: ${written}\n`);
  });

  test.each(['rawvf', 'json'])('is kept in %s by a game that was played or continued here', (ending) => {
    const { game } = read(rawvf());
    expect(['cheat', 'upk']).toContain(rulesOf(write({ ...game, origin: { kind: 'dealt' } }, ending)));
    expect(rulesOf(write({ ...game, origin: { kind: 'given' }, mode: 'lucky' }, ending))).toBe('lucky');
  });
});

describe('a file of several games', () => {
  const names = ['Ada', 'Bo', 'Cy'];
  const texts = names.map((name) => rawvf(`Player: ${name}`));
  const evfs = names.map((name) => evfOf(layout, events, { name }));

  test.each([
    ['RAWVF with descriptions', texts.map((text) => `Description:\nRawVF_Version: 7\n${text}`).join('')],
    ['RAWVF with only further descriptions', texts.join('Description:\r\n')],
    ['RAWVF files joined', texts.map((text) => `\uFEFFRawVF_Version: Rev6\n${text}`).join('')],
    ['EVFS', evfsOf(evfs)],
    ['EVFS with no checksums', evfsOf(evfs, 0)],
  ])('%s gives them all, or the first and a note', (_, file) => {
    const contents = readContents(Buffer.from(file));
    expect(contents.map(({ game }) => [game.player, game.moves.length])).toEqual(names.map((name) => [name, 1]));
    expect(read(file)).toEqual({ ...contents[0], notes: [{ code: 'moreGames', count: 2 }] });
    expect(formats.note(read(file).notes[0])).toMatch(/2 more.*Import/);
  });

  test('names the game that is bad', () => {
    const text = [texts[0], texts[1].replace(' lr ', ' ll '), texts[2]].join('Description:\n');
    expect(refusalOf(text)).toMatchObject({ code: 'badLine', game: 2, line: 11 });
    expect(refusalOf(evfsOf([evfs[0], evfs[1].subarray(0, 60)]))).toMatchObject({ code: 'cutShort', game: 2 });
    expect(refusalOf(evfsOf(evfs).subarray(0, -40))).toMatchObject({ code: 'cutShort', game: 3 });
    expect(refusalOf(evfsOf([evfs[0].subarray(0, 9), evfs[1]]), 'a.evfs')).toMatchObject({ game: 1 });
  });

  test('has the number in its message', () => {
    const error = { code: 'cutShort', details: { game: 2, offset: 60 } };
    expect(formats.explain(error)).toMatch(/^Game 2: Offset 60: /);
  });
});
