import { expect } from '@playwright/test';
import { centreOf, dialog, PHONE, status, subtitle, visit } from './game.ts';
import { cell, expectAccessible, pictureOn, test } from './pages.ts';

test.use({ serviceWorkers: 'block' });
const button = (page, name) => dialog(page).getByRole('button', { name, exact: true });

async function resize(page, rows, columns) {
  await page.goto('/#edit');
  for (const [label, value] of Object.entries({ Rows: rows, Columns: columns })) {
    await dialog(page).getByRole('spinbutton', { name: label }).fill(String(value));
    await page.keyboard.press('Tab');
  }
}

test('a position is typed, explained, broken, pendingHighlights, shared and played', async ({ page }) => {
  await resize(page, 2, 5);
  await cell(dialog(page), 1, 0).click();
  await page.keyboard.type('11211');
  await expect(dialog(page)).toContainText(/1-2-1|1-1/);
  await expect(cell(dialog(page), 0, 2)).toHaveAttribute('data-odds', '0');
  await expectAccessible(page);

  await page.keyboard.type('5');
  await expect(dialog(page).getByRole('alert')).toContainText('the lit 5 has too few closed neighbours');
  await expect(dialog(page).locator('[data-hint=doubt]')).toHaveText('5');
  await page.keyboard.press('Control+z');
  await button(page, 'Link').click();
  const link = await dialog(page).locator('.shared').textContent();

  await page.goto('about:blank');
  await page.goto(link);
  await expect.poll(() => pictureOn(dialog(page))).toBe('##### 11211');
  await button(page, 'Play from here').click();
  await expect(subtitle(page)).toContainText('practice');
  for (const column of [0, 2, 4]) await cell(page, 0, column).click();
  await expect(status(page)).toHaveAttribute('data-status', 'won');
});

test('a quick drag paints every cell on its way, and is one undo', async ({ page }) => {
  await resize(page, 2, 6);
  await button(page, 'Flag').click();
  const [from, to] = await Promise.all([0, 4].map((column) => centreOf(cell(dialog(page), 0, column))));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  expect(await pictureOn(dialog(page))).toBe('FFFFF# ######');
  await button(page, 'Undo').click();
  expect(await pictureOn(dialog(page))).toBe('###### ######');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap paints, and taking the game in hand makes it practice', async ({ page }) => {
    await visit(page);
    await cell(page, 4, 4).tap();
    const inHand = await pictureOn(page);
    await page.keyboard.press('e');
    await button(page, '3').tap();
    await cell(dialog(page), 1, 1).tap();
    await expect(cell(dialog(page), 1, 1)).toHaveText('3');
    await expect(subtitle(page)).not.toContainText('practice');
    await button(page, 'From my game').tap();
    expect(await pictureOn(dialog(page))).toBe(inHand);
    await expect(subtitle(page)).toContainText('practice');
  });
});
