import { PNG } from 'pngjs';
import { drawScreenshot, playedRows, SKINS } from '../../scripts/screenshot-art.js';
import { MinesweeperModel } from '../../src/index.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';

export function playedGame(seed, size = LEVELS.beginner) {
  const random = seededRandom(seed);
  return playedRows(new MinesweeperModel({ random }), size, random);
}

/** A PNG with cells of 28 pixels, and by default a margin of two cells. */
export function screenshotOf(rows, options?) {
  const { width, height, data } = drawScreenshot(rows, SKINS.bevelled, seededRandom(1), options);
  return PNG.sync.write({ width, height, data: Buffer.from(data) });
}

export const ROWS = playedGame(2);
export const SHOT = screenshotOf(ROWS);
/** As `pictureOn` gives it. */
export const SHOT_AS_READ = ROWS.join(' ').replaceAll('0', '.');

/** `how` may be `drop` too. */
export function pastePicture(page, png, how = 'paste') {
  return page.evaluate(
    ([base64, how]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      data.items.add(new File([bytes], 'image.png', { type: 'image/png' }));
      const init = { clipboardData: data, dataTransfer: data, bubbles: true };
      document.body.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    [png.toString('base64'), how],
  );
}
