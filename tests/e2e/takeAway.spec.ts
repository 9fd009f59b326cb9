import { appendFileSync, cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { preview } from 'vite';
import { choose, goTo, notices, status, subtitle } from './game.ts';
import { cell, linkTo, pictureOn, test } from './pages.ts';
import { pastePicture, SHOT, SHOT_AS_READ } from './screenshots.ts';

const BOARD = `${linkTo('*.*..')}&start=1,2`;

/** A copy of the built site, served from a sub-path. */
async function host(folder) {
  cpSync('dist/web', folder, { recursive: true });
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/games/mines/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

const isKept = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

async function expectHint(page) {
  await expect(cell(page, 0, 1)).toHaveText('2');
  await page.keyboard.press('h');
  await expect(notices(page)).toContainText('Mine count');
}

test('from a sub-path, after one visit, every page works with the server gone', async ({ page, context }, info) => {
  const site = await host(info.outputPath('site'));
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.goto(site.url);
  await isKept(page);
  const { errors, manifest } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.display, manifest.icons.length]).toEqual([
    [],
    site.url,
    'kStandalone',
    2,
  ]);
  await site.close();

  await page.goto('about:blank');
  await page.goto(site.url + BOARD);
  await expectHint(page);
  for (const [menu, item] of [
    ['Game', 'Cascade'],
    ['Help', 'The MVC lab'],
    ['Help', 'The classic page'],
  ]) {
    await choose(page, menu, item);
    await page.waitForURL(/\.html$/);
    await expect(page.getByRole('grid').first()).toBeVisible();
    await page.goBack();
  }
  await expect(status(page)).toBeVisible();
  await pastePicture(page, SHOT);
  await expect(page.locator('.on-picture')).toBeVisible();
  await choose(page, 'Options', 'Magyar');
  await expect(page).toHaveTitle(/^Elemzés · Aknakereső$/);
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
});

test('a screenshot that is shared to the installed app opens in Analyse, once', async ({ page, context }, info) => {
  const site = await host(info.outputPath('site'));
  await page.goto(site.url);
  await isKept(page);
  const { data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  const { action, method, enctype, params } = JSON.parse(data).share_target;
  await site.close();

  // The system shares by posting such a form.
  await page.goto('about:blank');
  await page.setContent(`<form action="${new URL(action, site.url)}" method="${method}" enctype="${enctype}">
    <input type="file" name="${params.files[0].name}"><button>Share</button></form>`);
  await page.locator('input').setInputFiles({ name: 'shot.png', mimeType: 'image/png', buffer: SHOT });
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.locator('.on-picture')).toBeVisible();
  expect([page.url(), await pictureOn(page)]).toEqual([`${site.url}#analyse`, SHOT_AS_READ]);
  expect(await page.evaluate(() => caches.has('shared'))).toBe(false);
  await goTo(page, 'Play');
  await expect(status(page)).toHaveAttribute('data-status', 'ready');
});

test('an update waits, and the game goes on', async ({ page }, info) => {
  const folder = info.outputPath('site');
  const site = await host(folder);
  await page.goto(site.url + BOARD);
  await isKept(page);
  await page.evaluate(() => Object.assign(window, { notReloaded: true }));
  appendFileSync(`${folder}/sw.js`, '\n// the next release');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await expectHint(page);
  expect(await page.evaluate('window.notReloaded')).toBe(true);
  await site.close();
});

for (const name of ['index', 'classic', 'lab', 'learn', 'cascade']) {
  test(`the policy of ${name}.html refuses another host`, async ({ page }) => {
    await page.route('http://localhost/**', (route) => route.abort());
    await page.goto(`/${name}.html`);
    const refused = await page.evaluate(() => {
      fetch('http://localhost/').catch(() => {});
      return new Promise((resolve) =>
        document.addEventListener('securitypolicyviolation', ({ blockedURI }) => resolve(blockedURI)),
      );
    });
    expect(refused).toBe('http://localhost/');
  });
}

test('the one-file game runs from disk, with hints, no-guess boards, saves and screenshots', async ({ page }) => {
  const file = pathToFileURL(resolve('dist/minesweeper.html')).href;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(file + BOARD);
  await expectHint(page);
  await expect(cell(page, 0, 0)).toHaveCSS('width', '64px');
  await page.reload();
  await expect.poll(() => pictureOn(page)).toBe('#2###');
  await choose(page, 'Game', 'Daily board');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(status(page)).toHaveAttribute('data-status', 'playing');
  await expect(subtitle(page)).toContainText('Daily');
  await pastePicture(page, SHOT);
  await expect(page.locator('.on-picture')).toBeVisible();
  expect(await pictureOn(page)).toBe(SHOT_AS_READ);
  expect(requests.filter((url) => !url.startsWith(file) && !url.startsWith('blob:'))).toEqual([]);
});
