// The coach on Expert, in a real browser, from the player's gesture to the changed page.
import { percentile, show } from './measure.js';
import { withSite } from './site.js';

const GAMES = 6;

/** Plays one game by its hints alone, dodging the mines that a guess would hit, and then has it reviewed. */
async function playByHints() {
  const hints = [];
  bench.choose('expert');
  await bench.click(bench.cell(8, 15));
  const mines = await bench.mines();
  while (bench.status() === 'playing') {
    await bench.painted();
    const start = performance.now();
    bench.key('h');
    hints.push((await bench.until('[data-topic=coach]')) - start);
    for (let next = bench.button('Show me'); next && next.ariaDisabled !== 'true'; next = bench.button('Next')) {
      next.click();
      await bench.painted();
    }
    for (const button of document.querySelectorAll('[data-hint=safe], [data-hint=mine], [data-hint=guess]')) {
      if (bench.status() !== 'playing') break;
      if (!mines.includes(button)) await bench.click(button);
      else if (button.dataset.state === 'closed')
        button.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true }));
      else await bench.click((await bench.safeCells().next()).value);
    }
  }
  await bench.until('.results a');
  await bench.painted();
  const start = performance.now();
  bench.button('Review').click();
  const review = (await bench.until('.verdicts p + p')) - start;
  bench.go('play');
  return { hints, review };
}

/** Closes the digits of a half-played game one by one in the editor, and undoes each. */
async function edits() {
  bench.choose('expert');
  await bench.click(bench.cell(8, 15));
  for (const button of (await Array.fromAsync(bench.safeCells())).slice(0, 190)) {
    await bench.click(button);
    await bench.painted();
  }
  bench.key('e');
  await bench.until('.findings p');
  async function timed(edit) {
    await bench.painted();
    const [start, old] = [performance.now(), document.querySelector('.findings').lastChild];
    old.classList.add('old');
    edit();
    return (await bench.until('.findings > :last-child:not(.old)')) - start;
  }
  await timed(() => bench.button('From my game').click());
  const times = [];
  for (const digit of document.querySelectorAll('.editor [role=gridcell][data-state=opened]')) {
    digit.focus();
    times.push(await timed(() => digit.dispatchEvent(new KeyboardEvent('keydown', { key: '#', bubbles: true }))));
    times.push(await timed(() => bench.button('Undo').click()));
  }
  bench.go('play');
  return times;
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
  const edited = await page.evaluate(edits);
  await page.evaluate(() => bench.choose('noGuess'));
  await page.evaluate(firstClicks, 5);
  const deals = await page.evaluate(firstClicks, 100);

  const hints = games.flatMap((game) => game.hints);
  show(`hint, 95th percentile of ${hints.length}`, percentile(hints, 0.95), ' ms', 50);
  show(`an edit of a position, 95th percentile of ${edited.length}`, percentile(edited, 0.95), ' ms', 50);
  show('no-guess first click, 95th percentile of 100', percentile(deals, 0.95), ' ms', 50);
  show(`review of a whole game, slowest of ${GAMES}`, Math.max(...games.map((game) => game.review)), ' ms', 1000);
  show('main-thread tasks over 50 ms', await page.evaluate(() => longTasks.length), '', 0);
});
