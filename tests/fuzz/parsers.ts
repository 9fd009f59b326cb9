/**
 * Each parser, with sound samples. Its `read` checks the result, and returns false or throws a FormatError to refuse.
 * A slow one has a `cost`, by which its runs are divided.
 */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { encode as encodeJpeg } from 'jpeg-js';
import { PNG } from 'pngjs';
import { drawScreenshot, SKINS } from '../../scripts/screenshot-art.js';
import { parseCommand } from '../../src/controller/parseCommand.ts';
import { readWork } from '../../src/course/work.ts';
import { readBackup } from '../../src/features/backup/backupFile.ts';
import { checkPictureHeader } from '../../src/features/picture/header.ts';
import { positionOfReading } from '../../src/features/picture/Reading.ts';
import { readPictureFile } from '../../src/features/picture/terminal.ts';
import { gameIn, layoutIn } from '../../src/formats/Content.ts';
import { ENDINGS, readContents, writeContent } from '../../src/formats/files.ts';
import { linkToPosition, writeLink } from '../../src/formats/link.ts';
import { toCode, writeChallenge } from '../../src/formats/linkCodes.ts';
import { toHex } from '../../src/formats/mbf.ts';
import { writeTyped } from '../../src/formats/typed/readTyped.ts';
import { readZip } from '../../src/formats/zip.ts';
import { checkLayout } from '../../src/model/settings.ts';
import { checkPosition, positionOf } from '../../src/solver/position.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { savedGameFormat } from '../../src/storage/schemas.ts';
import { readVersioned } from '../../src/storage/versioned.ts';
import { decoder } from '../../src/terminal/screen/input.ts';
import { avfOf, randomGame } from '../formats/files.ts';
import { eventsOf, evfOf, evfsOf, mvfOf, rmvOf, zipOf } from '../formats/replayFiles.ts';

const PLAYED = Array.from({ length: 30 }, (_, seed) => randomGame(seed));
const GAMES = PLAYED.map(({ game }) => game);
const POSITIONS = PLAYED.filter(({ model }) => !model.hasEnded()).map(({ model }) => positionOf(model));
const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65 };
const TYPED = [
  'Mines: 3\n0001.\n0001.\n0111.\n01...\n01...',
  '  A B C\n1 # 1 .\n2 F 2 1\n3 # # #\nOpen edges: top',
  '| # | 1 |\n|---|---|\n| 1 | 1 |',
  'x,,,,\n,,,,\n,,,x,',
  '[[0. 1. -1.] [0. 1. 1.]]',
  '  1##\n  2##\n112F#',
  '⬜⬜1️⃣🟦\n⬜⬜1️⃣🟦\n||:one:||1️⃣1️⃣🟦',
  'rows: 2\ncolumns: 3\nmines: 1\n[real]\n*10\n110\n[view]\nU10\nU10',
];
const KEYS = 'f \r\x1b[A\x1bOB\x1b[1;5C\x1b[<0;10;5M\x1b[<0;10;5m\x1b[M nq\x1b[200~a b\x1b[201~йた';
const SCREENSHOT = drawScreenshot(['####', '1221', '0000'], SKINS.bevelled, seededRandom(1), { pitch: 12 });

const write = (game, ending) => writeContent({ kind: 'game', game }, ending);
const fixtures = (...names) => names.map((name) => readFileSync(`tests/${name}.json`));
const avfEventsOf = (game) => eventsOf(game).map(([time, name, x, y]) => [time, AVF_CODES[name], x, y]);
const inVersions = (fileOf, versions) =>
  GAMES.map((game, index) => fileOf(game, eventsOf(game), { version: versions[index % versions.length] }));

function challengeOn(layout, challenger) {
  const rival = { time: 900, clicks: 9, pace: Array(20).fill(9), aided: false, challenger };
  return writeChallenge({ layout, start: { row: 0, column: 0 }, noGuess: false, rival });
}

function checkContent(content) {
  const layout = layoutIn(content);
  const game = gameIn(content);
  if (layout) checkLayout(layout);
  if (content.position) checkPosition({ ...content.position, mineCount: content.position.mineCount ?? 0 });
  if (game) assert.equal(readVersioned(JSON.stringify(game), savedGameFormat).value?.ranked, false);
  content.otherReadings?.forEach(checkContent);
}

/** Half of the files have no name to help. */
function files(ending, samples) {
  const read = (bytes) => readContents(bytes, bytes.length % 2 ? `file.${ending}` : '').forEach(checkContent);
  return { samples, read };
}

/** The checksum would refuse nearly every damaged code, so it is added after the damage. */
function codes(name, samples) {
  const read = (bytes) => readContents(Buffer.from(`#${name}=${toCode([...bytes])}`)).forEach(checkContent);
  return { samples: samples.map((code) => Buffer.from(code, 'base64url').subarray(0, -1)), read };
}

export const PARSERS = {
  ...Object.fromEntries(
    ENDINGS.map((ending) => [
      ending,
      files(
        ending,
        GAMES.map((game) => write(game, ending)),
      ),
    ]),
  ),
  avf: files(
    'avf',
    GAMES.map((game) => avfOf(game, avfEventsOf(game))),
  ),
  evf: files('evf', inVersions(evfOf, [0, 1, 2, 3, 4])),
  evfs: files('evfs', [evfsOf(inVersions(evfOf, [3, 4]).slice(0, 2))]),
  rmv: files('rmv', inVersions(rmvOf, [1, 2])),
  mvf: files('mvf', inVersions(mvfOf, [0.97, 2007])),
  hex: files(
    'hex',
    GAMES.map((game) => toHex(write(game, 'mbf')).replace(/../g, '$& ')),
  ),
  link: files(
    'link',
    GAMES.map((game) => writeLink(game, { row: 0, column: 0 })),
  ),
  'typed position': files('txt', POSITIONS.map(writeTyped)),
  'typed in other ways': files('txt', TYPED),
  'position code': codes(
    'position',
    POSITIONS.map((position) => linkToPosition(position).split('=')[1]),
  ),
  'challenge code': codes(
    'challenge',
    GAMES.flatMap((game) => [challengeOn(game), challengeOn(game, { clicks: 9 })]),
  ),
  zip: {
    cost: 10,
    samples: [{}, { isStored: true }, { isZip64: true }].map((form) => zipOf({ 'a/b.txt': '*.', 'c.txt': '.*' }, form)),
    async read(bytes) {
      const { entries } = await readZip(new Blob([bytes]));
      for await (const entry of entries) assert.match(String(Buffer.from(await entry.read())), /^(\*\.|\.\*|)$/);
    },
  },
  backup: {
    cost: 2,
    samples: fixtures(
      ...['backup-v1', 'keeping-backup-v2', 'training-backup-v2'].map((name) => `storage/fixtures/${name}`),
    ),
    async read(bytes) {
      for await (const part of readBackup(new Blob([bytes]))) if ('fault' in part) return false;
    },
  },
  'course work': {
    cost: 2,
    samples: fixtures('course/fixtures/work-v1', 'course/fixtures/work-v2'),
    read: async (bytes) => typeof (await readWork(async () => new Blob([bytes]))) !== 'string',
  },
  'typed command': {
    samples: ['open 3 4', 'new 8x8 10', 'F 1,2', 'new expert'],
    read: (bytes) => parseCommand(String(bytes)).kind !== 'unknown',
  },
  keys: {
    samples: [KEYS],
    read(bytes) {
      const inputs = [];
      const feed = decoder((some) => inputs.push(some));
      feed(String(bytes));
      for (const input of inputs.flat()) assert(input.kind !== 'key' || input.name);
      return inputs.flat().some(({ kind }) => kind === 'paste');
    },
  },
  picture: {
    cost: 30,
    samples: [PNG.sync.write(SCREENSHOT), encodeJpeg(SCREENSHOT, 80).data],
    read(bytes) {
      const header = checkPictureHeader(bytes);
      if (!header) return false;
      checkPosition({ ...positionOfReading(readPictureFile(bytes, header)), mineCount: 0 });
    },
  },
};
