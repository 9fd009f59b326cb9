import { expect } from '@playwright/test';
import { hasAllMovesOf } from '../../src/history/copies.ts';
import { packedGameFormat } from '../../src/storage/packedGame.ts';
import { readVersioned } from '../../src/storage/versioned.ts';
import { cell, linkTo } from './pages.ts';

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export const status = (page) => page.locator('main [data-status]');
export const clock = (page) => page.locator('main .time b');
export const results = (page) => page.locator('.results');
export const subtitle = (page) => page.locator('main .game-name');
export const notices = (page) => page.locator('.notices');
/** What the page last told a screen reader, apart from a board's own sentences. */
export const speech = (page) => page.locator('.speech');
/** Its classes name the sides beyond which the board goes on. */
export const shades = (page) => page.locator('main .scroll-cues');
export const dialog = (page) => page.locator('dialog[open]').last();

/** Opens the full game: on a board such as `*.. ...` if one is given, with its start cell counted from 0. */
export async function visit(page, picture?, start?) {
  await page.goto(`/${picture ? linkTo(picture) : ''}${start ? `&start=${start[0] + 1},${start[1] + 1}` : ''}`);
  await expect(status(page)).toBeVisible();
  await expect(page).not.toHaveURL(/#mbf/);
}

/** Follows the link to one of the four places. */
export const goTo = (page, place) =>
  page.getByRole('navigation').getByRole('link', { name: place, exact: true }).click();

export async function choose(page, menu, item) {
  await page.getByRole('menuitem', { name: menu, exact: true }).click();
  await page.getByRole('menu').getByText(item).click();
}

export async function startCustom(page, settings) {
  await page.getByRole('button', { name: 'Custom', exact: true }).click();
  for (const [name, value] of Object.entries(settings)) await page.locator(`input[name=${name}]`).fill(String(value));
  await page.keyboard.press('Enter');
}

/** Everything in the page's database, by key. With `changes`, writes those first. */
export function stored(page, changes = {}) {
  return page.evaluate(async (changes) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('minesweeper-mvc'));
    const entries = database.transaction('entries', 'readwrite').objectStore('entries');
    for (const [key, text] of Object.entries(changes)) entries.put(text, key);
    const [keys, texts] = await Promise.all([result(entries.getAllKeys()), result(entries.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  }, changes);
}

/** The game in a `board` or an `open/` entry. */
export const gameIn = (text) => readVersioned(JSON.stringify(JSON.parse(text).game), packedGameFormat).value;

export const goesOnFrom = (game, earlier) => game.id === earlier.id && hasAllMovesOf(game, earlier);

/** The first game, as far on as the others take it. Where they part ways, it follows the earlier one. */
export const furthestOf = (games) => games.reduce((furthest, game) => (goesOnFrom(game, furthest) ? game : furthest));

export async function savedGame(page) {
  const { board, ...entries } = await stored(page);
  const copies = Object.keys(entries).flatMap((key) => (key.startsWith('open/') ? entries[key] : []));
  return furthestOf([board, ...copies].map(gameIn));
}

export const resultsIn = async (page) =>
  Object.entries(await stored(page)).flatMap(([key, text]) => (key.startsWith('result/') ? [JSON.parse(text)] : []));

/** Makes the first open of a dealt game, and returns its mines. It deals again in the rare case that one click wins. */
export async function begin(page) {
  await cell(page, 4, 4).click();
  await expect(status(page)).not.toHaveAttribute('data-status', 'ready');
  if ((await status(page).getAttribute('data-status')) === 'playing') return (await savedGame(page)).mines;
  await page.keyboard.press('F2');
  return begin(page);
}

export function openAllBut(page, mines) {
  return page.evaluate((mines) => {
    for (const button of document.querySelectorAll('main [role=gridcell]')) {
      const { row, column, state } = button.dataset;
      if (state !== 'opened' && !mines.some((mine) => `${mine.row},${mine.column}` === `${row},${column}`))
        button.click();
    }
  }, mines);
}

export async function downloadOf(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return {
    name: download.suggestedFilename(),
    buffer: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
}

export async function giveFile(page, click, { name, buffer }) {
  const chooser = page.waitForEvent('filechooser');
  // A key can outrun the request to watch for choosers, so this waits until the page has had that.
  await page.evaluate(() => {});
  await click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(buffer) });
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

/** Stores these options, and loads the page again. */
export async function withOptions(page, options) {
  await stored(page, { options: JSON.stringify({ version: 1, ...options }) });
  await page.reload();
  await expect(status(page)).toBeVisible();
}

export const centreOf = async (part) => {
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
