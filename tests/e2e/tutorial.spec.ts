import { expect } from '@playwright/test';
import { BOARD_A } from '../boards.ts';
import { begin, choose, goTo, openAllBut, resultsIn, status, visit } from './game.ts';
import { cell, expectAccessible, pictureOn, test } from './pages.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

/** A move is `o` (a left click) or `f` (a flag), then its row and column. */
const LESSONS = [
  { mistakes: 'o13 f03', moves: 'o03 o04 o14' },
  { mistakes: 'o00 f34', moves: 'f00 f01 f33' },
  { mistakes: 'o04 f00', moves: 'o01 o02 o03 o10 o00' },
  { mistakes: 'o00 o31 o32 f00', moves: 'o11 f31 o20' },
  { mistakes: 'o11 f12', moves: 'o12 o10 o14 o00 o01 o02 o03 o04' },
];

const lesson = (page) => page.locator('.lesson');
const feedback = (page) => lesson(page).locator('.feedback');
const nextButton = (page) => lesson(page).locator('.buttons button').last();
const cellOf = (page, [, row, column]) => cell(lesson(page), row, column);

async function openTutorial(page) {
  await page.goto('/#train/tutorial');
  await expect(feedback(page)).toBeVisible();
}

const byMouse = (page, move) => cellOf(page, move).click({ button: move[0] === 'f' ? 'right' : 'left' });

async function byTouch(page, move) {
  if (move[0] === 'o') return cellOf(page, move).tap();
  const { x, y } = await cellOf(page, move).boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
  await page.waitForTimeout(600);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function byKeys(page, [kind, row, column]) {
  const steps = [...Array(Number(row)).fill('ArrowDown'), ...Array(Number(column)).fill('ArrowRight')];
  for (const key of ['PageUp', 'Home', ...steps, kind === 'f' ? 'f' : 'Enter']) await page.keyboard.press(key);
}

/** Makes every mistake and then solves each lesson. `check` runs at each new message. */
async function playThrough(page, play, goOn, check = async () => {}) {
  for (const [index, { mistakes, moves }] of LESSONS.entries()) {
    await expect(lesson(page).getByRole('heading', { level: 2 })).toContainText(`${index + 1}.`);
    await check();
    for (const move of mistakes.split(' ')) {
      await play(page, move);
      await expect(feedback(page)).toHaveAttribute('data-tone', 'mistake');
      await check();
    }
    for (const move of moves.split(' ')) await play(page, move);
    await expect(feedback(page)).toHaveAttribute('data-tone', 'done');
    await check();
    await goOn(page);
  }
  await expect(page.locator('.play')).toBeVisible();
}

for (const [name, use, instruction, play, goOn] of [
  ['mouse', {}, 'Click a cell', byMouse, (page) => nextButton(page).click()],
  ['touch', PHONE, 'Tap a cell', byTouch, (page) => nextButton(page).tap()],
  ['keys', {}, 'press Enter', byKeys, (page) => page.keyboard.press('Enter')],
]) {
  test.describe(`by ${name}`, () => {
    test.use(use);

    test('the whole tutorial is played, in spite of flag mode, and the game is as it was, ready to dig', async ({
      page,
    }) => {
      await visit(page, BOARD_A, [0, 1]);
      await page.getByRole('button', { name: 'Flag mode' }).click();
      await choose(page, 'Help', 'Learn to play');
      await expect(feedback(page)).toContainText(instruction);
      await playThrough(page, play, goOn);
      expect([await pictureOn(page), await resultsIn(page)]).toEqual(['#1## #### #### ####', []]);
      await expect(page.getByRole('button', { name: 'Flag mode' })).toHaveAttribute('aria-pressed', 'false');
    });
  });
}

test('a lesson can be started over, and a double click skips only one', async ({ page }) => {
  await visit(page);
  await openTutorial(page);
  await byMouse(page, 'o03');
  await page.getByRole('button', { name: 'Start over' }).click();
  expect(await pictureOn(lesson(page))).toBe('..1## ..1## ..111 .....');
  await page.getByRole('button', { name: 'Skip' }).dblclick();
  await expect(page.getByRole('img', { name: 'Lesson 2 of 5' })).toBeVisible();
});

test('a reload keeps the lesson and the offer, and Back returns to a lesson that was skipped', async ({ page }) => {
  const expectLesson = (number) => expect(page.getByRole('img', { name: `Lesson ${number} of 5` })).toBeVisible();
  await visit(page);
  await page.locator('.welcome').getByRole('link').click();
  await nextButton(page).click();
  await page.reload();
  await expectLesson(2);
  await nextButton(page).click();
  await expectLesson(3);
  for (const number of [2, 1]) {
    await lesson(page).getByRole('button', { name: 'Back' }).click();
    await expectLesson(number);
  }
  await goTo(page, 'Play');
  await expect(status(page)).toHaveAttribute('data-status', 'ready');
  await expect(page.locator('.welcome')).toBeVisible();
});

for (const locale of ['en-GB', 'hu-HU', 'ru-RU', 'ja-JP']) {
  for (const use of [PHONE, SIDEWAYS, { viewport: { width: 1366, height: 650 } }]) {
    test.describe(`in ${locale} at ${use.viewport.width} px`, () => {
      test.use({ ...use, locale });

      test('nothing is clipped, and neither the board nor a button moves', async ({ page }) => {
        const overflow = (selector, sides) =>
          page
            .locator(selector)
            .evaluateAll(
              (parts, sides) =>
                parts
                  .filter((part) => sides.some((side) => part[`scroll${side}`] > part[`client${side}`]))
                  .map((part) => part.className),
              sides,
            );
        await visit(page);
        await page.keyboard.press('?');
        await expect(page.locator('.rule')).toHaveCount(3);
        expect(await overflow('html, .rules :is(.card, .rule)', ['Width'])).toEqual([]);
        await openTutorial(page);
        const boxes = () => Promise.all([cellOf(page, 'o00'), nextButton(page)].map((part) => part.boundingBox()));
        const first = await boxes();
        await expect(nextButton(page)).toBeInViewport({ ratio: 1 });
        const check = async () => {
          const parts = '.lesson :is(h2, .card, .task, .feedback, .ms-frame, .button)';
          expect([await overflow(parts, ['Width', 'Height']), await boxes()]).toEqual([[], first]);
        };
        await playThrough(page, byKeys, () => page.keyboard.press('Enter'), check);
      });
    });
  }
}

for (const [theme, use] of Object.entries({ light: {}, 'a dark phone': { ...PHONE, colorScheme: 'dark' } })) {
  test.describe(`in ${theme}`, () => {
    test.use(use);

    test('axe-core finds nothing in the help or the tutorial', async ({ page }) => {
      await visit(page);
      await page.keyboard.press('?');
      await expect(page.getByRole('main').getByRole('img')).toHaveCount(3);
      await expect(page.getByRole('term')).toContainText(['Chord', 'No-guess', 'Practice', '3BV']);
      await expectAccessible(page);
      await openTutorial(page);
      for (const move of ['o13', ...LESSONS[0].moves.split(' ')]) {
        await byMouse(page, move);
        await expectAccessible(page);
      }
    });

    test('jargon explains itself, in the results and the records', async ({ page }) => {
      const meaning = page.locator(':popover-open');
      const press = (name, scope) => scope.getByRole('button', { name, exact: true })[use.hasTouch ? 'tap' : 'click']();
      await visit(page);
      await openAllBut(page, await begin(page));
      for (const [name, text] of Object.entries({ '3BV': 'fewest left clicks', Efficiency: 'all your clicks' })) {
        await press(name, page);
        await expect(meaning).toContainText(text);
        await expect(meaning).toBeInViewport({ ratio: 1 });
        await page.keyboard.press('Escape');
      }
      await choose(page, 'Game', 'Records and statistics');
      await press('Practice', page);
      await expect(meaning).toContainText('sets no record');
      await expectAccessible(page);
      await page.keyboard.press('Shift+Tab');
      await expect(meaning).toHaveCount(0);
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await expect(meaning).toContainText('sets no record');
      await page.keyboard.press('Escape');
      await expect(meaning).toHaveCount(0);
      await expect(page).toHaveURL(/#games\/records/);
    });
  });
}
