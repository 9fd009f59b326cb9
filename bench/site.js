import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { packedGameFormat } from '../dist/lib/storage/packedGame.js';
import { readVersioned } from '../dist/lib/storage/versioned.js';
import { launchOptions } from '../scripts/browser.js';

// Isolation gives the page a clock that reads to 5 µs instead of 100.
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** Serves the built site and starts a browser, for as long as `run` takes. */
export async function withSite(run) {
  const server = await preview({
    configFile: false,
    build: { outDir: 'dist/web' },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  const browser = await chromium.launch(launchOptions);
  console.log(`  Chromium ${browser.version()}`);

  async function newPage(locale = 'en') {
    const page = await browser.newPage({ locale, serviceWorkers: 'block' });
    await page.exposeFunction('minesIn', (game) => readVersioned(JSON.stringify(game), packedGameFormat).value.mines);
    await page.addInitScript(addPageTools);
    return page;
  }

  try {
    await run({ url: server.resolvedUrls.local[0], newPage });
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Runs in the page, so that nothing timed has to cross to Node and back. */
function addPageTools() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const pointer = (target, type, buttons) =>
    target.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: 'mouse', buttons }));

  window.bench = {
    cell: (row, column) => document.querySelector(`main [data-row="${row}"][data-column="${column}"]`),
    status: () => document.querySelector('main [data-status]').dataset.status,
    button: (label) =>
      [...document.querySelectorAll('.button')].find(
        (each) => each.textContent.startsWith(label) && each.checkVisibility(),
      ),
    key: (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true })),
    painted: () =>
      new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' }))),

    /** Returns the script time of the release, with the promise jobs that it set off. */
    async click(button) {
      pointer(button, 'pointerdown', 1);
      const start = performance.now();
      pointer(button, 'pointerup', 0);
      for (let turn = 0; turn < 10; turn++) await undefined;
      return performance.now() - start;
    },

    /** Follows a link to an address such as `games/records`. */
    go(address) {
      const link = Object.assign(document.createElement('a'), { href: `#${address}` });
      document.body.append(link);
      link.click();
      link.remove();
    },

    /** Turns on the options whose labels begin so, and comes back to Play. */
    async switchOn(...labels) {
      this.go('play/options');
      await this.until('.options .check');
      const checks = [...document.querySelectorAll('.check')];
      for (const label of labels) {
        const box = checks.find(({ textContent }) => textContent.startsWith(label)).control;
        if (!box.checked) box.click();
      }
      this.go('play');
    },

    choose: (tab) => document.querySelector(`[data-tab=${tab}]`).click(),

    /** Resolves, with the time, as soon as the page holds a match. */
    until: (selector) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(check);
        function check() {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          resolve(performance.now());
        }
        observer.observe(document, { subtree: true, childList: true, attributes: true });
        check();
      }),

    /** A read queues behind the page's own writes, so it also tells when they are done. */
    async savedGame() {
      await scheduler.postTask(() => {}, { priority: 'background' });
      this.database ??= await result(indexedDB.open('minesweeper-mvc'));
      const text = await result(this.database.transaction('entries').objectStore('entries').get('board'));
      return text && JSON.parse(text).game;
    },

    async mines() {
      return (await window.minesIn(await this.savedGame())).map(({ row, column }) => this.cell(row, column));
    },

    /** The closed safe cells of the game in progress, one at a time, in reading order. */
    async *safeCells() {
      const mines = new Set(await this.mines());
      for (const button of document.querySelectorAll('main [role=gridcell]')) {
        if (button.dataset.state === 'closed' && !mines.has(button)) yield button;
      }
    },
  };
  window.bench.started = window.bench.until('.places [aria-current]');
}
