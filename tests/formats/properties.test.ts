import { describe, expect, test } from 'vitest';
import { gameIn, layoutIn } from '../../src/formats/Content.ts';
import { FormatError } from '../../src/formats/FormatError.ts';
import { ENDINGS, writeContent } from '../../src/formats/files.ts';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { toHex } from '../../src/formats/mbf.ts';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { loadLocale } from '../../src/i18n/locale.ts';
import { checkLayout } from '../../src/model/settings.ts';
import { checkPosition } from '../../src/solver/position.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { savedGameFormat } from '../../src/storage/schemas.ts';
import { readVersioned } from '../../src/storage/versioned.ts';
import { avfOf, randomGame, randomLayout, read } from './files.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const write = (game, ending) => writeContent({ kind: 'game', game }, ending);

describe('round trips', () => {
  const layouts = [...seeds(200).map((seed) => randomLayout(seed)), ...seeds(3).map((seed) => randomLayout(seed, 255))];

  test.each(ENDINGS)('a layout survives as %s, with no name to help', (ending) => {
    for (const layout of layouts)
      expect(layoutIn(read(writeContent({ kind: 'layout', layout }, ending)))).toEqual(layout);
  });

  test('a layout survives as a link', () => {
    for (const layout of layouts) expect(readLink(writeLink(layout))).toEqual({ kind: 'layout', layout });
  });

  test('a game survives as JSON whole, and as RAWVF but for its wasted clicks', () => {
    const outcomes = new Set();
    for (const { game, model } of seeds(200).map(randomGame)) {
      expect(read(write(game, 'json')).game).toEqual(game);
      expect({ ...read(write(game, 'rawvf')).game, clicks: game.clicks }).toEqual(game);
      outcomes.add(model.status);
    }
    expect(outcomes).toEqual(new Set(['ready', 'playing', 'won', 'lost']));
  });

  test('what a game shows survives as .mine, and so does the game that stands there', () => {
    for (const { game, model } of seeds(200).map(randomGame)) {
      const file = write(game, 'mine');
      const content = read(file);
      const shown = (cell) => (cell.state === 'opened' && !cell.mined ? cell.counter : -1);
      expect(content.position.cells).toEqual(model.getRows().flat().map(shown));
      expect(write(content.game, 'mine')).toEqual(file);
    }
  });
});

const wordings = await Promise.all(Object.keys(LANGUAGES).map(async (code) => (await loadLocale(code)).formats));

describe('a damaged file gives a sound result, or an error that every language can word', () => {
  const eventsOf = ({ moves }) =>
    moves.flatMap(({ kind, row, column, time }) =>
      ({ open: [3, 5], mark: [9, 17], chord: [33, 65] })[kind].map((code) => [
        time - (time % 10),
        code,
        column * 16,
        row * 16,
      ]),
    );
  const makers = {
    ...Object.fromEntries(ENDINGS.map((ending) => [ending, (game) => write(game, ending)])),
    avf: (game) => avfOf(game, eventsOf(game)),
    hex: (game) => Buffer.from(toHex(write(game, 'mbf')).replace(/../g, '$& ')),
    link: (game) => Buffer.from(writeLink(game, { row: 0, column: 0 })),
  };

  function mutate(file, random) {
    const below = (max) => Math.floor(random() * max);
    const bytes = [...file];
    for (let left = 1 + below(3); left > 0; left--) {
      // The beginning, where the sizes are, gets more than its share.
      const at = below(random() < 0.3 ? 12 : bytes.length);
      const [from, length] = [below(bytes.length), below(20)];
      const edits = [
        () => bytes.splice(at, 1, below(256)),
        () => bytes.splice(at, 1, bytes[from]),
        () => bytes.splice(at, length),
        () => bytes.splice(at, 0, ...bytes.slice(from, from + length)),
        () => bytes.splice(at, 0, ...Buffer.from(['-', '99999999999999999999', '\n', ',', '\x1b'][below(5)])),
        () => bytes.splice(at),
      ];
      edits[below(edits.length)]();
    }
    return bytes;
  }

  function checkSound(content) {
    const [layout, game] = [layoutIn(content), gameIn(content)];
    if (layout) checkLayout(layout);
    if (content.position) checkPosition({ ...content.position, mineCount: content.position.mineCount ?? 0 });
    if (game) expect(readVersioned(JSON.stringify(game), savedGameFormat)).toMatchObject({ value: { ranked: false } });
  }

  test.each(Object.keys(makers))('%s', (ending) => {
    const random = seededRandom(7);
    const answers = new Set();
    for (const file of seeds(30).map((seed) => makers[ending](randomGame(seed).game))) {
      for (const round of seeds(40)) {
        try {
          checkSound(read(mutate(file, random), round % 2 ? `file.${ending}` : ''));
          answers.add('result');
        } catch (error) {
          if (!(error instanceof FormatError)) throw error;
          for (const { explain } of wordings) expect(explain(error)).not.toMatch(/undefined|NaN|\p{Cc}/u);
          answers.add('error');
        }
      }
    }
    expect(answers).toEqual(new Set(['result', 'error']));
  });
});
