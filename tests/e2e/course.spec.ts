import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { readZip } from '../../src/formats/zip.ts';
import { downloadOf, giveFile } from './game.ts';
import { cell, expectAccessible, test } from './pages.ts';

test.use({ viewport: { width: 1366, height: 650 } });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const editor = (page) => page.locator('.cm-content');
const checks = (page) => page.locator('.checks');
const ticks = (page) => page.locator('option', { hasText: '✓' });
const program = (page) => page.frameLocator('.running iframe');
const fixture = (name) => readFileSync(`tests/course/fixtures/${name}.json`, 'utf8');
/** The answers to every step of the first release, as its page saved them. */
const FIRST_RELEASE = JSON.parse(fixture('work-v1-whole')).steps;
const CELL = FIRST_RELEASE.b2['Cell.js'];
const workText = (name, steps) => JSON.stringify({ format: 'minesweeper-mvc-course', version: 1, name, steps });
const load = (page, text) => giveFile(page, () => button(page, 'Load…').click(), { name: 'work.json', buffer: text });
const savedWork = async (page) => JSON.parse((await downloadOf(page, () => button(page, 'Download').click())).buffer);

async function write(page, text) {
  await editor(page).press('Control+a');
  await page.keyboard.insertText(text);
}

/** Gives the teacher's page these files, by name, and returns its CSV. */
async function markInPage(page, files) {
  await page.goto('/learn.html#grade');
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.locator('.marking').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('Files marked')).toBeVisible({ timeout: 60_000 });
  return String((await downloadOf(page, () => button(page, 'Download CSV').click())).buffer);
}

test('the first release’s work opens whole, and each of its steps passes and runs', async ({ page }) => {
  await page.goto('/learn.html');
  await expect(checks(page)).toContainText('Start here');
  await load(page, fixture('work-v1-whole'));
  for (const id of Object.keys(FIRST_RELEASE)) {
    await page.getByRole('combobox', { name: 'Step' }).selectOption(id);
    await expect(page).toHaveURL(new RegExp(`#${id}$`));
    await expect(program(page).locator('button:visible').first()).toBeVisible();
    await expect(checks(page)).toContainText('All the checks pass');
    await expect(page.locator('.program-error')).toBeEmpty();
  }
  await expect(ticks(page)).toHaveCount(14);
  expect((await savedWork(page)).steps).toEqual(FIRST_RELEASE);
});

test.describe('work', () => {
  test('survives a reset, a reload and a load', async ({ page }) => {
    await page.goto('/learn.html#b2');
    await write(page, CELL);
    await button(page, 'Reset').click();
    await expect(checks(page)).toContainText('Start here');
    await page.reload();
    await page.getByRole('combobox', { name: 'Earlier versions' }).selectOption({ index: 1 });
    await expect(checks(page)).toContainText('All the checks pass');

    await load(page, workText('Loaded', { b3: FIRST_RELEASE.b3 }));
    await expect(ticks(page)).toHaveText(['✓ Step 2: The cell', '✓ Step 3: The model']);
    await button(page, 'Next').click();
    await button(page, 'Undo').click();
    await expect(ticks(page)).toHaveText(['✓ Step 2: The cell']);
    await load(page, '{');
    await expect(page.getByText('Nothing was loaded')).toBeVisible();
  });

  test('in another tab is not touched by Undo, and shows in this one', async ({ page, context }) => {
    await page.goto('/learn.html#b2');
    await write(page, CELL);
    await button(page, 'Reset').click();
    const other = await context.newPage();
    await other.goto('/learn.html#b3');
    await write(other, FIRST_RELEASE.b3['Model.js']);
    await expect(ticks(page)).toHaveText(['✓ Step 3: The model']);
    await button(page, 'Undo').click();
    await expect(ticks(other)).toHaveCount(2);
    expect((await savedWork(page)).steps).toEqual({ b2: FIRST_RELEASE.b2, b3: FIRST_RELEASE.b3 });

    await other.goto('/learn.html#b2');
    await write(other, '// From the other tab');
    await expect(editor(page)).toHaveText('// From the other tab');

    // A tab is not told of its own writes, so this stands for an edit that it has not heard of yet.
    await page.evaluate(() => localStorage.setItem('minesweeper-course/1/file/b2/Cell.js', '// Unheard of'));
    await write(page, '// Typed over it');
    await page.getByRole('combobox', { name: 'Earlier versions' }).selectOption({ index: 1 });
    await expect(editor(page)).toHaveText('// Unheard of');
  });

  test('has a tick only while its code passes, whatever was stored', async ({ page }) => {
    await page.addInitScript(
      (stored) => self === top && Object.assign(localStorage, stored),
      JSON.parse(fixture('storage-v1')),
    );
    await page.goto('/learn.html#b3');
    await expect(checks(page)).toContainText('Start here');
    await expect(ticks(page)).toHaveText(['✓ Step 2: The cell']);
    await button(page, 'Back').click();
    await expect(editor(page)).toContainText('toggleFlag');
    await write(page, CELL.replace("= 'opened'", "= 'open'"));
    await button(page, 'Next').click();
    expect(await ticks(page).count()).toBe(0);
  });

  test('is not called saved when the browser blocks storage', async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked.', 'SecurityError');
        },
      }),
    );
    await page.goto('/learn.html#b2');
    await write(page, CELL);
    await expect(page.getByText('This browser does not save your work')).toBeVisible();
    await expect(page.locator('body')).not.toContainText('Saved');
    expect((await savedWork(page)).steps).toEqual({ b2: FIRST_RELEASE.b2 });
  });

  test('notes an answer that is seen before the step passes, and the tests’ solution stays hidden', async ({
    page,
  }) => {
    await page.goto('/learn.html#b2');
    await write(page, CELL);
    await button(page, 'Show solution').click();
    await page.goto('/learn.html#b3');
    await button(page, 'Show solution').click();
    await page.goto('/learn.html#b5');
    await button(page, 'Model.js').click();
    await expect(editor(page)).toContainText('holds the answer to step 4');
    await button(page, 'Cell.js').click();
    await expect(editor(page)).toContainText('toggleFlag');
    await page.goto('/learn.html#b4');
    for (const name of ['Give me a hint', 'Another hint', 'Tell me the answer']) await button(page, name).click();
    await page.goto('/learn.html#b9');
    await button(page, 'Show solution').click();
    await expect(page.getByText('shows once yours passes')).toBeVisible();
    await expect(editor(page)).toContainText('TODO 1');
    await expect(page.locator('option', { hasText: 'saw answer' })).toHaveCount(2);
    expect((await savedWork(page)).sawAnswer).toEqual(['b3', 'b4']);
    await page.goto('/learn.html#home');
    await downloadOf(page, () => button(page, 'Download my game').click());
    expect((await savedWork(page)).sawAnswer).toEqual(['b3', 'b4', 'b5', 'b6', 'b7']);
  });
});

test('a starter that holds an earlier answer shows only once that step passes, or it has been edited', async ({
  page,
}) => {
  await page.goto('/learn.html#b4');
  await expect(editor(page)).toContainText('holds the answer to step 3');
  await button(page, 'Show solution').click();
  await expect(page.getByText('builds on an earlier one')).toBeVisible();
  expect((await savedWork(page)).sawAnswer).toEqual([]);
  await load(page, workText('', { b4: { 'Model.js': '// Mine' } }));
  await expect(editor(page)).toHaveText('// Mine');
  await button(page, 'Reset').click();
  await expect(editor(page)).toContainText('holds the answer to step 3');
  await load(page, workText('', { b3: FIRST_RELEASE.b3 }));
  await expect(editor(page)).toContainText('TODO 1');
  await page.reload();
  await expect(editor(page)).toContainText('TODO 1');
});

test('an error is marked in its own file, and console.log shows', async ({ page }) => {
  await page.goto('/learn.html#b6');
  await button(page, 'main.js').click();
  await write(page, '// One\nbreak;');
  await expect(page.locator('.error-line')).toHaveText('break;');
  await expectAccessible(page);
  await write(page, "import './Controller.js';");
  await button(page, 'Controller.js').click();
  await write(page, 'let a;\nlet a;');
  await button(page, 'main.js').click();
  await expect(page.locator('.files .failed')).toHaveText('Controller.js');
  await button(checks(page), 'Controller.js, line 2').click();
  await expect(page.locator('.error-line.cm-activeLine')).toHaveText('let a;');

  await page.goto('/learn.html#b2');
  await write(page, CELL.replace('open() {', "open() { console.log('<b>', { row: this.row }); return;"));
  await expect(checks(page)).toContainText('Logged<b> {"row":0}');
  await button(program(page), 'cell.open()').click();
  await expect(page.getByRole('log')).toHaveText('<b> {"row":0}');
  await expect(checks(page).locator('dd').first().locator('code')).toHaveText(['this.state', "'opened'"]);
  await expect(page.locator('code:not([translate=no])')).toHaveCount(0);
});

test('the trace of a flood is short enough to end in the view', async ({ page }) => {
  await page.goto('/learn.html#b7');
  await program(page).locator('.row button').nth(4).click();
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

test('the teacher’s page and the command give the same marks, and no file changes another’s', async ({ page }, {
  outputDir,
}) => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const address = `http://127.0.0.1:${server.address().port}/`;
  const reaches = [
    'indexedDB.open("minesweeper-mvc")',
    'localStorage.length',
    'parent.document',
    'new RTCPeerConnection()',
    'eval("1")',
  ];
  const reaching = `fetch('${address}fetch').catch(() => {}); new Image().src = '${address}image';
    throw new Error([${reaches.map((reach) => `(() => { try { ${reach}; return 'reached'; } catch { return 'barred'; } })()`)}].join());`;
  const files = {
    'a-reaches.json': workText('Reaches', { b2: { 'Cell.js': reaching } }),
    'b-leaves.json': workText('Leaves', { b2: { 'Cell.js': `location.href = '${address}page'; ${CELL}` } }),
    'c-changes.json': workText('Changes', { b2: { 'Cell.js': `HTMLElement.prototype.click = () => {}; ${CELL}` } }),
    'd-inner-text.json': workText('Right', {
      b4: { 'Model.js': FIRST_RELEASE.b4['Model.js'].replace('listener(change)', 'listener(structuredClone(change))') },
      b5: { 'View.js': FIRST_RELEASE.b5['View.js'].replaceAll('textContent', 'innerText') },
    }),
    'e-first.json': fixture('work-v1'),
    'f-second.json': fixture('work-v2'),
  };
  mkdirSync(outputDir, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(outputDir, name), text);
  const [csv, command] = await Promise.all([
    markInPage(page, files),
    promisify(execFile)(process.execPath, ['scripts/lesson.js', 'grade', outputDir, '--csv']),
  ]).finally(() => server.close());
  expect(csv).toBe(command.stdout);
  expect(csv).toContain('Step b2: barred,barred,barred,barred,barred');
  expect(csv).toContain('"Right","d-inner-text.json",2,2,');
  expect(requests).toEqual([]);
  await expect(page.getByRole('cell', { name: '<b>Second</b>' })).toBeVisible();
  expect(await page.locator('.marks').evaluate((marks) => marks.scrollWidth - marks.clientWidth)).toBe(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await expectAccessible(page);
});

test('code that cannot be stopped costs only its own mark', async ({ page }) => {
  const csv = await markInPage(page, {
    'a.json': workText('Stuck', { b2: { 'Cell.js': `/^(a+)+b/.test('${'a'.repeat(60)}');` } }),
    'b.json': workText('Right', { b2: FIRST_RELEASE.b2 }),
  });
  expect(csv).toMatch(/"Stuck".*did not finish in time.*\r\n"Right","b.json",1,1,/);
});

test('the lab’s experiments have the lab beside them, and the answers are kept', async ({ page }) => {
  await page.goto('/learn.html#lab');
  const lab = page.frameLocator('.lab-step iframe');
  const opened = (name) => lab.locator(`.window.${name} [data-state=opened]`);
  await cell(lab.locator('.classic'), 2, 2).click();
  for (let presses = 0; presses < 5; presses++) await button(lab, 'Next').click();
  await expect(opened('classic')).not.toHaveCount(0);
  await expect(opened('garden')).toHaveCount(0);
  await expect(lab.locator('code:not([translate=no], [translate=no] *)')).toHaveCount(0);

  const choose = (question, choice) => page.locator('.choices').nth(question).getByRole('button').nth(choice).click();
  await choose(0, 0);
  await expect(page.getByRole('article').getByText('No. Go back to step 1')).toBeVisible();
  await expect(page.locator('.speech')).toContainText('No. Go back to step 1');
  for (const [question, choice] of [1, 2, 0, 2, 1].entries()) await choose(question, choice);
  await choose(1, 0);
  await expectAccessible(page);
  await page.reload();
  await expect(ticks(page)).toHaveText(['✓ Watch it run (1 wrong)']);
  expect((await savedWork(page)).steps).toEqual({ lab: { 1: 'ab', 2: 'c', 3: 'a', 4: 'c', 5: 'b' } });
});

test('the one-file course runs from disk, and so does the game that it gives to take home', async ({ page }, {
  outputDir,
}) => {
  await page.goto(`${pathToFileURL(resolve('dist/minesweeper-course.html'))}#home`);
  const b5 = { 'View.js': FIRST_RELEASE.b5['View.js'].replace('⚑', 'P') };
  const { b2, b3, b4, b6, b7, b8 } = FIRST_RELEASE;
  await load(page, workText('Mine', { b2, b3, b4, b5, b6, b7, b8 }));
  await expect(page.getByText('This is your code.')).toBeVisible({ timeout: 30_000 });
  await expect(program(page).locator('.row button')).toHaveCount(20);
  const { buffer } = await downloadOf(page, () => button(page, 'Download my game').click());
  for await (const entry of (await readZip(new Blob([buffer]))).entries) {
    mkdirSync(dirname(join(outputDir, entry.name)), { recursive: true });
    writeFileSync(join(outputDir, entry.name), await entry.read());
  }
  const folder = join(outputDir, 'my-minesweeper');
  expect(readdirSync(folder)).toContain('README.md');
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  const corner = page.locator('.row button').first();
  await corner.click({ button: 'right' });
  await expect(corner).toHaveText('P');
  await expect(corner).toHaveCSS('width', '40px');
  await button(page, 'Undo').click();
  await expect(corner).toBeEmpty();
});

test('at 360 pixels nothing scrolls sideways, and no text is under 12 pixels', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  const pages = ['learn.html#b9', 'learn.html#home', 'learn.html#elsewhere', 'learn.html#grade', 'lab.html'];
  for (const address of pages) {
    await page.goto(`/${address}`);
    await page.locator('main h2').first().waitFor();
    const faults = await page.evaluate(() => {
      const sizeOf = (part) => Number.parseFloat(getComputedStyle(part).fontSize) * (part.getScreenCTM?.().a ?? 1);
      const parts = [...document.querySelectorAll('html, body *')].filter((part) => part.checkVisibility());
      const hasText = (part) => [...part.childNodes].some((node) => node.nodeValue?.trim());
      const small = parts.filter((part) => hasText(part) && sizeOf(part) < 11.95);
      const wide = parts.filter((part) => part.matches('html, article') && part.scrollWidth > part.clientWidth);
      return [...small, ...wide].map((part) => part.outerHTML.slice(0, 80));
    });
    expect(faults, address).toEqual([]);
    if (address !== 'lab.html') await expectAccessible(page);
  }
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
