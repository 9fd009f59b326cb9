import { expect } from '@playwright/test';
import { linkToPosition } from '../../src/formats/link.ts';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { PLAYERS } from '../features/players.ts';
import { importGamesOf } from './backups.ts';
import { begin, clock, goTo, stored, visit } from './game.ts';
import { expectAccessible, test } from './pages.ts';

test.use({ serviceWorkers: 'block' });

const current = (page) => page.locator('nav [aria-current=page]');
const ADDRESSES = ['train', 'train/book', 'train/rules', 'games', 'games/records', 'analyse', 'play/options'];

async function open(page, address) {
  await page.goto(`/#${address}`);
  await expect(page.locator('.page-body:not([aria-busy])')).toBeVisible();
  await expect(page.locator('.judging label')).toHaveCount(0);
}

async function withGames(page) {
  await visit(page);
  await importGamesOf(page, PLAYERS.missesOneTwo);
  return [...ADDRESSES, (await page.locator('.game-list a').first().getAttribute('href')).slice(1)];
}

async function reloadWith(page, options) {
  await stored(page, { options: JSON.stringify({ version: 1, ...options }) });
  await page.reload();
}

test('each place has an address, survives a reload, and works with Back', async ({ page }) => {
  await visit(page);
  for (const place of ['Train', 'Games', 'Analyse']) {
    await goTo(page, place);
    await page.reload();
    await expect(page).toHaveURL(new RegExp(`#${place.toLowerCase()}$`));
    await expect(current(page)).toHaveText(place);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(place);
  }
  await page.getByRole('menuitem', { name: 'Help', exact: true }).click();
  for (const place of ['Games', 'Train', 'Play']) {
    await page.goBack();
    await expect(page.getByRole('menu')).toBeHidden();
    await expect(current(page)).toHaveText(place);
  }
  await expect(page.getByRole('grid')).toBeVisible();
});

test('the released addresses and keys lead to their places', async ({ page }) => {
  for (const address of ['#edit', linkToPosition({ rowCount: 1, columnCount: 2, cells: [1, -1] })]) {
    await page.goto(`/${address}`);
    await expect(current(page)).toHaveText('Analyse');
    await goTo(page, 'Play');
  }
  for (const [key, place] of Object.entries({
    g: 'Train',
    b: 'Games',
    l: 'Games',
    c: 'Games',
    e: 'Analyse',
    F1: 'Train',
  })) {
    await page.keyboard.press(key);
    await expect(current(page)).toHaveText(place);
    await goTo(page, 'Play');
  }
});

test('leaving Play pauses and conceals a ranked game, until the player is ready again', async ({ page }) => {
  await visit(page);
  await begin(page);
  await goTo(page, 'Train');
  await expect(page.getByRole('grid')).toHaveCount(0);
  await page.keyboard.press('n');
  await page.goBack();
  await expect(page.getByRole('grid')).toBeHidden();
  const time = await clock(page).textContent();
  await page.waitForTimeout(1200);
  await expect(clock(page)).toHaveText(time);
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-state=opened]').first()).toBeVisible();
});

test('a game opens in its review, which survives a reload, and Back returns to the same row', async ({ page }) => {
  await withGames(page);
  await page.getByRole('button', { name: 'Seconds' }).click();
  const row = page.locator('.game-list a').nth(25);
  const address = await row.getAttribute('href');
  await row.click();
  await page.getByRole('slider').press('Home');
  await page.getByRole('slider').press('ArrowRight');
  await expect(page).toHaveURL(/move=1$/);
  await page.reload();
  await expect(page.locator('.readout.moves b')).toHaveText(/^1\//);
  await page.goBack();
  await expect(row).toHaveAttribute('href', address);
  await expect(row).toBeFocused();
  await expect(row).toBeInViewport();
});

test('a game that is not kept, and a page that fails, each say so and offer a way on', async ({ page }) => {
  await open(page, 'games/review/no-such-game');
  await expect(page.locator('main')).toContainText('That replay is no longer stored');
  await page.route('**/solver.worker-*', (route) => route.abort(), { times: 1 });
  await open(page, 'train/book');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('grid')).toBeVisible();
});

for (const skin of ['standard', 'classic', 'soft'])
  test(`axe finds nothing on any page in the ${skin} skin, light or dark`, async ({ page }) => {
    test.slow();
    const addresses = await withGames(page);
    await reloadWith(page, { skin });
    for (const address of addresses) {
      await open(page, address);
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        await expectAccessible(page);
      }
    }
  });

test('at 360 px, in every language, no page scrolls sideways, and no text outside the cells is under 12 px', async ({
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 640 });
  const addresses = await withGames(page);
  for (const language of Object.keys(LANGUAGES)) {
    await reloadWith(page, { language });
    for (const address of addresses) {
      await open(page, address);
      const faults = await page.evaluate(() => {
        for (const details of document.querySelectorAll('details')) details.open = true;
        const hasText = (part) =>
          [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
        const texts = [...document.querySelectorAll('.app :not(.ms-grid *)')].filter(hasText);
        const small = texts.filter((part) => Number.parseFloat(getComputedStyle(part).fontSize) < 12);
        return {
          overflow: document.documentElement.scrollWidth - innerWidth,
          small: small.map((part) => part.textContent),
        };
      });
      expect.soft(faults, `${address} in ${language}`).toEqual({ overflow: 0, small: [] });
    }
  }
});

test('Escape leads up from a page, but back to the game from one that was opened there', async ({ page }) => {
  await visit(page);
  await page.keyboard.press('?');
  await expect(page).toHaveURL(/#train\/rules/);
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/#play/);
  await goTo(page, 'Train');
  await page.getByRole('link', { name: 'Rules and keys' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rules and keys');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/#train$/);
});
