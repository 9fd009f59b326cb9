import { expect } from '@playwright/test';
import { CascadeModel } from '../../src/cascade/index.ts';
import { at, boardOf, clearingSwap } from '../cascade/boards.ts';
import { PHONE } from './game.ts';
import { cell, expectAccessible, test } from './pages.ts';

/** It runs in the page too, so it stands alone. */
function repeatable() {
  let state = 7;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Opens the page, and returns a model that is dealt the same colours as the page's. */
async function open(page) {
  await page.addInitScript(`Math.random = (${repeatable})()`);
  await page.goto('/cascade.html');
  await page.getByRole('grid').waitFor();
  return new CascadeModel({ random: repeatable() });
}

const boardOn = (page) =>
  page
    .getByRole('grid')
    .evaluate((grid) =>
      [...grid.children].map((row) => [...row.children].map(({ dataset }) => Number(dataset.colour))),
    );
const busy = (page) => page.locator('[aria-busy=true]');
const moving = (page) => page.locator('.gem[style*=":"], .bursting, .count');

async function startGame(page, ...numbers) {
  for (const [index, number] of numbers.entries()) await page.getByRole('spinbutton').nth(index).fill(String(number));
  await page.locator('[type=submit]').click();
}

async function clearSomething(page, twin, gesture = 'click') {
  const cells = clearingSwap(boardOf(twin));
  for (const { row, column } of cells) await cell(page, row, column)[gesture]();
  twin.swap(...cells);
}

async function middleOf(page, { row, column }) {
  const { x, y, width, height } = await cell(page, row, column).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each presses at the first point, moves through the others, and lets go. */
const DRAGS = {
  async mouse(page, from, ...points) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    for (const { x, y } of points) await page.mouse.move(x, y, { steps: 6 });
    await page.mouse.up();
  },
  async finger(page, ...points) {
    const session = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', points[0]);
    for (const [index, to] of points.slice(1).entries()) {
      const { x, y } = points[index];
      for (const part of [0.25, 0.5, 0.75, 1])
        await send('touchMove', { x: x + (to.x - x) * part, y: y + (to.y - y) * part });
    }
    await send('touchEnd');
  },
};

async function expectToMatch(page, twin) {
  await expect(busy(page)).toHaveCount(0, { timeout: 30_000 });
  await expect(moving(page)).toHaveCount(0);
  await expect(page.locator('.combo')).toHaveText(String(twin.combo));
  expect(await boardOn(page)).toEqual(boardOf(twin));
}

test('a swap plays out, input is ignored meanwhile, and the best combo outlasts the page', async ({ page }) => {
  await page.clock.install();
  const twin = await open(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  await clearSomething(page, twin);
  await expect(page.locator('.combo')).toHaveText('0');
  await page.keyboard.press('Enter');
  await expect(page.locator('[aria-selected]')).toHaveCount(0);

  const counted = new Set();
  while (await busy(page).count()) {
    await page.clock.runFor(50);
    counted.add(Number(await page.locator('.combo').textContent()));
  }
  expect(twin.combo).toBeGreaterThan(1);
  expect([...counted]).toEqual([...Array(twin.combo + 1).keys()]);
  await expectToMatch(page, twin);
  await expect(page.getByRole('status')).toHaveText(`Cleared ${twin.combo} groups. A new best!`);

  await page.reload();
  await expect(page.locator('.best')).toHaveText(String(twin.combo));
  await startGame(page, 10, 10, 7);
  await expect(page.locator('.best')).toHaveText('0');
});

test('a very long cascade is cut short at the right result, and New Game stops one at once', async ({ page }) => {
  const twin = await open(page);
  const waveCounts = [];
  twin.subscribe(({ waves }) => waves && waveCounts.push(waves.length));
  await startGame(page, 30, 30, 5);
  twin.startGame(30, 30, 5);
  await clearSomething(page, twin);
  expect(waveCounts[0]).toBeGreaterThan(25);
  await expectToMatch(page, twin);

  await clearSomething(page, twin);
  await expect(busy(page)).toHaveCount(1);
  await startGame(page, 6, 7, 5);
  twin.startGame(6, 7, 5);
  expect(await busy(page).count()).toBe(0);
  await expectToMatch(page, twin);
});

test('the size and colours outlast the page', async ({ page }) => {
  await open(page);
  await startGame(page, 8, 8, 5);
  await page.reload();
  await expect(page.getByRole('gridcell')).toHaveCount(64);
  await expect(page.getByLabel('Colours')).toHaveValue('5');
});

test.describe('with reduced motion', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' }, hasTouch: true });

  test('two taps go straight to the result', async ({ page }) => {
    const twin = await open(page);
    await clearSomething(page, twin, 'tap');
    expect(await boardOn(page)).toEqual(boardOf(twin));
  });

  test('a combo that does not beat the best of another tab is no new best', async ({ page, context }) => {
    const twin = await open(page);
    const other = await context.newPage();
    const otherTwin = await open(other);
    await clearSomething(page, twin);
    await expect(other.locator('.best')).toHaveText(String(twin.combo));
    // The same swap on the same board only equals it.
    await clearSomething(other, otherTwin);
    await expect(other.getByRole('status')).toHaveText(`Cleared ${twin.combo} groups.`);
  });

  test('the keys select, cancel and swap, and each step is told', async ({ page }) => {
    const twin = await open(page);
    await page.getByRole('button', { name: 'New Game' }).focus();
    for (const key of ['Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(/^\w+ \w+, row 2, column 1$/);
    await expect(page.getByRole('status')).toHaveText(/^Selected: .*row 2, column 1/);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);
    for (const key of ['Space', 'End', 'PageDown', 'Space']) await page.keyboard.press(key);
    twin.swap(at(1, 0), at(9, 9));
    await expectToMatch(page, twin);
    await expect(cell(page, 9, 9)).toBeFocused();
  });

  test('the game goes on when nothing can be saved', async ({ page }) => {
    await page.addInitScript('delete window.indexedDB');
    const twin = await open(page);
    await expect(page.locator('.fault')).toContainText('Nothing can be saved');
    await clearSomething(page, twin);
    await expect(page.locator('.best')).toHaveText(String(twin.combo));
  });
});

test.describe('dragging', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' }, ...PHONE });
  const selected = (page) => page.locator('[aria-selected], .drop-target');

  for (const [name, drag] of Object.entries(DRAGS)) {
    test(`a ${name} swaps two gems, whatever was selected, and two taps still do`, async ({ page }) => {
      const twin = await open(page);
      await cell(page, 5, 5).tap();
      for (const cells of [clearingSwap(boardOf(twin)), [at(8, 1), at(1, 7)], [at(3, 3), at(3, 4)]]) {
        await drag(page, await middleOf(page, cells[0]), await middleOf(page, cells[1]));
        twin.swap(...cells);
        await expect(selected(page)).toHaveCount(0);
        await expectToMatch(page, twin);
      }
      await clearSomething(page, twin, 'tap');
      await expectToMatch(page, twin);
    });

    test(`a ${name} swaps nothing if it leaves the board, comes back, or only slips`, async ({ page }) => {
      const twin = await open(page);
      const [from, to] = [await middleOf(page, at(2, 2)), await middleOf(page, at(2, 6))];
      for (const end of [{ x: 5, y: 5 }, from]) {
        await drag(page, from, to, end);
        await expect(selected(page)).toHaveCount(0);
      }
      const { x: edge } = await cell(page, 2, 3).boundingBox();
      await drag(page, { ...from, x: edge - 4 }, { ...from, x: edge + 4 });
      await expectToMatch(page, twin);
    });
  }

  test('a finger pans a board that is wider than the screen, and drags its selected gem', async ({ page }) => {
    const twin = await open(page);
    await startGame(page, 10, 30, 8);
    twin.startGame(10, 30, 8);
    const [from, to] = [await middleOf(page, at(2, 9)), await middleOf(page, at(2, 2))];
    await cell(page, 2, 9).tap();
    await DRAGS.finger(page, from, to);
    twin.swap(at(2, 9), at(2, 2));
    await expectToMatch(page, twin);
    await DRAGS.finger(page, from, to);
    await expect(cell(page, 2, 0)).not.toBeInViewport();
    await expectToMatch(page, twin);
  });
});

test.describe('on a phone held sideways', () => {
  test.use({ ...PHONE, locale: 'ru' });

  for (const [width, height] of [
    [740, 360],
    [740, 290],
    [568, 320],
  ]) {
    test(`the board, the settings and the links are whole at ${width}×${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await open(page);
      for (const part of ['[role=grid]', '.ms-settings', '.readouts', 'nav']) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.999 });
      }
      await expectAccessible(page);
    });
  }
});

for (const [locale, colorScheme, refusal] of [
  ['en', 'light', 'The number of colours must be a whole number from 5 to 8.'],
  ['hu', 'dark', 'A színek száma 5 és 8 közötti egész szám legyen.'],
  ['ru', 'light', 'Число цветов должно быть целым, от 5 до 8.'],
  ['ja', 'dark', '色数は5から8までの整数で指定してください。'],
]) {
  test.describe(`on a phone, in ${locale}`, () => {
    test.use({ locale, colorScheme, viewport: { width: 360, height: 640 } });

    test('bad settings leave the board, and the page fits and is accessible', async ({ page }) => {
      const twin = await open(page);
      await cell(page, 2, 3).click();
      await startGame(page, 12, 12, 4);
      await expect(page.locator('.refusal')).toHaveText(refusal);
      expect(await boardOn(page)).toEqual(boardOf(twin));
      await expect(cell(page, 2, 9)).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
    });
  });
}
