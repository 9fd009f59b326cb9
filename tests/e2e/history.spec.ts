import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { BOARD_A } from '../boards.ts';
import { storeContract } from '../storage/storeContract.ts';
import {
  begin,
  choose,
  clock,
  dialog,
  downloadOf,
  giveFile,
  notices,
  openAllBut,
  resultsIn,
  savedGame,
  status,
  stored,
  subtitle,
  visit,
} from './game.ts';
import { cell, pictureOn, test } from './pages.ts';

const fixture = (name) => readFileSync(`tests/storage/fixtures/${name}`, 'utf8');

async function visitWithStillClock(page) {
  await page.clock.install();
  await visit(page);
  await page.clock.pauseAt(Date.now() + 60_000);
}

const setVisibility = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test('IndexedDB keeps the store contract', async ({ page }) => {
  const lib = { entry: 'src/browser/platform/IndexedDbStore.ts', name: 'bundle', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    build: { lib, write: false },
  });
  await page.goto('/classic.html');
  for (const [name, check] of Object.entries(storeContract)) {
    const [found, wanted] = await page.evaluate(
      `${output[0].code}; (${check})(new bundle.IndexedDbStore(${JSON.stringify(name)}))`,
    );
    expect(found, name).toEqual(wanted);
  }
});

test('the clock counts only the time played, and a loss sets no record', async ({ page }) => {
  await visitWithStillClock(page);
  await page.clock.runFor(5000);
  const mines = await begin(page);
  await page.clock.runFor(3000);
  await setVisibility(page, 'hidden');
  await page.clock.fastForward(60_000);
  await setVisibility(page, 'visible');
  await page.clock.runFor(2000);
  await openAllBut(page, mines);
  await page.clock.runFor(5000);
  await expect(clock(page)).toHaveText('00:05');
  await page.clock.resume();
  await expect(page.locator('.results')).toContainText(/1st place!Seconds5\.00/);

  await page.keyboard.press('n');
  const [mine] = await begin(page);
  await cell(page, mine.row, mine.column).click();
  await expect.poll(async () => (await resultsIn(page)).length).toBe(2);
  await choose(page, 'Game', 'Records and statistics…');
  await expect(dialog(page).locator('.figures')).toHaveText('Played2Win rate50%Streak0Best streak1Practice0');
  await expect(dialog(page).locator('table').first().locator('tbody tr')).toHaveText([/^15\.00/]);
});

test('closing the page keeps the cells, marks, time, ranking and options', async ({ page, context }) => {
  await visitWithStillClock(page);
  await choose(page, 'Options', 'Dark theme');
  await choose(page, 'Game', 'Intermediate');
  const [first, second] = await begin(page);
  await cell(page, first.row, first.column).click({ button: 'right' });
  await cell(page, second.row, second.column).click({ button: 'right', clickCount: 2 });
  await page.clock.runFor(7000);
  const picture = await pictureOn(page);
  await page.close({ runBeforeUnload: true });

  const again = await context.newPage();
  await visit(again);
  expect(await pictureOn(again)).toBe(picture);
  await expect(clock(again)).toHaveText('00:07');
  await again.clock.runFor(3000);
  await expect(clock(again), 'a board on show has its clock running').toHaveText('00:10');
  await expect(subtitle(again)).toHaveText('Intermediate');
  await expect(again.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('after a loss, a new game and a reload, the board is untouched', async ({ page }) => {
  await visit(page, BOARD_A, [0, 0]);
  await page.reload();
  await expect(status(page)).toHaveAttribute('data-status', 'lost');
  await expect(subtitle(page)).toContainText('practice');
  await page.locator('.face').click();
  await page.reload();
  await expect(subtitle(page)).toHaveText('Beginner');
  expect([(await savedGame(page)).mines, await pictureOn(page)]).toEqual([
    undefined,
    Array(9).fill('#########').join(' '),
  ]);
  expect(await resultsIn(page)).toHaveLength(1);
});

test('a replay steps, scrubs and plays without disturbing the game, and can be played on from', async ({ page }) => {
  await visit(page, BOARD_A, [0, 1]);
  await cell(page, 2, 0).click();
  await cell(page, 0, 0).click();
  await page.getByRole('button', { name: 'Take back' }).click();
  await cell(page, 3, 3).click({ button: 'right' });
  const inProgress = '#1## #### 2### ###F';
  expect(await pictureOn(page)).toBe(inProgress);

  await choose(page, 'Game', 'Records and statistics…');
  await page.getByRole('button', { name: /^Watch the game/ }).click();
  const viewer = page.getByRole('dialog', { name: 'Replay' });
  await viewer.getByRole('button', { name: 'One move back' }).click();
  expect(await pictureOn(viewer)).toBe('#1## #### 2### ####');
  await viewer.getByRole('slider').fill('0');
  await viewer.getByLabel('Speed').selectOption('8');
  await viewer.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(viewer.locator('[data-status]')).toHaveAttribute('data-status', 'lost');
  await page.keyboard.press('Escape');
  await expect(viewer).toBeHidden();
  expect([await pictureOn(page), (await resultsIn(page)).length]).toEqual([inProgress, 1]);

  await page.getByRole('button', { name: /^Watch the game/ }).click();
  await viewer.getByRole('slider').fill('1');
  await viewer.getByRole('button', { name: 'Play on from here' }).click();
  await expect(page.getByRole('button', { name: 'Go back to it' })).toBeVisible();
  expect(await pictureOn(page)).toBe('#1## #### #### ####');
});

test('a copied link gives the same board and first click', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page);
  await begin(page);
  const picture = await pictureOn(page);
  await choose(page, 'Game', 'Copy a link to this board');
  await expect(notices(page)).toContainText('has been copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.keyboard.press('n');
  await page.goto(link);
  await expect.poll(() => pictureOn(page)).toBe(picture);
  await expect(subtitle(page)).toHaveText('Beginner · practice');
});

test('an import merges once, a bad one changes nothing, and an export holds it all', async ({ page }) => {
  await visit(page);
  await choose(page, 'Game', 'Records and statistics…');
  const backup = fixture('backup-v1.json').replace('"replay":{', '"replay":{"player":"<img src=x>",');
  for (const [buffer, answer] of [
    [backup.slice(0, 500), 'cut short'],
    [backup, 'Imported 2 games'],
    [backup, 'no new games'],
  ]) {
    await giveFile(page, () => page.getByText('Import…').click(), { name: 'backup.json', buffer });
    await expect(dialog(page).getByRole('status')).toContainText(answer);
  }
  const { buffer } = await downloadOf(page, () => page.getByText('Export…').click());
  expect(JSON.parse(buffer).games).toEqual(JSON.parse(backup).games);
  await page
    .getByRole('button', { name: /^Watch the game/ })
    .last()
    .click();
  await expect(page.getByRole('heading', { name: 'Replay: <img src=x>' })).toBeVisible();
});

test('two tabs lose neither result, and record a shared win once', async ({ page, context }) => {
  await visit(page);
  const shared = await begin(page);
  const tabs = [page, await context.newPage()];
  await visit(tabs[1]);
  await Promise.all(tabs.map((tab) => openAllBut(tab, shared)));
  const layouts = [];
  for (const tab of tabs) {
    await tab.keyboard.press('n');
    layouts.push(await begin(tab));
  }
  await Promise.all(tabs.map((tab, index) => openAllBut(tab, layouts[index])));
  for (const tab of tabs) await expect(tab.locator('.results')).toContainText(/place/i);
  expect(await resultsIn(page)).toHaveLength(3);
});

for (const [name, sabotage] of Object.entries({
  refused: () =>
    Object.defineProperty(window, 'indexedDB', {
      get: () => {
        throw new DOMException('no', 'SecurityError');
      },
    }),
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
})) {
  test(`with storage ${name}, the game plays on and says so once`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await visit(page, BOARD_A, [0, 1]);
    await expect(notices(page)).toContainText('Nothing can be saved');
    await notices(page).getByRole('button', { name: 'Close' }).click();
    await cell(page, 0, 0).click();
    await choose(page, 'Game', 'Records and statistics…');
    await expect(dialog(page)).toContainText('Lost · practice');
    await expect(notices(page)).toBeEmpty();
  });
}

test('a damaged entry is set aside and a newer one left alone, each with a message', async ({ page }) => {
  await visit(page);
  await stored(page, { game: '{"version":1,', options: '{"version":2}' });
  await page.reload();
  await expect(notices(page)).toContainText('was damaged and has been set aside');
  await expect(notices(page)).toContainText('from a newer version');
  await choose(page, 'Game', 'Expert');
  const entries = await stored(page);
  expect([entries.options, Object.values(entries).includes('{"version":1,')]).toEqual(['{"version":2}', true]);
});

test('a tab keeps the options that another has chosen', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await visit(tab);
  await choose(other, 'Options', 'Dark theme');
  await choose(page, 'Game', 'Expert');
  await expect
    .poll(async () => JSON.parse((await stored(page)).options))
    .toMatchObject({ theme: 'dark', settings: { mineCount: 99 } });
});

test('the options that version 1 stored open whole', async ({ page }) => {
  await visit(page);
  await stored(page, { options: fixture('browser-options-v1.json') });
  await page.reload();
  await expect(subtitle(page)).toHaveText('6×7, 8 мин · без угадывания');
  await expect(cell(page, 0, 0)).toHaveCSS('width', '48px');
  await page.getByRole('menuitem', { name: 'Настройки' }).click();
  await expect(page.getByRole('menu').locator('[aria-checked=true]')).toHaveText([
    'Поля без угадывания',
    'Тёмная тема',
    'Русский',
  ]);
});
