import { expect } from '@playwright/test';
import { PHONE } from './game.ts';
import { cell, expectAccessible, test } from './pages.ts';

test.beforeEach(async ({ page }) => {
  // With no randomness, the mines fall on the first cells that may take them: the whole top row.
  await page.addInitScript(() => {
    Math.random = () => 0;
  });
  await page.goto('/classic.html');
});

test('a game is won with the mouse', async ({ page }) => {
  await cell(page, 0, 0).click({ button: 'right' });
  await expect(page.getByText('Mines left: 14')).toBeVisible();
  await cell(page, 14, 14).click();
  await expect(page.getByRole('status')).toContainText('You won');
  await expectAccessible(page);
});

test('a game is set up and lost by keyboard, after settings that are refused', async ({ page }) => {
  await page.getByLabel('Mines', { exact: true }).fill('');
  await page.keyboard.type('1e');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('mines must be a whole number from 1 to 224');
  await page.getByLabel('Mines', { exact: true }).fill('200');
  for (const key of ['Enter', 'Tab', 'Tab', 'Space', 'End', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('status')).toContainText('You lost: there was a mine at row 1, column 15.');
  await expectAccessible(page);
});

test('the page loads the four classes and no feature', async ({ page }) => {
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => name.endsWith('.js')),
  );
  const code = (await Promise.all(scripts.map(async (url) => (await page.request.get(url)).text()))).join('');
  expect(code).toContain('syncWithModel');
  expect(code).not.toMatch(/indexedDB|Worker|import\(|performance\.now|setTimeout|pointerdown/);
});

for (const rows of [15, 40]) {
  test(`at 1366×650, the ending of a game of ${rows} rows is in view`, async ({ page }) => {
    await page.setViewportSize({ width: 1366, height: 650 });
    await page.getByLabel('Rows').fill(String(rows));
    await page.keyboard.press('Enter');
    await cell(page, 4, 4).click();
    await expect(page.getByText('You won')).toBeInViewport({ ratio: 1 });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a switch lets a tap flag', async ({ page }) => {
    await page.getByLabel('A tap marks').tap();
    await cell(page, 0, 0).tap();
    await expect(cell(page, 0, 0)).toHaveAttribute('data-state', 'flagged');
    await page.getByLabel('A tap marks').tap();
    await cell(page, 14, 14).tap();
    await expect(page.getByText('You won')).toBeInViewport();
  });
});
