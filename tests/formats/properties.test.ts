import { describe, expect, test } from 'vitest';
import { layoutIn } from '../../src/formats/Content.ts';
import { ENDINGS, writeContent } from '../../src/formats/files.ts';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { randomGame, randomLayout, read } from './files.ts';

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
