import { expect } from '@playwright/test';
import { BOARD_A } from '../boards.ts';
import { begin, choose, goTo, openAllBut, PHONE, results, status, subtitle, visit } from './game.ts';
import { cell, test } from './pages.ts';

/** Notes each animation of a cell, each tone and each buzz. */
function listen() {
  const heard = Object.assign(window, { delays: {}, tones: [], buzzes: [] });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    heard.delays[`${this.dataset.row},${this.dataset.column}`] = timing.delay;
    return animate.call(this, frames, timing);
  };
  OscillatorNode.prototype.stop = function () {
    heard.tones.push(this.frequency.value);
  };
  navigator.vibrate = (pattern) => heard.buzzes.push(pattern);
}

test.beforeEach(({ page }) => page.addInitScript(listen));

test('a win is set beside the best, a record is celebrated, and the rail lists the games', async ({ page }) => {
  await page.clock.install();
  await visit(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const [milliseconds, words, confetti] of [
    [5000, /New record5\.00 sYour best time/, 18],
    [7500, /You won7\.50 s2\.50 s behind your best, 5\.00 s\. Place 2/, 0],
    [4000, /New record4\.00 s1\.00 s faster than your old best/, 18],
  ]) {
    const mines = await begin(page);
    await page.clock.runFor(milliseconds);
    await openAllBut(page, mines);
    await expect(results(page)).toContainText(words);
    await expect(page.locator('.confetto')).toHaveCount(confetti);
    await page.getByRole('button', { name: 'Play again' }).click();
    await expect(status(page)).toHaveAttribute('data-status', 'ready');
  }
  await page.reload();
  await expect(page.locator('.latest a')).toHaveText(['Beginner 4.00 s', 'Beginner 7.50 s', 'Beginner 5.00 s']);
  await expect(page.locator('.welcome')).toBeHidden();
  await page.locator('.latest a').first().click();
  await expect(page.locator('.page.review').getByRole('grid')).toBeVisible();
});

async function loseOnAKnownMine(page) {
  await visit(page, '.*.*. ..... ..... ....*', [3, 0]);
  await page.waitForSelector('.results', { state: 'attached' });
  await cell(page, 0, 1).click();
  await expect(results(page)).toContainText('Lost on a mine that could have been worked out, at row 1, column 2.');
}

test('a loss spreads from the hit, says its cause, lights a safe cell, and can be played again', async ({ page }) => {
  await loseOnAKnownMine(page);
  const delays = await page.evaluate(() => window.delays);
  expect([Object.keys(delays), delays['0,3'] < delays['3,4']]).toEqual([['0,3', '3,4'], true]);
  await expect(page.locator('[data-hint=safe][data-look=closed]')).toHaveCount(1);
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(subtitle(page)).toHaveText('4×5, 3 mines · practice');
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('nothing moves for a player who asks for less motion, and nothing sounds unasked', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await loseOnAKnownMine(page);
  expect(await page.evaluate(() => [delays, tones, buzzes, document.getAnimations()])).toEqual([{}, [], [], []]);
});

test('a skin, sounds and vibration take effect at once, and outlast a reload', async ({ page }) => {
  await visit(page, BOARD_A, [0, 1]);
  await choose(page, 'Options', 'All options');
  for (const label of ['Soft', 'Sounds', 'Vibration']) await page.getByLabel(label).check();
  await goTo(page, 'Play');
  await expect(cell(page, 0, 0)).toHaveCSS('border-radius', '26%');
  await page.reload();
  await expect(cell(page, 0, 0)).toHaveCSS('border-radius', '26%');
  await page.waitForLoadState('networkidle');
  await cell(page, 0, 0).click({ button: 'right' });
  await expect.poll(() => page.evaluate(() => [tones, buzzes])).toEqual([[330, 440], [[20]]]);
});

test('vibration is not offered where the browser has none', async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.vibrate;
    delete navigator.vibrate;
  });
  await page.goto('/#play/options');
  await expect(page.getByLabel('Sounds')).toBeVisible();
  await expect(page.getByLabel('Vibration')).toHaveCount(0);
});

test('a screen reader is told the result in one sentence with the keys to go on, and the card’s buttons are not read out', async ({
  page,
}) => {
  const spoken = () =>
    page
      .locator('[aria-live], [role=status], [role=alert]')
      .allTextContents()
      .then((texts) => texts.filter(Boolean));
  await loseOnAKnownMine(page);
  await expect
    .poll(spoken)
    .toEqual([
      'Lost on a mine that could have been worked out, at row 1, column 2. N starts a new game, V reviews this one.',
    ]);
  await page.keyboard.press('1');
  await openAllBut(page, await begin(page));
  await expect.poll(spoken).toEqual([expect.stringMatching(/^New record.* [\d.]+ seconds\. N starts [^.]+\.$/)]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the result can be closed, to see the cells under it and reach the tools', async ({ page }) => {
    await visit(page, BOARD_A, [0, 1]);
    await cell(page, 0, 0).tap();
    await results(page).getByRole('button', { name: 'Close' }).tap();
    await expect(results(page)).toBeHidden();
    await expect(page.locator('[data-tool=newGame]')).toBeVisible();
    await expect(status(page)).toHaveAttribute('data-status', 'lost');
  });
});
