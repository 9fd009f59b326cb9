import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { downloadOf, giveFile } from './game.ts';
import { expectAccessible, test } from './pages.ts';

test.use({ viewport: { width: 1280, height: 720 } });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const editor = (page) => page.locator('.cm-content');
const checks = (page) => page.locator('.checks');
const CELL = readFileSync('lessons/build-it/2-the-cell/solution/Cell.js', 'utf8');

async function write(page, text) {
  await editor(page).press('Control+a');
  await page.keyboard.insertText(text);
}

test('every step begins by failing, and passes with its solution', async ({ page }) => {
  const stepsIn = (folder, prefix) =>
    readdirSync(folder).flatMap((name) =>
      /^\d-/.test(name) ? [[prefix + name[0], `${folder}/${name}/solution`]] : [],
    );
  const steps = [...stepsIn('lessons/build-it', 'b'), ...stepsIn('lessons', '')];
  expect(steps).toHaveLength(14);
  for (const [id, solution] of steps) {
    await page.goto(`/learn.html#${id}`);
    await expect(checks(page)).toContainText('Start here');
    for (const file of readdirSync(solution)) {
      await button(page, file).click();
      await write(page, readFileSync(`${solution}/${file}`, 'utf8'));
    }
    await expect(checks(page)).toContainText('All the checks pass');
    await expect(page.locator('.running [role=alert]')).toBeEmpty();
  }
});

test('an endless loop gets its line, and the work survives it, a reset, a reload and a file', async ({ page }) => {
  await page.goto('/learn.html#b2');
  await write(page, CELL.replace('open() {', 'open() { while (true) {}'));
  await expect(checks(page)).toContainText(/stopped.*Cell.js, line 14/);
  await expectAccessible(page);
  await page.reload();
  await expect(editor(page)).toContainText('while (true)');

  await write(page, CELL);
  await page.frameLocator('.running iframe').getByRole('button', { name: 'cell.open()' }).waitFor();
  await expect(checks(page)).toContainText('All the checks pass');
  await page.frameLocator('.running iframe').getByRole('button', { name: 'cell.open()' }).click();
  await expect(page.locator('.trace')).toContainText('open()');
  const work = await downloadOf(page, () => button(page, 'Download').click());
  await button(page, 'Reset').click();
  await expect(checks(page)).toContainText('Start here');
  for (const name of ['Reset', 'Show solution', 'Hide solution']) await button(page, name).click();
  await button(page, 'Undo').click();
  await expect(checks(page)).toContainText('All the checks pass');

  await page.evaluate(() => localStorage.clear());
  await page.goto('/learn.html#b3');
  await page.reload();
  await expect(checks(page)).toContainText('Start here');
  await giveFile(page, () => button(page, 'Load…').click(), work);
  await expect(page.locator('option', { hasText: '✓' })).toHaveText(['✓ Step 2: The cell']);
  await button(page, 'Back').click();
  await expect(checks(page)).toContainText('All the checks pass');
});

test('the trace of a flood is short enough to end in the view', async ({ page }) => {
  await page.goto('/learn.html#b7');
  await page.frameLocator('.running iframe').locator('.row button').nth(4).click();
  await expect(page.locator('.trace code')).toHaveText([
    /a click/,
    /onLeftClick/,
    /openCell/,
    /flood/,
    /Cell.open/,
    /announce/,
    /syncWithModel/,
  ]);
});

test('a student’s code reaches neither the page nor what the site has stored', async ({ page }) => {
  await page.goto('/learn.html#b2');
  const reaches = ['indexedDB.open("minesweeper-mvc")', 'localStorage.length', 'parent.document'];
  const tries = reaches.map((reach) => `(() => { try { ${reach}; return 'reached'; } catch { return 'barred'; } })()`);
  await write(page, `throw new Error([${tries}].join());`);
  await expect(checks(page)).toContainText('barred,barred,barred');
});

test('the course works offline after one visit, and its handout prints on one page', async ({ page, context }) => {
  await page.goto('/learn.html#b2');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await write(page, CELL);
  await expect(checks(page)).toContainText('All the checks pass');

  await page.goto('/handout.html');
  await expectAccessible(page);
  for (const format of ['A4', 'Letter'])
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(1);
});
