// The coach on Expert, in a real browser, from the player's gesture to the changed page.
import { percentile, show } from './measure.js';
import { withSite } from './site.js';

const GAMES = 6;

/** Plays one game by its hints alone, dodging the mines that a guess would hit, and then has it reviewed. */
async function playByHints() {
  const hints = [];
  bench.choose('Expert');
  await bench.click(bench.cell(8, 15));
  const mines = await bench.mines();
  while (bench.status() === 'playing') {
    await bench.painted();
    const start = performance.now();
    bench.key('h');
    hints.push((await bench.until('[data-topic=coach]')) - start);
    bench.key('h');
    await bench.until('[data-hint=safe], [data-hint=mine], [data-hint=guess]');
    for (const button of document.querySelectorAll('[data-hint=safe], [data-hint=mine], [data-hint=guess]')) {
      if (bench.status() !== 'playing') break;
      if (!mines.includes(button)) await bench.click(button);
      else if (button.dataset.state === 'closed')
        button.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true }));
      else await bench.click((await bench.safeCells().next()).value);
    }
  }
  await bench.until('.results button');
  await bench.painted();
  const start = performance.now();
  document.querySelector('.results .button + .button').click();
  const review = (await bench.until('.verdicts p + p')) - start;
  document.querySelector('dialog').close();
  return { hints, review };
}

async function firstClicks(count) {
  const times = [];
  for (let game = 0; game < count; game++) {
    bench.key('n');
    await bench.painted();
    const start = performance.now();
    await bench.click(bench.cell((game * 7) % 16, (game * 11) % 30));
    times.push((await bench.until('[data-status=playing]')) - start);
  }
  return times;
}

await withSite(async ({ url, newPage }) => {
  const page = await newPage();
  await page.goto(url);
  await page.evaluate(() => bench.started);
  // One game and a few boards, to load the workers and warm them.
  await page.evaluate(playByHints);
  await page.evaluate(() => {
    window.longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: 'longtask',
    });
  });
  const games = [];
  for (let game = 0; game < GAMES; game++) games.push(await page.evaluate(playByHints));
  await page.evaluate(() => bench.choose('No-guess'));
  await page.evaluate(firstClicks, 5);
  const deals = await page.evaluate(firstClicks, 100);

  const hints = games.flatMap((game) => game.hints);
  show(`hint, 95th percentile of ${hints.length}`, percentile(hints, 0.95), ' ms', 50);
  show('no-guess first click, 95th percentile of 100', percentile(deals, 0.95), ' ms', 50);
  show(`review of a whole game, slowest of ${GAMES}`, Math.max(...games.map((game) => game.review)), ' ms', 1000);
  show('main-thread tasks over 50 ms', await page.evaluate(() => longTasks.length), '', 0);
});
