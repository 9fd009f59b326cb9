// What a screen reader is given to say. tests/orca listens to a real one.
import { expect } from '@playwright/test';
import { goTo, speech, visit } from './game.ts';
import { cell, test } from './pages.ts';

const ONE_TWO_ONE = '*.*.* ..... .....';
const boardSpeech = (page) => page.locator('main .ms-frame .ms-spoken');

async function press(page, key, said) {
  await page.keyboard.press(key);
  await expect(speech(page)).toHaveText(said);
}

test('the board tells where the cursor is on arrival, its keys once, and a move that opens nothing', async ({
  page,
}) => {
  await visit(page, ONE_TWO_ONE, [2, 0]);
  await expect(speech(page)).toHaveText(/^row 1, column 1\. Enter opens/);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Tab');
  await press(page, 'Shift+Tab', 'row 2, column 1.');
  await page.keyboard.press('Enter');
  await expect(boardSpeech(page)).toHaveText('Nothing to open here');
  await page.keyboard.press('f');
  await expect(boardSpeech(page)).toHaveText('Nothing to flag here');
});

test('a game that is taken up again is not called new', async ({ page }) => {
  await visit(page, ONE_TWO_ONE, [2, 0]);
  await page.keyboard.press('n');
  await expect(boardSpeech(page)).toHaveText(/^New game/);
  await page.keyboard.press('u');
  await expect(boardSpeech(page)).toHaveText('Game resumed. Mines left: 3');
});

test('a hint is said in order, without its buttons, and without the notices that stay', async ({ page }) => {
  await visit(page, ONE_TWO_ONE, [2, 0]);
  await press(page, 'm', /in per cent/);
  await press(page, 'h', /^1-2-1\. Look at the lit numbers\. Lit: [^.]+\.$/);
  await press(page, 'h', /^1-2-1 1 of 2\. Two mines .* Mine: [^.]+\.$/);
  // Firefox would give the drawn tick or chance as the cell's text.
  const drawn = await cell(page, 0, 1).evaluate((button) => getComputedStyle(button, '::after').content);
  expect(drawn).toMatch(/ \/ ""$/);
});

test('V leads from the end of a game to its review, whose verdicts are said', async ({ page }) => {
  await visit(page, ONE_TWO_ONE, [2, 0]);
  await page.keyboard.press('v');
  await press(page, 'Enter', /V reviews this one/);
  await press(page, 'v', /^Lost on a mine [^.]+\. 1-2-1\. Two mines/);
  await page.getByRole('slider').press('Home');
  await expect(speech(page)).toHaveText(/^Next: an open at row 3, column 1/);
});

test('a drill says its task and its answer, is no new game, and has J and S', async ({ page }) => {
  await page.goto('/#train/drill/1-2-1');
  await expect(speech(page)).toContainText('Find “1-2-1”');
  await page.keyboard.press('j');
  await expect(page.locator('main :focus')).toHaveText(/\d/);
  await page.keyboard.press('s');
  await expect(boardSpeech(page)).toContainText(': closed');
  await page.getByRole('button', { name: 'Show the answer' }).press('Enter');
  await expect(speech(page)).toHaveText(/^The answer: /);
  await press(page, 'Enter', /Find “1-2-1”/);
  await expect(boardSpeech(page)).toBeEmpty();
});

test('the tutorial says its title before its task, and Analyse what it finds', async ({ page }) => {
  await page.goto('/#train/tutorial');
  await expect(speech(page)).toHaveText(/^1\. Numbers\. A number counts .* press Enter\.$/);
  await goTo(page, 'Analyse');
  await expect(speech(page)).toContainText('Stuck?');
});

test('the course says the first failing check, and nothing at each key', async ({ page }) => {
  await page.goto('/learn.html#b2');
  await expect(speech(page)).toHaveText('1 of 6 pass. Start here: opens.');
  await expect(page.getByRole('heading', { name: 'Step 2: The cell' })).toBeFocused();
  await page.locator('.cm-content').press('Control+End');
  await press(page, ')', /^not run\. Your code could not be run\. .*Unexpected/);
  await expect(page.locator('main :is([role=status], [role=alert])')).toHaveCount(0);
});
