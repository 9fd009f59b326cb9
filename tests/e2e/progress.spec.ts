import { expect } from '@playwright/test';
import { layoutOf } from '../boards.ts';
import { PLAYERS } from '../features/players.ts';
import { eventsOf, evfOf, rmvOf, zipOf } from '../formats/replayFiles.ts';
import { importGamesOf } from './backups.ts';
import { choose, dialog, goTo, PHONE, speech, stored, visit } from './game.ts';
import { expectAccessible, test } from './pages.ts';

test.use({ serviceWorkers: 'block' });
const main = (page) => page.locator('main');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const card = (page, name) => page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });

test('Train names a weakness, leads from its price to the move, and on to its drill', async ({ page }) => {
  await visit(page);
  await page.getByRole('link', { name: 'See what holds you back' }).click();
  await expect(main(page)).toContainText('Your coach needs games to read');
  await importGamesOf(page, PLAYERS.missesOneTwo);

  await page.keyboard.press('g');
  await expect(card(page, 'Your coach: what holds you back')).toContainText(
    /“1-2”.*Of a hundred games, that costs you about \d+/,
  );
  await expectAccessible(page);
  await card(page, 'Games lost').locator('summary', { hasText: '1-2' }).first().click();
  await card(page, 'Games lost').locator('[open] .moments a').first().click();
  await expect(page.locator('[data-move]')).toHaveCount(1);
  await expect(page.locator('.verdicts')).toContainText(/worked out|provably|needless guess/);
  await page.goBack();

  await card(page, 'Your coach: what holds you back').getByRole('link', { name: 'Drill this' }).click();
  await expect(main(page)).toContainText(/Find “1-2”.*From one of your games/);
  await expectAccessible(page);

  await goTo(page, 'Play');
  await expect(card(page, 'Your coach')).toContainText('work on “1-2”');
  await page.reload();
  await card(page, 'Your coach').getByRole('link', { name: 'Drill this' }).click();
  await expect(page).toHaveURL(/drill\/1-2$/);
});

test('the end of the judging is spoken, and leaves the keyboard where it was', async ({ page }) => {
  await visit(page);
  await importGamesOf(page, PLAYERS.missesOneTwo);
  await goTo(page, 'Play');
  // The solver is held up until the player has gone into the page.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    Worker.prototype.postMessage = function (question) {
      released.then(() => postMessage.call(this, question));
    };
  });
  await page.reload();
  await goTo(page, 'Train');
  await card(page, 'Drills').locator('summary').click();
  const topic = card(page, 'Drills').getByRole('link', { name: '1-2-1', exact: true });
  await topic.focus();
  await expect(page.locator('.judging progress')).toBeVisible();
  await page.evaluate(() => window.release());
  await expect(speech(page)).toContainText('“1-2”');
  await expect(topic).toBeFocused();
});

test('the seconds of a period lead to those of a game, whose board is clear until a layer is asked for', async ({
  page,
}) => {
  await visit(page);
  await importGamesOf(page, PLAYERS.slowAtReduced);
  await goTo(page, 'Train');
  await page.getByLabel('Target time').fill('10');
  await expect(main(page)).toContainText(/ s to 10 s: [\d.]+ s of it is /);

  const chart = page.locator('figure').nth(1);
  await expect(chart.locator('canvas')).toBeVisible();
  const latest = await chart.locator('figcaption').textContent();
  await chart.getByRole('img').press('Home');
  await expect(chart.locator('figcaption')).not.toHaveText(latest);

  const seconds = card(page, 'Seconds spent');
  await seconds.locator('summary', { hasText: 'Reading' }).click();
  await seconds.locator('[open] summary', { hasText: 'times a game' }).first().click();
  await seconds.locator('[open] [open] a').first().click();
  await expect(page.locator('.verdicts')).toContainText(/Reading this took 1\.[5-9]\d s more than an easy move/);
  await expect(page.locator('[data-hint=clue]').first()).toBeVisible();

  await page.getByRole('slider').press('End');
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  await expect(page.locator('.drawing .unused')).toHaveAttribute('d', '');
  await page.getByLabel('Unused flags').check();
  await expect(page.locator('.drawing .unused')).toHaveAttribute('d', /^M/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a round of drills is answered, explained and stored, and the pattern book can be played', async ({ page }) => {
    await visit(page);
    await choose(page, 'Help', 'Drills');
    for (let position = 1; position <= 10; position++) {
      await expect(page.getByRole('img', { name: `Position ${position} of 10` })).toBeVisible({ timeout: 30_000 });
      await page.evaluate(() => scrollTo(0, 0));
      await expect(main(page).getByRole('grid')).toBeInViewport({ ratio: 1 });
      await button(page, 'Show the answer').press('Enter');
      await expect(main(page).locator('[data-hint]').first()).toBeVisible();
      if (position < 10) await button(page, 'Next position').press('Enter');
    }
    await expect(main(page)).toContainText('Round over: 0 of 10 right');
    const answersIn = (entries) =>
      Object.entries(entries).flatMap(([key, text]) => (key.startsWith('drill/') ? JSON.parse(text).answers : []));
    await expect.poll(() => stored(page).then(answersIn)).toHaveLength(10);

    await goTo(page, 'Train');
    await expect(main(page)).toContainText('due again today: 10');
    await choose(page, 'Help', 'Pattern book');
    await button(page, 'All safe').tap();
    await main(page).locator('[data-hint=safe]').first().tap();
    await expect(main(page)).toContainText('Right.');
    await expectAccessible(page);
  });
});

test('dropped files and zips enter the library once, are replayed with their pointer, and leave as a batch', async ({
  page,
}) => {
  const layout = layoutOf('*.*.. ..... ..... ..... .....');
  const opens = (...cells) =>
    eventsOf({ moves: cells.map(([row, column], index) => ({ kind: 'open', row, column, time: 1000 * index })) });
  const [won, lost] = [opens([4, 4], [0, 1]), opens([4, 4], [0, 0])];
  const files = {
    'won.evf': evfOf(layout, won),
    'same.rmv': rmvOf(layout, won),
    'more.zip': zipOf({ 'lost.evf': evfOf(layout, lost), '<b>.txt': Buffer.from('Dear diary') }),
  };
  await visit(page);
  await page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]]),
  );
  await button(page, 'Mine').click();
  await expect(main(page)).toContainText(/Replays added: 2.*same.rmv: The history has.*more.zip\/<b>.txt/);
  await page.getByText('Filter', { exact: true }).click();
  await page.getByRole('combobox', { name: 'Cause' }).selectOption('Provable mine');
  await expect(page.locator('.game-list tbody tr')).toHaveCount(1);
  await expectAccessible(page);

  await page.locator('.game-list a').click();
  await expect(main(page)).toContainText(/The pointer travelled/);
  await expectAccessible(page);
  await page.goBack();
  await page.getByRole('combobox', { name: 'Source' }).selectOption({ index: 2 });
  await button(page, 'Remove this import').click();
  await dialog(page)
    .getByRole('button', { name: /^Remove the games/ })
    .click();
  await expect(card(page, 'Library')).toContainText('Finish a game');
});

test('the pattern book shows each pattern in small, with the numbers of its board', async ({ page }) => {
  await page.goto('/#train/book');
  await expect(page.locator('.thumbnail')).toHaveCount(10);
  for (const thumbnail of await page.locator('.thumbnail').all()) {
    await thumbnail.click();
    const numbers = await thumbnail.locator('text').allTextContents();
    await expect(page.locator('[role=gridcell]:not(:empty)')).toHaveText(numbers);
  }
});
