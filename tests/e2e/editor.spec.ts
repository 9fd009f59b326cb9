import { expect } from '@playwright/test';
import { LEVELS } from '../../src/model/settings.ts';
import { centreOf, giveFile, goTo, notices, PHONE, paste, status, stored, subtitle, visit } from './game.ts';
import { cell, expectAccessible, pictureOn, test } from './pages.ts';
import { playedGame } from './screenshots.ts';

test.use({ serviceWorkers: 'block' });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const findings = (page) => page.locator('.findings');
const expectBoard = (page, picture) => expect.poll(() => pictureOn(page)).toBe(picture);

async function resize(page, rows, columns) {
  await page.goto('/#edit');
  for (const [label, value] of Object.entries({ Rows: rows, Columns: columns })) {
    await page.getByRole('spinbutton', { name: label }).fill(String(value));
    await page.keyboard.press('Tab');
  }
}

test('a position is typed, explained, broken, mended, shared and played', async ({ page }) => {
  await resize(page, 2, 5);
  await cell(page, 1, 0).click();
  await page.keyboard.type('11211');
  await expect(findings(page)).toContainText(/1-2-1|1-1/);
  await expect(cell(page, 0, 2)).toHaveAttribute('data-odds', '0');
  await expectAccessible(page);

  await page.keyboard.type('5');
  await expect(page.getByRole('alert')).toContainText('the lit 5 has too few closed neighbours');
  await expect(page.locator('[data-hint=doubt]')).toHaveText('5');
  await page.keyboard.press('Control+z');
  await button(page, 'Link').click();
  const link = await page.locator('.shared').textContent();

  await page.goto('about:blank');
  await page.goto(link);
  await expect.poll(() => pictureOn(page)).toBe('##### 11211');
  await button(page, 'Play from here').click();
  await expect(subtitle(page)).toContainText('practice');
  for (const column of [0, 2, 4]) await cell(page, 0, column).click();
  await expect(status(page)).toHaveAttribute('data-status', 'won');
});

test('a quick drag paints every cell on its way, and is one undo', async ({ page }) => {
  await resize(page, 2, 6);
  await button(page, 'Flag').click();
  const [from, to] = await Promise.all([0, 4].map((column) => centreOf(cell(page, 0, column))));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  expect(await pictureOn(page)).toBe('FFFFF# ######');
  await button(page, 'Undo').click();
  expect(await pictureOn(page)).toBe('###### ######');
});

test('a position survives Escape, a reload, and a mistaken paste', async ({ page }) => {
  await resize(page, 2, 3);
  await cell(page, 1, 0).focus();
  await page.keyboard.type('121');
  await page.keyboard.press('Escape');
  await expect(subtitle(page)).toHaveText('Beginner');
  await page.keyboard.press('e');
  await expectBoard(page, '### 121');

  await paste(page, 'Dear all');
  await expect(notices(page)).toContainText('The pasted text was not opened');
  await expectBoard(page, '### 121');
  await paste(page, '##\n11');
  await expectBoard(page, '## 11');
  await expect.poll(async () => JSON.parse((await stored(page)).position).position.rows).toEqual(['##', '11']);
  await page.reload();
  await expectBoard(page, '## 11');
  await page.keyboard.press('Control+z');
  await expectBoard(page, '### 121');
});

test('it says how a text was read, and another reading can be chosen', async ({ page }) => {
  await visit(page);
  await paste(page, '⬜⬜1️⃣🟦\n⬜⬜1️⃣🟦\n1️⃣1️⃣1️⃣🟦\n🟦🟦🟦🟦');
  await expect(page.locator('.notes')).toContainText(/Read as a position.*It could also be/);
  await expect(page.getByText('The edges are taken for walls')).toBeVisible();
  const first = await pictureOn(page);
  await expectAccessible(page);
  await button(page, 'Read it that way').first().click();
  await expect.poll(() => pictureOn(page)).not.toBe(first);
  await button(page, 'Undo').click();
  await expectBoard(page, first);
  await page.getByLabel('left', { exact: true }).check();
  await expect(page.getByText('The edges are taken for walls')).toBeHidden();
});

test('it says so when Play from here would deal other mines', async ({ page }) => {
  const otherMines = page.getByText('the game will have new ones');
  await page.goto('/#analyse');
  await giveFile(page, () => button(page, 'Open…').click(), { name: 'a.mine', buffer: '5x1x2\nF2?HH\n' });
  await expectBoard(page, 'F2###');
  await expect(otherMines).toBeHidden();
  await cell(page, 0, 4).click({ button: 'right' });
  await expect(otherMines).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap paints, and taking the game in hand makes it practice', async ({ page }) => {
    await visit(page);
    await cell(page, 4, 4).tap();
    const inHand = await pictureOn(page);
    await page.keyboard.press('e');
    await button(page, '3').tap();
    await cell(page, 1, 1).tap();
    await expect(cell(page, 1, 1)).toHaveText('3');
    await goTo(page, 'Play');
    await expect(subtitle(page)).not.toContainText('practice');
    await goTo(page, 'Analyse');
    await button(page, 'From my game').tap();
    expect(await pictureOn(page)).toBe(inHand);
    await goTo(page, 'Play');
    await expect(subtitle(page)).toContainText('practice');
  });

  test('Paste takes the clipboard, or else leads to the text box', async ({ page, context }) => {
    await page.goto('/#analyse');
    await button(page, 'Paste').tap();
    await expect(page.getByRole('textbox')).toBeFocused();
    await page.keyboard.insertText('###\n121');
    await button(page, 'Read the text').tap();
    await expectBoard(page, '### 121');
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate(() => navigator.clipboard.writeText('##\n11'));
    await button(page, 'Paste').tap();
    await expectBoard(page, '## 11');
  });

  test('Expert stands upright, with the answer in view and legible chances', async ({ page }) => {
    const rows = playedGame(1, LEVELS.expert);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto('/#analyse');
    await expect(findings(page)).toContainText('Stuck?');
    // Mirrored, so that the answer is far down the upright board.
    await paste(page, `${rows.map((row) => [...row].reverse().join('')).join('\n')}\nMines: 99`);
    await expect(page.getByRole('row')).toHaveCount(30);
    await expect(page.locator('[data-hint=safe]').first()).toBeInViewport({ ratio: 0.9 });
    await expect(findings(page).locator('.text')).toBeInViewport({ ratio: 1 });
    const chance = page.locator('[data-odds]:not([data-hint], [data-odds="100"], [data-state=flagged])').first();
    expect(await chance.evaluate((button) => getComputedStyle(button, '::after').fontSize)).toBe('12px');
    expect(await page.locator('.ms-frame').evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);

    await page.getByLabel('top', { exact: true }).check();
    await expect(page.locator('.ms-frame')).toHaveCSS('border-top-style', 'dashed');
    await button(page, 'Text').tap();
    await expect(page.locator('.shared')).toContainText('Open edges: left');
  });
});
