import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { BOARD_A } from '../boards.ts';
import {
  begin,
  centreOf,
  choose,
  goTo,
  notices,
  PHONE,
  results,
  shades,
  speech,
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

/**
 * Real touches, as the browser gets them from a screen, on a processor that is slowed six times. `down` and `move` give all
 * the fingers that are then down.
 */
async function fingers(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  const send = (type, points, time?) =>
    devTools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
      timestamp: time && time / 1000,
    });

  /** Sends each step at its own time and with that time on it, as a screen does, however far behind the page is. */
  function perform(...steps) {
    const start = Date.now();
    return Promise.all(
      steps.map(([time, type, ...points]) => sleep(time).then(() => send(`touch${type}`, points, start + time))),
    );
  }
  return {
    down: (...points) => send('touchStart', points),
    move: (...points) => send('touchMove', points),
    lift: () => send('touchEnd', []),
    perform,
    tapAt: (time, point) => send('touchStart', [point], time).then(() => send('touchEnd', [], time + 50)),
    doubleTap: (point) => perform([0, 'Start', point], [50, 'End'], [200, 'Start', point], [250, 'End']),
  };
}

/** The page is busy for so long after the next event of this type. */
function stallAfter(page, type, milliseconds) {
  return page.evaluate(
    ([type, milliseconds]) => {
      function stall() {
        for (const end = performance.now() + milliseconds; performance.now() < end; );
      }
      addEventListener(type, () => setTimeout(stall), { once: true });
    },
    [type, milliseconds],
  );
}

const FLICK = [
  [0, 'Start', { x: 100, y: 550 }],
  ...[500, 440, 370, 290, 200].map((y, step) => [16 * (step + 1), 'Move', { x: 100, y }]),
  [88, 'End'],
];

async function visitHugeBoard(page) {
  await visit(page);
  await startCustom(page, { rows: 100, columns: 20, mines: 300 });
  await expect(cell(page, 99, 0)).toBeAttached();
}

test.describe('no stray move:', () => {
  for (const [rest, stall] of [
    [30, 0],
    [600, 0],
    [30, 150],
    [30, 500],
  ]) {
    test(`a touch of ${rest} ms only stops a glide, on a page that stalls for ${stall} ms`, async ({ page }) => {
      await visitHugeBoard(page);
      const { perform } = await fingers(page);
      await stallAfter(page, 'pointercancel', stall);
      await perform(...FLICK, [220, 'Start', { x: 100, y: 300 }], [220 + rest, 'End']);
      await expect.poll(() => scrollTop(page)).toBeGreaterThan(300);
      await page.waitForTimeout(500);
      await expect(touched(page)).toHaveCount(0);
      await perform([0, 'Start', { x: 100, y: 300 }], [50, 'End']);
      await expect(status(page)).toHaveAttribute('data-status', 'playing');
    });
  }

  test('a swipe from the shade at the board’s foot pans', async ({ page }) => {
    await visitHugeBoard(page);
    await page.locator('.welcome .tool').tap();
    await expect(shades(page)).toContainClass('bottom');
    const { x, y, width, height } = await frame(page).boundingBox();
    const at = (step) => ({ x: x + width / 2, y: y + height - 8 - 60 * step });
    const moves = [1, 2, 3, 4].map((step) => [30 * step, 'Move', at(step)]);
    await (await fingers(page)).perform([0, 'Start', at(0)], ...moves, [200, 'End']);
    await expect.poll(() => scrollTop(page)).toBeGreaterThan(150);
    await expect(shades(page)).toContainClass('top');
    await expect(touched(page)).toHaveCount(0);
  });

  test('a double tap that wins does not press the card that comes up under it', async ({ page }) => {
    await visit(page, ['*.*.......', ...Array(19).fill('..........')].join(' '), [0, 1]);
    const point = await centreOf(cell(page, 19, 1));
    await results(page).evaluate((card) => card.addEventListener('click', () => card.classList.add('clicked')));
    const { tapAt } = await fingers(page);
    const start = Date.now();
    await tapAt(start, point);
    await expect(results(page)).toContainText('You won');
    expect((await results(page).boundingBox()).y).toBeLessThan(point.y);
    await tapAt(start + 200, point);
    await page.waitForTimeout(300);
    await expect(results(page)).toHaveClass('results');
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
    const { perform } = await fingers(page);
    await perform([0, 'Start', { x, y }], [50, 'End'], [200, 'Start', { x: x + 9, y }], [250, 'End']);
    await page.getByRole('menuitem', { name: 'Help' }).tap();
    const corner = await centreOf(cell(page, 3, 0));
    await page.touchscreen.tap(10, corner.y + 30);
    await expect(page.getByRole('menu')).toBeHidden();
    expect(await pictureOn(page)).toBe(UNTOUCHED);
  });

  test('a double tap on Play again, and a tap beside the custom form', async ({ page }) => {
    await visit(page);
    await page.keyboard.press('3');
    await page.getByRole('button', { name: 'Custom' }).tap();
    await expect(page.getByLabel('Rows')).toBeFocused();
    await page.touchscreen.tap(60, 450);
    await expect(page.getByLabel('Rows')).toBeHidden();
    await expect(touched(page)).toHaveCount(0);

    await visit(page, BOARD_A, [0, 0]);
    await expect(results(page).locator('.verdict')).not.toBeEmpty();
    const again = await centreOf(page.getByRole('button', { name: 'Play again' }));
    await (await fingers(page)).doubleTap(again);
    await expect(results(page)).toBeEmpty();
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

test.describe('no lost move:', () => {
  test('two thumbs that overlap by 20 ms both open', async ({ page }) => {
    await visit(page, BOARD_A, [0, 1]);
    const left = { id: 0, ...(await centreOf(cell(page, 2, 0))) };
    const right = { id: 1, ...(await centreOf(cell(page, 0, 2))) };
    const { perform } = await fingers(page);
    await perform([0, 'Start', left], [60, 'Start', left, right], [80, 'End', left], [140, 'End']);
    await expect.poll(() => pictureOn(page)).toBe('#12# #### 2### ####');
  });

  test('a press of 450 ms on a finished number chords', async ({ page }) => {
    await visit(page, BOARD_A, [0, 1]);
    await cell(page, 0, 0).dispatchEvent('contextmenu');
    await (await fingers(page)).perform([0, 'Start', await centreOf(cell(page, 0, 1))], [450, 'End']);
    await expect.poll(() => pictureOn(page)).toBe('F12# 113# #### ####');
  });

  for (const [length, picture] of [
    [60, '#1## #### 2### ####'],
    [600, '#1## #### F### ####'],
  ]) {
    test(`a touch of ${length} ms is read by its own length, though the page stalls for 800 ms`, async ({ page }) => {
      await visit(page, BOARD_A, [0, 1]);
      const point = await centreOf(cell(page, 2, 0));
      const { perform } = await fingers(page);
      await stallAfter(page, 'pointerdown', 800);
      await perform([0, 'Start', point], [length, 'End']);
      await expect.poll(() => pictureOn(page)).toBe(picture);
    });
  }
});

test.describe('at 360×640', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('neither a double tap nor a notice that comes or goes moves a board that is panned to its end', async ({
    page,
  }) => {
    await visit(page);
    await page.getByRole('button', { name: 'Expert' }).tap();
    await expect(page.locator('.welcome')).toBeVisible();
    await frame(page).evaluate((frame) => frame.scrollTo(0, frame.scrollHeight));
    const target = cell(page, 8, 24);
    const before = await target.boundingBox();
    const { doubleTap } = await fingers(page);
    async function expectStill() {
      await doubleTap(await centreOf(target));
      await expect(target).toHaveAttribute('data-state', 'opened');
      await expect(page.locator('main .moves b')).toHaveText('1');
      expect(await target.boundingBox()).toEqual(before);
    }
    await expectStill();
    await expect(page.locator('.welcome')).toBeHidden();
    await page.getByRole('button', { name: 'Hint' }).tap();
    await expect(notices(page)).toContainText('makes this game practice');
    await expectStill();
    await notices(page).getByRole('button', { name: 'Close' }).tap();
    await expectStill();
  });

  test('a long menu shows that it goes on, and scrolls to the languages', async ({ page }) => {
    await visit(page);
    await page.setViewportSize({ width: 640, height: 360 });
    await page.getByRole('menuitem', { name: 'Options' }).tap();
    await expect(page.getByRole('menu')).toHaveCSS('background-attachment', 'local, scroll');
    await page.getByRole('menuitemradio', { name: '日本語' }).tap();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  });

  test('the Options menu shows every language', async ({ page }) => {
    await visit(page);
    await page.getByRole('menuitem', { name: 'Options' }).tap();
    await expect(page.getByRole('menuitemradio').last()).toBeInViewport({ ratio: 1 });
  });

  test('the custom form, and what is typed in it, outlast a turn of the phone', async ({ page }) => {
    await visit(page);
    await page.getByRole('button', { name: 'Expert' }).tap();
    await page.getByRole('button', { name: 'Custom' }).tap();
    await page.getByLabel('Rows').fill('12');
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(page.getByRole('row')).toHaveCount(16);
    await expect(page.getByLabel('Rows')).toHaveValue('12');
    await expect(page.getByRole('button', { name: 'Cancel' })).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Enter');
    await expect(subtitle(page)).toHaveText('12×30, 99 mines');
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
  await expect(cell(page, 8, 8)).toBeInViewport();
  await expect.poll(() => frame(page).evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
});

test('the length of a long press can be set', async ({ page }) => {
  await visit(page, BOARD_A, [0, 1]);
  await choose(page, 'Options', 'All options');
  await page.getByRole('slider').fill('900');
  await goTo(page, 'Play');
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
    await cell(page, 0, 0).press('ArrowRight');
    await expect(cell(page, 1, 0)).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await expect(page.locator('main .ms-frame .ms-spoken')).toHaveText('Top edge');
    await page.keyboard.press('s');
    await expect(page.locator('main .ms-frame .ms-spoken')).toHaveText(/^left: closed. right: closed. down left: 2/);

    await cell(page, 2, 5).tap();
    for (const next of ['Show me', '1 of 2']) {
      await page.keyboard.press('h');
      await expect(notices(page)).toContainText(next);
    }
    await page.keyboard.press('h');
    const { row, column } = await page.locator('[data-hint=safe]').evaluate(({ dataset }) => ({ ...dataset }));
    await expect(notices(page)).toContainText(`row ${Number(column) + 1}, column ${Number(row) + 1}`);
    await cell(page, 0, 2).tap();
    await expect(speech(page)).toContainText('row 3, column 1');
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

test('the review of a loss in the last row shows the cells that it speaks of', async ({ page }) => {
  await visit(page);
  await page.keyboard.press('3');
  const { row, column } = (await begin(page)).sort((a, b) => b.column - a.column)[0];
  await cell(page, row, column).dispatchEvent('click');
  await results(page).getByRole('link', { name: 'Review' }).tap();
  await expect(page.locator('.page :is([data-hint], [data-move])').first()).toBeInViewport({ ratio: 0.9 });
});

test('the file input is in the page when it is clicked, as iOS needs', async ({ page }) => {
  await visit(page);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(page, 'Game', 'Open…')]);
  expect(await chooser.element().evaluate(({ isConnected }) => isConnected)).toBe(true);
});

test.describe('lessons on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a drill says how to flag, and keeps its next position in reach', async ({ page }) => {
    await page.goto('/#train/drill/1-2');
    await expect(page.locator('.lead')).toContainText('Touch and hold a cell to flag it.');
    await page.getByRole('button', { name: /^Show/ }).tap();
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.getByRole('button', { name: 'Next position' })).toBeInViewport({ ratio: 1 });
  });

  test('the tutorial’s cells are as large as a finger, where there is room', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto('/#train/tutorial');
    expect((await cell(page, 0, 0).boundingBox()).width).toBeGreaterThanOrEqual(44);
  });
});
