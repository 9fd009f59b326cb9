import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
/** Where macOS and Windows put browsers, which are not on the PATH there. */
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  `${process.env.ProgramFiles}/Google/Chrome/Application/chrome.exe`,
  `${process.env['ProgramFiles(x86)']}/Microsoft/Edge/Application/msedge.exe`,
];

function findBrowser() {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH names ${named}, but there is no such file.`);
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = named || [...onPath, ...INSTALLED, chromium.executablePath()].find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    'No browser found. Install Chrome, Chromium or Edge, name one in CHROME_PATH, or run "npx playwright install chromium".',
  );
}

/** How the tests, the benchmarks and `npm run lesson` start a browser. */
export const launchOptions = { executablePath: findBrowser(), args: ['--disable-quic'] };
