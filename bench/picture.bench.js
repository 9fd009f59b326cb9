// How long `readPicture` takes over a 1920×1080 screenshot of an Expert game. The first call includes compiling.
import { MinesweeperModel } from '../dist/lib/index.js';
import { readPicture } from '../dist/lib/library/picture.js';
import { LEVELS } from '../dist/lib/model/settings.js';
import { seededRandom } from '../dist/lib/solver/seededRandom.js';
import { drawScreenshot, playedRows, SKINS } from '../scripts/screenshot-art.js';
import { percentile, show } from './measure.js';

const RUNS = 5;
const random = seededRandom(1);
const rows = playedRows(new MinesweeperModel({ random }), LEVELS.expert, random);

for (const [name, pitch, noise] of [
  ['bevelled', 24, 0],
  ['night', 56, 0],
  ['chequered', 37.5, 3],
]) {
  const pixels = drawScreenshot(rows, SKINS[name], random, { width: 1920, height: 1080, pitch, noise });
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const reading = readPicture(pixels);
    if (reading?.rows.join() !== rows.join()) throw new Error(`The ${name} board was misread.`);
    return performance.now() - start;
  });
  show(`${name}, cells of ${pitch} px, first call`, times[0], ' ms', 1000);
  show(`${name}, median of ${RUNS}`, percentile(times, 0.5), ' ms', 1000);
}
