// Installs each example against the packed file, as examples/README.md says to, and plays it.
import { join } from 'node:path';
import { chromium, expect as expectPage } from '@playwright/test';
import { preview } from 'vite';
import { beforeAll, describe, expect, inject, it, onTestFinished } from 'vitest';
import { launchOptions } from '../../scripts/browser.js';
import { run } from './run.ts';

const folderOf = (example) => join(inject('scratch'), 'examples', example);
const npm = (example, words, input) => run(folderOf(example), 'npm', words, { input });

/** Type-checks and builds an example, and opens it in a browser. */
async function open(example, pageOptions) {
  npm(example, ['run', 'build']);
  const server = await preview({ root: folderOf(example), configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const page = await browser.newPage(pageOptions);
  // Every draw is the same, so the board is too: an open in the middle neither wins nor leaves a guess.
  await page.addInitScript(() => {
    Math.random = () => 0.3;
  });
  await page.goto(server.resolvedUrls.local[0]);
  return page;
}

describe.each(['console', 'react', 'svelte', 'canvas'])('the %s example', (example) => {
  beforeAll(() => void npm(example, ['install', '--prefer-offline', '--no-audit']));

  it('passes the view contract', () => {
    expect(npm(example, ['test'])).toMatch(/pass [1-9]|[1-9]\d* passed/);
  });
});

it('the console example wins, hints, and has the best time on a second run', () => {
  const play = (...lines) => npm('console', ['start'], lines.join('\n'));
  // A win by one click is no best time. With two safe cells, one game in 24 is won, so 400 hold a win.
  const games = Array(400).fill(['new 5 5 23', 'open 3 3', 'open 1 1']).flat();
  const first = play('best', ...games, 'new 1 1', 'new expert', 'open 8 8', 'hint');
  expect(first).toMatch(/00:00> No best times yet.*You won.*from 5 to 100.*row \d+, column \d+/s);
  expect(play('best')).toMatch(/5x5, 23 mines: 1\. \d+\.\d\d s/);
});

it.each(['react', 'svelte'])('the %s example plays, hints, pauses, keeps its game, and loses', async (example) => {
  const page = await open(example, { viewport: { width: 1366, height: 650 } });
  const middle = page.getByRole('button', { name: 'Row 5, column 5' });
  const press = (name) => page.getByRole('button', { name }).click();
  await middle.click();
  await expectPage(middle).toHaveClass('opened');

  await press('Hint');
  await press('Explain');
  await expectPage(page.getByRole('status')).toContainText('Open the cell');
  await expectPage(page.locator('[data-lit=safe]')).not.toHaveCount(0);
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining('solver.worker')]);

  await press('Pause');
  await expectPage(page.locator('.opened, [data-lit]')).toHaveCount(0);
  await page.reload();
  await press('Resume');
  await expectPage(middle).toHaveClass('opened');

  const mineCount = Number((await page.getByTitle('Mines left').textContent()).match(/\d+/));
  const shown = page.locator('.mine, .exploded');
  while ((await shown.count()) === 0) await page.locator('.closed').first().click();
  await expectPage(page.getByRole('status')).toContainText('You lost');
  await expectPage(shown).toHaveCount(mineCount);

  await press('expert');
  await expectPage(page.locator('.closed')).toHaveCount(480);
  await expectPage(page.locator('[aria-current=true]')).toHaveText('expert');
  await expectPage(page.getByTitle('Mines left')).toHaveText('⚑ 99');
  await expectPage(page.getByRole('status')).toBeInViewport({ ratio: 1 });
});

it('the canvas example draws a flag and a move, in the pixels of the device', async () => {
  const page = await open('canvas', { deviceScaleFactor: 2 });
  const canvas = page.locator('canvas');
  expect(await canvas.evaluate(({ width, clientWidth }) => width / clientWidth)).toBe(2);
  const coloursIn = (row, column) =>
    canvas.evaluate(
      (element, [x, y]) => element.getContext('2d').getImageData(x, y, 72, 72).data.join(),
      [column * 72, row * 72],
    );
  const [red, sand] = ['184,31,45,255', '233,228,212,255'];

  // Off the diagonal, so that a row taken for a column shows.
  await canvas.click({ button: 'right', position: { x: 100, y: 10 } });
  expect(await coloursIn(0, 2)).toContain(red);
  await canvas.click();
  expect(await coloursIn(4, 4)).toContain(sand);
  await expectPage(page.locator('p')).toHaveText(/Playing · ⚑ 9 · 00:0[1-9]/);
});
