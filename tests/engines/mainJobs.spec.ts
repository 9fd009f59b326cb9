// The main jobs, with real clicks and keys, in the two engines that the other browser tests do not reach.
import { readFileSync } from 'node:fs';
import { preview } from 'vite';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { DAILY_BOARDS } from '../dailyBoards.ts';
import { gameIn } from '../e2e/game.ts';
import { SHOT } from '../e2e/screenshots.ts';
import { ENGINES } from './webDriver.ts';

const serve = () =>
  preview({ configFile: false, build: { outDir: 'dist/web' }, preview: { host: '127.0.0.1', port: 0 } });
const cell = (row, column) => `main [data-row="${row}"][data-column="${column}"]`;
const PATIENCE = { timeout: 20_000, interval: 50 };

describe.each(Object.entries(ENGINES))('%s', (_, launch) => {
  let [browser, servers] = [];
  // A new browser each time, since WebKit's driver never lets go of the right button.
  beforeEach(async () => {
    // Each address has a store of its own.
    [browser, ...servers] = await Promise.all([launch(), serve(), serve()]);
  });
  afterEach(() => Promise.all([browser?.quit(), ...servers.map((server) => server.close())]));

  const inPage = (work, ...args) => browser.execute(`return (${work})(...arguments)`, args);
  const shows = (selector, text = '') =>
    expect
      .poll(() => inPage((selector) => document.querySelector(selector)?.textContent ?? null, selector), PATIENCE)
      .toMatch(text);
  const press = (value) =>
    browser.act([{ type: 'key', id: 'keys', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) }]);

  async function visit(path = '', server = servers[0]) {
    await browser.go('about:blank');
    await browser.go(server.resolvedUrls.local[0] + path);
    await shows('main :is([role=grid], .cm-content)');
    await expect.poll(() => inPage(() => location.hash), PATIENCE).not.toContain('mbf');
  }

  async function click(selector, text = '', button = 0) {
    // A dialog may still be taking its shape, so the target has to stand still for some frames.
    const centreOf = async (selector, text) => {
      const found = [...document.querySelectorAll(selector)].find(({ textContent }) => textContent.includes(text));
      found?.scrollIntoView({ block: 'nearest' });
      const before = found?.getBoundingClientRect();
      for (let frame = 0; frame < 5; frame++) await new Promise((resolve) => window.requestAnimationFrame(resolve));
      const box = found?.getBoundingClientRect();
      if (!box || box.x !== before.x || box.y !== before.y) return null;
      return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    const point = await vi.waitUntil(() => inPage(centreOf, selector, text), PATIENCE);
    const actions = [
      { type: 'pointerMove', ...point },
      { type: 'pointerDown', button },
      { type: 'pointerUp', button },
    ];
    await browser.act([{ type: 'pointer', id: 'mouse', actions }]);
  }

  const storedBoard = async () =>
    gameIn(
      await inPage(async () => {
        const result = (request) =>
          new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
        const database = await result(indexedDB.open('minesweeper-mvc'));
        return result(database.transaction('entries').objectStore('entries').get('board')).finally(() =>
          database.close(),
        );
      }),
    );

  it('resumes a game, gives a hint, and is won', async () => {
    await visit('#mbf=0501000200000200&start=1,2');
    await shows(cell(0, 1), '2');
    await click(cell(0, 0), '', 2);
    await shows('.mines b', '1');
    // WebKit drops a write that is still under way when the page goes.
    await expect.poll(async () => (await storedBoard()).moves.at(-1)?.kind, PATIENCE).toBe('mark');
    await visit();
    await shows(`${cell(0, 0)}[data-state=flagged]`);
    await press('h');
    await shows('.notices', 'Mine count');
    await click('.notices button', 'Show me');
    await shows('.notices', /1 of 2|Open/);
    await click(cell(0, 4));
    await shows('[data-status=won]');
    await shows('.results', 'Play again');
  });

  it.each(Object.entries(DAILY_BOARDS))('deals the release’s daily board of %s', async (day, link) => {
    await visit();
    // In Firefox a bare `Date` is the test's own, not the page's.
    await inPage((time) => void Object.assign(window.Date, { now: () => time }), Date.parse(`${day}T12:00`));
    await click('.tabs button', 'Daily');
    await click('.cover button', 'Start');
    await shows('[data-status=playing]');
    await expect.poll(async () => writeLink(await storedBoard(), readLink(link).start), PATIENCE).toBe(link);
    await shows(`${cell(readLink(link).start.row, readLink(link).start.column)}[data-state=opened]`);
  });

  it('exports its games, and imports them elsewhere', async () => {
    // The system's own dialogs are out of WebDriver's reach, so the file is caught and handed over in the page.
    await visit('#mbf=0501000200000200&start=1,2');
    await click(cell(0, 4));
    await shows('.results', 'Play again');
    await click('.places a', 'Games');
    // The buttons move down as the records arrive.
    await shows('main .page', '1×5');
    await inPage(() => {
      HTMLAnchorElement.prototype.click = () => {};
      window.URL.createObjectURL = (blob) => void Object.assign(window, { exported: blob });
    });
    await click('main button', 'Export…');
    const exported = () => inPage(() => window.exported?.text() ?? '');
    await expect.poll(exported, PATIENCE).toContain('-won');
    const backup = await exported();

    await visit('', servers[1]);
    await click('.places a', 'Games');
    await shows('.page-body:not([aria-busy])', /^(?!.*1×5)/s);
    await inPage((text) => {
      HTMLInputElement.prototype.click = function () {
        const chosen = new DataTransfer();
        chosen.items.add(new File([text], 'backup.json'));
        this.files = chosen.files;
        this.dispatchEvent(new Event('change'));
      };
    }, backup);
    await click('main button', 'Import…');
    await shows('main .page', '1×5');
  });

  it('goes to each of the four places, and back', async () => {
    await visit();
    for (const place of ['Train', 'Games', 'Analyse']) {
      await click('.places a', place);
      await shows('.places [aria-current=page]', place);
      await shows('main h1', place);
      await shows('.page-body:not([aria-busy]) .card');
      expect(await inPage(() => document.querySelector('main').textContent)).not.toContain('Try again');
    }
    await click('.places a', 'Play');
    await shows('main [data-status=ready]');
    await inPage(() => history.back());
    await shows('.findings', 'Stuck?');
  });

  it('reads a pasted screenshot, copies the answer as a picture, and keeps the position', async () => {
    await visit();
    // The system's clipboard is out of WebDriver's reach too.
    await inPage((base64) => {
      const clipboardData = new window.DataTransfer();
      const bytes = window.Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      clipboardData.items.add(new window.File([bytes], 'image.png', { type: 'image/png' }));
      const paste = Object.defineProperty(new window.Event('paste', { bubbles: true }), 'clipboardData', {
        value: clipboardData,
      });
      document.body.dispatchEvent(paste);
      window.navigator.clipboard.write = async ([item]) =>
        void Object.assign(window, { copied: await item.getType('image/png') });
    }, SHOT.toString('base64'));
    await shows('.screenshot h2', 'Read as 9 by 9 cells');
    await click('.screenshot button', 'Use the usual total');
    await shows('.findings', 'in per cent');
    await shows('.on-picture [data-hint]');
    await click('.side button', 'Picture');
    await expect.poll(() => inPage(() => window.copied?.size ?? 0), PATIENCE).toBeGreaterThan(1000);
    await visit('#analyse');
    await shows('.findings', 'in per cent');
  });

  it('checks a step of the course as it is typed', async () => {
    await visit('learn.html#b2');
    await shows('.checks', 'Start here');
    await click('.cm-content');
    await inPage(
      (text) => {
        const editor = document.querySelector('.cm-content');
        editor.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', ctrlKey: true, bubbles: true }));
        document.execCommand('insertText', false, text);
      },
      readFileSync('lessons/build-it/2-the-cell/solution/Cell.js', 'utf8'),
    );
    await shows('.checks', 'All the checks pass');
  });
});
