// Runs a step's checks as learn.html does: with the same code, in a real browser.
import { buildScript } from '../sandbox-script.js';
import { TIMEOUT_REPORT } from './course.js';

/** Longer than the page's own limit. It is reached only if a student's code freezes the whole page. */
const PAGE_TIMEOUT_MS = 20_000;
const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="frame-src 'none'"><body>`;

/** Starts a browser with no window, no profile and no network. It throws if none is installed. */
export async function openChecker() {
  // These are imported here, so that the commands which check nothing need no browser.
  const { chromium } = await import('@playwright/test');
  const { launchOptions } = await import('../browser.js');
  const [browser, script] = await Promise.all([chromium.launch(launchOptions), buildScript('command')]);
  let page;

  async function openPage() {
    const opened = await browser.newPage({ offline: true });
    await opened.setContent(PAGE);
    await opened.addScriptTag({ content: script });
    return opened;
  }

  async function check({ id }, files) {
    page ??= await openPage();
    const timer = setTimeout(() => page.close(), PAGE_TIMEOUT_MS);
    try {
      return await page.evaluate((request) => commandScript.checkStep(request.id, request.files), { id, files });
    } catch (error) {
      if (!page.isClosed() && !/crashed/.test(error.message)) throw error;
      page = undefined;
      return TIMEOUT_REPORT;
    } finally {
      clearTimeout(timer);
    }
  }

  return { check, close: () => browser.close() };
}
