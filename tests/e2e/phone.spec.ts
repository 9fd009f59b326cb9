import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { BOARD_A } from '../boards.ts';
import {
  begin,
  centreOf,
  choose,
  dialog,
  notices,
  PHONE,
  results,
  startCustom,
  status,
  stored,
  subtitle,
  visit,
} from './game.ts';
import { cell, pictureOn, test } from './pages.ts';

const UNTOUCHED = '#1## #### #### ####';
const frame = (page) => page.locator('main .ms-frame');
const scrollTop = (page) => frame(page).evaluate(({ scrollTop }) => scrollTop);
const touched = (page) => page.locator('main [role=gridcell]:not([data-state=closed])');

test.use(PHONE);

/** Real touches, as the browser gets them from a screen. Each call gives all the fingers that are then down. */
async function fingers(page) {
  const devTools = await page.context().newCDPSession(page);
  const send =
    (type) =>
    (...points) =>
      devTools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ id, ...point })) });
  return { down: send('touchStart'), move: send('touchMove'), lift: send('touchEnd') };
}

async function visitHugeBoard(page) {
  await visit(page);
  await startCustom(page, { rows: 100, columns: 20, mines: 300 });
  await expect(cell(page, 99, 0)).toBeAttached();
}

test.describe('no stray move:', () => {
  for (const rest of [30, 600]) {
    test(`a touch of ${rest} ms on a gliding board only stops it`, async ({ page }) => {
      await visitHugeBoard(page);
      const { down, move, lift } = await fingers(page);
      await down({ x: 100, y: 550 });
      await Promise.all(
        [500, 440, 370, 290, 200]
          .map((y, step) => sleep(16 * step).then(() => move({ x: 100, y })))
          .concat(sleep(72).then(() => lift())),
      );
      await expect.poll(() => scrollTop(page), { message: 'it glides', intervals: [10] }).toBeGreaterThan(400);
      await down({ x: 100, y: 300 });
      await page.waitForTimeout(rest);
      await lift();
      await expect(touched(page)).toHaveCount(0);
      await page.waitForTimeout(200);
      await page.touchscreen.tap(100, 300);
      await expect(status(page)).toHaveAttribute('data-status', 'playing');
    });
  }

  test('a scroll arrow scrolls', async ({ page }) => {
    await visitHugeBoard(page);
    await page.locator('.scroll-cues .bottom').tap();
    await expect.poll(() => scrollTop(page)).toBeGreaterThan(200);
    await expect(touched(page)).toHaveCount(0);
  });

  for (const flagMode of [false, true]) {
    test(`a finger that rests and then pans, ${flagMode ? 'in' : 'out of'} flag mode`, async ({ page }) => {
      await visitHugeBoard(page);
      if (flagMode) await page.getByRole('button', { name: 'Flag mode' }).tap();
      const { down, move, lift } = await fingers(page);
      await down({ x: 100, y: 400 });
      await page.waitForTimeout(600);
      await expect(touched(page)).toHaveCount(flagMode ? 0 : 1);
      for (const y of [380, 340, 300]) await move({ x: 100, y });
      await lift();
      await expect.poll(() => scrollTop(page)).toBeGreaterThan(0);
      await expect(touched(page)).toHaveCount(0);
    });
  }

  for (const order of ['first', 'second']) {
    test(`one finger on the board, and a ${order} beside it`, async ({ page }) => {
      await visit(page, BOARD_A, [0, 1]);
      const { down, lift } = await fingers(page);
      const points = [await centreOf(cell(page, 2, 0)), await centreOf(subtitle(page))];
      if (order === 'first') points.reverse();
      await down(points[0]);
      await down(...points);
      await page.waitForTimeout(600);
      await lift();
      expect(await pictureOn(page)).toBe(UNTOUCHED);
    });
  }

  test('a double tap on Resume, and a tap that closes a menu', async ({ page }) => {
    await visit(page, BOARD_A, [0, 1]);
    await page.getByRole('button', { name: 'Pause' }).tap();
    const { x, y } = await centreOf(page.getByRole('button', { name: 'Resume' }));
    for (const slip of [0, 9]) await page.touchscreen.tap(x + slip, y);
    await page.getByRole('menuitem', { name: 'Help' }).tap();
    const corner = await centreOf(cell(page, 3, 0));
    await page.touchscreen.tap(10, corner.y + 30);
    await expect(page.getByRole('menu')).toBeHidden();
    expect(await pictureOn(page)).toBe(UNTOUCHED);
  });

  test('taps too many on an arrow, on Play again, or beside the custom form', async ({ page }) => {
    await visit(page);
    await page.keyboard.press('3');
    const arrow = await centreOf(page.locator('.scroll-cues .bottom'));
    for (let tap = 0; tap < 4; tap++) await page.touchscreen.tap(arrow.x, arrow.y).then(() => sleep(550));
    await page.getByRole('button', { name: 'Custom' }).tap();
    await expect(page.getByLabel('Rows')).toBeFocused();
    await page.touchscreen.tap(60, 450);
    await expect(page.getByLabel('Rows')).toBeHidden();
    await expect(touched(page)).toHaveCount(0);

    await visit(page, BOARD_A, [0, 0]);
    await expect(results(page).locator('.verdict')).not.toBeEmpty();
    const again = await centreOf(page.getByRole('button', { name: 'Play again' }));
    for (let tap = 0; tap < 3; tap++) await page.touchscreen.tap(again.x, again.y);
    await expect(page.getByRole('button', { name: 'Flag mode' })).toHaveAttribute('aria-pressed', 'false');
  });

  test('flag mode outlasts a reload, for a tap and for Enter', async ({ page }) => {
    await visit(page, BOARD_A, [0, 1]);
    await page.getByRole('button', { name: 'Flag mode' }).tap();
    await expect.poll(() => stored(page)).toHaveProperty('options');
    await page.reload();
    await cell(page, 0, 0).tap();
    await cell(page, 0, 3).press('Enter');
    expect(await pictureOn(page)).toBe('F1#F #### #### ####');
  });

  test('a slip onto Hint costs nothing', async ({ page }) => {
    await visit(page);
    await page.keyboard.press('2');
    await begin(page);
    await page.getByRole('button', { name: 'Hint' }).tap();
    await expect(notices(page)).toContainText('makes this game practice');
    await expect(subtitle(page)).toHaveText('Intermediate');
    await page.getByRole('button', { name: 'Show the hint' }).tap();
    await expect(page.locator('[data-hint]').first()).toBeVisible();
    await expect(subtitle(page)).toHaveText('Intermediate · practice');
  });
});

test('a pinch zooms the cells about the fingers, not the page, and a pinch back fits them again', async ({ page }) => {
  await visit(page);
  await page.getByRole('button', { name: 'Expert' }).tap();
  const { down, move, lift } = await fingers(page);
  const between = cell(page, 9, 10);
  const [{ x, y }, { width }] = [await centreOf(between), await between.boundingBox()];
  async function pinch(...gaps) {
    for (const [step, gap] of gaps.entries()) await (step ? move : down)({ x: x - gap, y }, { x: x + gap, y });
    await lift();
  }
  await pinch(40, 50, 65, 80);
  await expect(between).toHaveCSS('width', `${2 * width}px`);
  const after = await centreOf(between);
  expect(Math.hypot(after.x - x, after.y - y)).toBeLessThan(4);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  await pinch(80, 60, 42);
  await expect(between).toHaveCSS('width', `${width}px`);
  await expect(touched(page)).toHaveCount(0);
  await pinch(40, 60, 100);
  await page.keyboard.press('1');
  await expect(cell(page, 8, 8)).toBeInViewport({ ratio: 1 });
});

test('the length of a long press can be set', async ({ page }) => {
  await visit(page, BOARD_A, [0, 1]);
  await choose(page, 'Options', 'Look and feel…');
  await page.getByRole('slider').fill('900');
  await page.keyboard.press('Escape');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await (await fingers(page)).down(await centreOf(cell(page, 0, 0)));
  await expect(cell(page, 0, 0)).toHaveClass('pressed');
  await page.clock.runFor(850);
  expect(await pictureOn(page)).toBe(UNTOUCHED);
  await page.clock.runFor(100);
  expect(await pictureOn(page)).toBe('F1## #### #### ####');
});

test.describe('a wide board', () => {
  const WIDE = '*.*......*.* ............ ............';

  test('stands upright, and keys, speech, hints and the ending agree with what is seen', async ({ page }) => {
    await visit(page, WIDE, [0, 1]);
    expect((await pictureOn(page)).split(' ').slice(0, 3)).toEqual(['###', '2##', '###']);
    await expect(cell(page, 0, 1)).toHaveAttribute('aria-label', '2, row 2, column 1');
    await cell(page, 0, 0).press('ArrowRight');
    await expect(cell(page, 1, 0)).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await expect(page.locator('main .ms-spoken')).toHaveText('Top edge');
    await page.keyboard.press('s');
    await expect(page.locator('main .ms-spoken')).toHaveText(/^left: closed. right: closed. down left: 2/);

    await cell(page, 2, 5).tap();
    for (const next of ['Show me', '1 of 2']) {
      await page.keyboard.press('h');
      await expect(notices(page)).toContainText(next);
    }
    await page.keyboard.press('h');
    const target = page.locator('[data-hint=safe]');
    await expect(notices(page)).toContainText((await target.getAttribute('aria-label')).replace('closed, ', ''));
    await cell(page, 0, 2).tap();
    await expect(page.getByRole('status')).toContainText('row 3, column 1');
    await expect(results(page)).toContainText('row 3, column 1');
  });

  test('lies down again when the phone does, with the game and the cursor', async ({ page }) => {
    await visit(page, WIDE, [0, 1]);
    await cell(page, 2, 7).focus();
    await page.setViewportSize({ width: 700, height: 360 });
    await expect.poll(() => pictureOn(page)).toMatch(/^#2########## /);
    await expect(cell(page, 2, 7)).toBeFocused();
  });
});

test('the review of a loss in the last row shows the mine', async ({ page }) => {
  await visit(page);
  await page.keyboard.press('3');
  const { row, column } = (await begin(page)).sort((a, b) => b.column - a.column)[0];
  await cell(page, row, column).dispatchEvent('click');
  await page.getByRole('button', { name: 'Replay and review' }).tap();
  await expect(cell(dialog(page), row, column)).toBeInViewport({ ratio: 0.9 });
});

test('the file input is in the page when it is clicked, as iOS needs', async ({ page }) => {
  await visit(page);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(page, 'Game', 'Open…')]);
  expect(await chooser.element().evaluate(({ isConnected }) => isConnected)).toBe(true);
});
