import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { pack } from '../../src/storage/packedGame.ts';
import { BOARD_A } from '../boards.ts';
import { storeContract } from '../storage/storeContract.ts';
import {
  begin,
  choose,
  clock,
  downloadOf,
  giveFile,
  goTo,
  notices,
  openAllBut,
  resultsIn,
  savedGame,
  status,
  stored,
  subtitle,
  visit,
} from './game.ts';
import { cell, expectAccessible, pictureOn, test } from './pages.ts';

const fixture = (name) => readFileSync(`tests/storage/fixtures/${name}`, 'utf8');

const main = (page) => page.getByRole('main');
const library = (page) => page.locator('.game-list');
const importStatus = (page) => page.locator('.import');

async function chooseDarkTheme(page) {
  await choose(page, 'Options', 'All options');
  await page.getByLabel('Dark theme').check();
  await goTo(page, 'Play');
}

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
  await expect(page.locator('.results')).toContainText(/5\.00 sYour best time: 1st place!/);

  await page.keyboard.press('n');
  const [mine] = await begin(page);
  await cell(page, mine.row, mine.column).click();
  await expect.poll(async () => (await resultsIn(page)).length).toBe(2);
  await choose(page, 'Game', 'Records and statistics');
  await expect(main(page).locator('.figures')).toHaveText('Played 2 Win rate 50% Streak 0 Best streak 1 Practice 0', {
    useInnerText: true,
  });
  await expect(main(page).locator('.numbers tbody tr')).toHaveText([/^15\.00/]);
});

test('closing the page keeps the cells, marks, time, ranking and options', async ({ page, context }) => {
  await visitWithStillClock(page);
  await chooseDarkTheme(page);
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

  await goTo(page, 'Games');
  await library(page).getByRole('link').click();
  const viewer = page.locator('.page.review');
  expect(await pictureOn(viewer)).toBe('#1## #### 2### ####');
  await viewer.getByRole('button', { name: 'One move back' }).click();
  expect(await pictureOn(viewer)).toBe('#1## #### #### ####');
  await viewer.getByRole('slider').fill('0');
  await viewer.getByLabel('Speed', { exact: true }).selectOption('8');
  await viewer.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(viewer.locator('[data-status]')).toHaveAttribute('data-status', 'lost');
  await page.keyboard.press('Escape');
  await expect(viewer).toBeHidden();
  await page.keyboard.press('Escape');
  expect([await pictureOn(page), (await resultsIn(page)).length]).toEqual([inProgress, 1]);

  await page.keyboard.press('l');
  await library(page).getByRole('link').click();
  await viewer.getByRole('slider').press('ArrowLeft');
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
  await goTo(page, 'Games');
  const backup = fixture('backup-v1.json').replace('"replay":{', '"replay":{"player":"<img src=x>",');
  for (const [buffer, answer] of [
    [backup.slice(0, 500), 'cut short'],
    [backup, 'Imported 2 games'],
    [backup, 'no new games'],
  ]) {
    await giveFile(page, () => page.getByText('Import…').click(), { name: 'backup.json', buffer });
    await expect(importStatus(page)).toContainText(answer);
  }
  // Old results gain their style from their moves, in the background.
  await expect(library(page)).toContainText(/Flagless.*With flags/);
  const { buffer } = await downloadOf(page, () => page.getByText('Export…').click());
  const packed = JSON.parse(backup).games.map(({ result, replay }, index) => ({
    result: { ...result, flagless: index === 1 },
    replay: pack(replay),
  }));
  expect(JSON.parse(buffer).games).toEqual(packed);
  await expect(notices(page)).toContainText(/Exported 2 finished games and 1 unfinished/);
  await expect(notices(page)).toBeInViewport();
  await expect(main(page)).toContainText(/Last export: .*20\d\d/);
  await library(page).getByRole('link').last().click();
  await expect(page.getByRole('heading', { name: /^Review: .* · <img src=x>$/ })).toBeVisible();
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
  for (const tab of tabs) await expect(tab.locator('.results')).toContainText(/place|old best/i);
  expect(await resultsIn(page)).toHaveLength(3);
});

const SABOTAGES = {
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
};

for (const [name, sabotage] of Object.entries(SABOTAGES)) {
  test(`with storage ${name}, the game plays on and says so once`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await visit(page, BOARD_A, [0, 1]);
    await expect(notices(page)).toContainText('Nothing can be saved');
    await notices(page).getByRole('button', { name: 'Close' }).click();
    await cell(page, 0, 0).click();
    await goTo(page, 'Games');
    await expect(library(page)).toContainText('practiceLost');
    await expect(notices(page)).toBeEmpty();
  });
}

test('a damaged entry is set aside and a newer one left alone, each with a message', async ({ page }) => {
  await visit(page);
  await stored(page, { board: '{"version":1,', options: '{"version":2}' });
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
  await chooseDarkTheme(other);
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
  await expect(page.getByRole('menu').locator('[aria-checked=true]')).toHaveText(['Поля без угадывания', 'Русский']);
  await page.getByRole('menuitem', { name: 'Все настройки' }).click();
  await expect(page.getByLabel('Тёмная тема')).toBeChecked();
  await expect(page.getByLabel('Любая сложность')).toBeChecked();
});

test('an import into a full store says so in sight, and claims nothing', async ({ page }) => {
  await page.addInitScript(SABOTAGES.full);
  await visit(page);
  await goTo(page, 'Games');
  await giveFile(page, () => page.getByText('Import…').click(), { name: 'a.json', buffer: fixture('backup-v1.json') });
  await expect(importStatus(page)).toHaveText(/^Nothing was imported: the storage is full/);
  await expect(importStatus(page)).toBeInViewport();
});

test('a finished game asks for persistent storage, and a refusal is told in Games', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => !Object.assign(window, { wasAsked: true });
  });
  await visit(page, BOARD_A, [0, 0]);
  await page.waitForFunction(() => window.wasAsked);
  await goTo(page, 'Games');
  await expect(main(page)).toContainText(/never been exported.*Safari does after seven days/);
});

test('a connection that the browser drops is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection ??= this;
      return transaction.apply(this, args);
    };
  });
  await visit(page, BOARD_A, [0, 1]);
  await page.evaluate('connection.close()');
  await cell(page, 2, 0).click();
  await expect.poll(async () => (await savedGame(page)).moves).toHaveLength(2);
  await expect(notices(page)).toBeEmpty();
});

test.describe('while a newer version upgrades the database', () => {
  async function otherTab(context) {
    const other = await context.newPage();
    await other.goto('/classic.html');
    return other;
  }

  test('a tab that is open lets it, plays on, and says to reload', async ({ page, context }) => {
    await visit(page, BOARD_A, [0, 1]);
    await (await otherTab(context)).evaluate(
      () => new Promise((resolve) => indexedDB.open('minesweeper-mvc', 2).addEventListener('success', () => resolve())),
    );
    await cell(page, 2, 0).click();
    await expect(notices(page)).toContainText('Reload this page');
    expect(await pictureOn(page)).toBe('#1## #### 2### ####');
  });

  test('a tab that opens behind a blocked upgrade shows a game, and says what to do', async ({ page, context }) => {
    await (await otherTab(context)).evaluate(async () => {
      const first = indexedDB.open('minesweeper-mvc', 1);
      await new Promise((resolve) => first.addEventListener('success', resolve));
      window.connection = first.result;
      indexedDB.open('minesweeper-mvc', 2);
    });
    await visit(page, BOARD_A, [0, 1]);
    await expect(notices(page)).toContainText('held up by another window');
    expect(await pictureOn(page)).toBe('#1## #### #### ####');
  });
});

test('the list shows each unfinished game with its picture, and resumes the chosen one', async ({ page }) => {
  await page.clock.install();
  await visit(page);
  await choose(page, 'Game', 'Expert');
  await begin(page);
  const picture = await pictureOn(page);
  await page.clock.fastForward(10_000);
  await choose(page, 'Game', 'Intermediate');
  await begin(page);
  await page.keyboard.press('c');
  const games = main(page).getByRole('button', { name: /Moves/ });
  await expect(games).toHaveText([/^Intermediate Moves: 1 .* On the board$/, /^Expert Moves: 1/]);
  await expect(games.last().locator('svg .opened')).toBeVisible();
  await expectAccessible(page);
  await games.last().click();
  await expect.poll(() => pictureOn(page)).toBe(picture);
  await expect(subtitle(page)).toHaveText('Expert');
});

test('a paused game is still paused and concealed after a reload', async ({ page }) => {
  await visit(page);
  await begin(page);
  await page.keyboard.press('p');
  await page.reload();
  await expect(page.getByRole('button', { name: 'Resume' }).first()).toBeVisible();
  await expect(cell(page, 4, 4)).toBeHidden();
});
