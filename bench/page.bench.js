// The full game's first load, moves, largest board and memory, in a real browser.
import { gzipSync } from 'node:zlib';
import { percentile, show } from './measure.js';
import { withSite } from './site.js';

const FRAME_MS = 16.7;

async function firstLoad({ url, newPage }) {
  for (const locale of ['en', 'hu', 'ru', 'ja']) {
    const page = await newPage(locale);
    const bodies = [];
    page.on('response', (response) => bodies.push(response.body()));
    await page.goto(url, { waitUntil: 'networkidle' });
    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    show(`first load, ${locale}, ${bodies.length} files, gzipped`, bytes / 1000, ' kB', 150);
    await page.close();
  }
}

async function moves(page) {
  const times = await page.evaluate(async () => {
    const times = [];
    for (let game = 0; game < 8; game++) {
      bench.choose('expert');
      await bench.painted();
      times.push(await bench.click(bench.cell(8, 15)));
      for await (const button of bench.safeCells()) {
        await bench.painted();
        times.push(await bench.click(button));
      }
    }
    return times;
  });
  show(`Expert move, median of ${times.length}`, percentile(times, 0.5), ' ms');
  show('Expert move, 99th percentile', percentile(times, 0.99), ' ms', 2);
}

/**
 * A move's script, and then all the work of the frame that shows it. The wait for that frame to begin is left out,
 * since it depends only on when the hand moved.
 */
async function inputToPaint(page) {
  const times = await page.evaluate(async () => {
    await bench.switchOn('Counters', 'A click on a number', 'Dim finished', 'Race your best', 'Keys that act');
    const times = { ranked: [], race: [] };

    async function timed(button) {
      await bench.painted();
      // The first callback of the next frame, and so ahead of those that the move asks for.
      const frame = new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
      const start = performance.now();
      await bench.click(button);
      const script = performance.now() - start;
      await bench.painted();
      return script + performance.now() - (await frame);
    }

    async function play(samples) {
      samples.push(await timed(bench.cell(8, 15)));
      for await (const button of bench.safeCells()) {
        samples.push(await timed(button));
        // A click on the number flags or chords around it.
        if (bench.status() === 'playing') samples.push(await timed(button));
      }
    }

    for (let game = 0; game < 4; game++) {
      bench.choose('expert');
      await play(times.ranked);
      // A retry is practice, with a ghost and with every counter live.
      bench.key('r');
      await play(times.race);
    }
    return times;
  });
  for (const [name, samples] of Object.entries(times)) {
    const label = `Expert with every counter and aid, ${name}, input to paint`;
    show(`${label}, median of ${samples.length}`, percentile(samples, 0.5), ' ms');
    show(`${label}, 99th percentile`, percentile(samples, 0.99), ' ms', FRAME_MS);
  }
}

async function largestBoard(page, barePage) {
  const times = { bare: [], board: [], flood: [] };
  for (let round = 0; round < 15; round++) {
    await barePage.bringToFront();
    times.bare.push(
      await barePage.evaluate(async () => {
        document.body.replaceChildren();
        await bench.painted();
        const start = performance.now();
        const grid = document.createElement('div');
        grid.style.cssText = 'display: grid; grid-template-columns: repeat(100, 20px); grid-auto-rows: 20px';
        for (let index = 0; index < 10_000; index++) grid.append(document.createElement('button'));
        document.body.append(grid);
        await bench.painted();
        return performance.now() - start;
      }),
    );
    await page.bringToFront();
    const [board, flood] = await page.evaluate(async () => {
      async function timed(act) {
        await new Promise((resolve) => setTimeout(resolve, 300));
        await bench.painted();
        const start = performance.now();
        act();
        await bench.painted();
        return performance.now() - start;
      }
      bench.choose('beginner');
      bench.choose('custom');
      await bench.until('.tabs form');
      const form = document.querySelector('.tabs form');
      [form.rows.value, form.columns.value, form.mines.value] = [100, 100, 1];
      return [await timed(() => form.requestSubmit()), await timed(() => bench.click(bench.cell(5, 5)))];
    });
    times.board.push(board);
    times.flood.push(flood);
  }
  const [bare, board, flood] = Object.values(times).map((samples) => percentile(samples, 0.5));
  show('a bare page of 10,000 buttons', bare, ' ms');
  show(`100×100 new board, ${board.toFixed(0)} ms`, board / bare, '×', 1.5);
  show(`100×100 whole-board flood, ${flood.toFixed(0)} ms`, flood / bare, '×', 1.5);
}

async function memory(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable');
  async function afterGames(count) {
    await page.evaluate(async (count) => {
      for (let game = 1; game <= count; game++) {
        bench.choose(game % 2 ? 'intermediate' : 'expert');
        await bench.click(bench.cell(5, 5));
        await bench.savedGame();
      }
      bench.choose('beginner');
      await bench.savedGame();
      await bench.painted();
    }, count);
    // The store is still tidying up after so many games.
    await page.waitForTimeout(3000);
    for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devTools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  // The first thousand lets the compiler finish, whose code is on the heap too.
  const [before, after] = [await afterGames(1000), await afterGames(1000)];
  const growth = (name) => after[name] - before[name];
  show(
    `heap growth over 1,000 new games, from ${(before.JSHeapUsedSize / 1000).toFixed(0)} kB`,
    growth('JSHeapUsedSize') / 1000,
    ' kB',
  );
  show('listeners gained', growth('JSEventListeners'), '', 0);
  show('nodes gained', growth('Nodes'), '', 0);
}

await withSite(async (site) => {
  await firstLoad(site);
  const barePage = await site.newPage();
  await barePage.goto(`${site.url}classic.html`);
  await barePage.evaluate(() => document.head.replaceChildren());
  for (const measure of [moves, inputToPaint, largestBoard, memory]) {
    const page = await site.newPage();
    await page.goto(site.url);
    await page.evaluate(() => bench.started);
    await measure(page, barePage);
    await page.close();
  }
});
