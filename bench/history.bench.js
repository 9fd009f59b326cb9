// What 10,000 finished games cost the full game, beside a store with none.
import { percentile, show } from './measure.js';
import { withSite } from './site.js';

const GAMES = 10_000;
const ROUNDS = 21;
/** Each page's address, and what it first shows of the games. */
const PAGES = {
  Games: ['games', '.game-list td'],
  Records: ['games/records', '.bbbv-grid a'],
  Train: ['train', '.weakness'],
  Analyse: ['analyse', '.editor [role=gridcell]'],
  'a review': ['games/review/game-0', '.review [role=gridcell]'],
};

/** Loses a game near its end, and stores results with its replay again and again, as if it had been played that often. */
function fill(page) {
  return page.evaluate(async (count) => {
    await bench.click(bench.cell(8, 15));
    const safe = await Array.fromAsync(bench.safeCells());
    for (const button of [...safe.slice(0, -20), (await bench.mines()).at(-1)]) await bench.click(button);
    const replay = JSON.stringify(await bench.savedGame());
    const transaction = bench.database.transaction('entries', 'readwrite');
    const boards = [
      [9, 9, 10],
      [16, 16, 40],
      [16, 30, 99],
    ];
    for (let index = 0; index < count; index++) {
      const [rowCount, columnCount, mineCount] = boards[index % 3];
      const [id, date, time] = [`game-${index}`, 1.7e12 + index * 6e4, 5000 + ((index * 7919) % 90_000)];
      const result = {
        version: 1,
        id,
        date,
        rowCount,
        columnCount,
        mineCount,
        kind: 'ordinary',
        won: index % 5 > 1,
        ranked: true,
        time,
      };
      const bbbv = 100 + ((index * 31) % 101);
      const figures = { bbbv, solvedBbbv: bbbv, clicks: 200, flagless: index % 2 === 0 };
      transaction.objectStore('entries').put(JSON.stringify({ ...result, ...figures }), `result/${id}`);
      transaction.objectStore('entries').put(replay, `moves/${id}`);
    }
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, GAMES);
}

async function startAndSave(page) {
  await page.bringToFront();
  await page.evaluate(async () => {
    bench.key('n');
    await bench.savedGame();
  });
  await page.reload();
  return page.evaluate(async () => {
    const startUp = await bench.started;
    await bench.click(bench.cell(8, 15));
    const saves = [];
    for await (const button of bench.safeCells()) {
      await bench.painted();
      const start = performance.now();
      await bench.click(button);
      await bench.savedGame();
      if (saves.push(performance.now() - start) === 15) break;
    }
    return { startUp, saves };
  });
}

/** Straight after a reload of Play, from the click on a link until the page's first content is painted. */
async function open(page, name) {
  await page.evaluate(() => bench.go('play'));
  await page.reload();
  return page.evaluate(async ([address, selector]) => {
    await bench.started;
    await bench.painted();
    const start = performance.now();
    bench.go(address);
    await bench.until(selector);
    await bench.painted();
    return performance.now() - start;
  }, PAGES[name]);
}

async function showOpening(page, name) {
  const times = [];
  for (let round = 0; round < 9; round++) times.push(await open(page, name));
  show(`opening ${name}, median`, percentile(times, 0.5), ' ms', 200);
}

async function backToPlay() {
  const start = performance.now();
  bench.go('play');
  await bench.painted();
  return performance.now() - start;
}

async function slowestSort() {
  const times = [];
  for (const sorter of document.querySelectorAll('.sorter')) {
    const start = performance.now();
    sorter.click();
    await bench.painted();
    times.push(performance.now() - start);
  }
  return Math.max(...times);
}

await withSite(async ({ url, newPage }) => {
  const [empty, full] = [await newPage(), await newPage()];
  for (const page of [empty, full]) {
    await page.goto(url);
    await page.evaluate(() => bench.started.then(() => bench.choose('expert')));
  }
  await fill(full);

  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push([await startAndSave(empty), await startAndSave(full)]);
  for (const [name, key] of [
    ['start-up', 'startUp'],
    ['saving a move', 'saves'],
  ]) {
    const [none, many] = [0, 1].map((side) =>
      percentile(
        rounds.flatMap((round) => round[side][key]),
        0.5,
      ),
    );
    show(`${name}, ${many.toFixed(1)} ms against ${none.toFixed(1)} ms`, many / none, '×', 1.2);
  }
  await full.evaluate(async () => {
    bench.database.transaction('entries', 'readwrite').objectStore('entries').delete('digest');
    await bench.savedGame();
  });
  show('opening Games once, with the digest still to write', await open(full, 'Games'), ' ms');

  const start = performance.now();
  show('opening Train once, with no game judged', await open(full, 'Train'), ' ms');
  await full.locator('.judging progress').waitFor({ state: 'attached' });
  await full.locator('.judging progress').waitFor({ state: 'detached', timeout: 0 });
  show('judging what Train needs, once', performance.now() - start, ' ms');
  for (const name of Object.keys(PAGES)) await showOpening(full, name);
  await open(full, 'Games');
  show('sorting the library, slowest column', await full.evaluate(slowestSort), ' ms', 200);
  show('going back to Play', await full.evaluate(backToPlay), ' ms', 200);
});
