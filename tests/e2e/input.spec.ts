import { expect } from '@playwright/test';
import { BOARD_A } from '../boards.ts';
import { begin, choose, notices, PHONE, savedGame, status, subtitle, visit } from './game.ts';
import { cell, pictureOn, test } from './pages.ts';

const [M, N] = [
  [0, 0],
  [0, 1],
];
const UNTOUCHED = '#1## #### #### ####';
const FLAGGED = 'F1## #### #### ####';
const CHORDED = 'F12# 113# #### ####';

async function centreOf(page, place) {
  const { x, y, width, height } = await cell(page, ...place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.beforeEach(({ page }) => visit(page, BOARD_A, N));

test.describe('the mouse', () => {
  for (const order of [
    '+left +right -left -right',
    '+left +right -right -left',
    '+right +left -left -right',
    '+right +left -right -left',
    '+middle -middle',
  ]) {
    test(`chords once on ${order}`, async ({ page }) => {
      await cell(page, ...M).click({ button: 'right' });
      await cell(page, ...N).hover();
      for (const event of order.split(' '))
        await page.mouse[event[0] === '+' ? 'down' : 'up']({ button: event.slice(1) });
      expect(await pictureOn(page)).toBe(CHORDED);
      await page.keyboard.press('p');
      expect((await savedGame(page)).clicks).toEqual({ left: 1, right: 1, chord: 1 });
    });
  }

  test('flags before the right button rises, and goes on to a 1.5 click', async ({ page }) => {
    await cell(page, ...M).hover();
    await page.mouse.down({ button: 'right' });
    expect(await pictureOn(page)).toBe(FLAGGED);
    await cell(page, ...N).hover();
    await page.mouse.down();
    await expect(page.locator('.pressed')).toHaveCount(4);
    await page.mouse.up();
    await page.mouse.up({ button: 'right' });
    expect(await pictureOn(page)).toBe(CHORDED);
  });

  test('opens nothing when released off the board, and nothing stays pressed', async ({ page }) => {
    await cell(page, ...M).hover();
    await page.mouse.down();
    await expect(cell(page, ...M)).toHaveClass('pressed');
    await expect(page.locator('.face')).toHaveAttribute('data-mood', 'tense');
    await page.mouse.move(5, 5);
    await page.mouse.up();
    await expect(page.locator('.pressed')).toHaveCount(0);
    expect(await pictureOn(page)).toBe(UNTOUCHED);
  });

  test('opens the cell that it is released on', async ({ page }) => {
    await cell(page, ...M).dragTo(cell(page, 2, 0));
    expect(await pictureOn(page)).toBe('#1## #### 2### ####');
  });

  test('slides from a number only with easy chording off', async ({ page }) => {
    await cell(page, ...N).dragTo(cell(page, 2, 0));
    expect(await pictureOn(page)).toBe(UNTOUCHED);
    await choose(page, 'Options', 'Easy chording');
    await cell(page, ...N).dragTo(cell(page, 2, 0));
    expect(await pictureOn(page)).toBe('#1## #### 2### ####');
  });

  test('marks once with Control, even if a context menu follows, and chords with Shift', async ({ page }) => {
    await cell(page, ...M).hover();
    await page.keyboard.down('Control');
    await page.mouse.down();
    await cell(page, ...M).dispatchEvent('contextmenu');
    await page.mouse.up();
    await page.keyboard.up('Control');
    expect(await pictureOn(page)).toBe(FLAGGED);
    await choose(page, 'Options', 'Easy chording');
    await cell(page, ...N).click({ modifiers: ['Shift'] });
    expect(await pictureOn(page)).toBe(CHORDED);
  });

  for (const [name, interrupt] of [
    ['blur', (page) => page.evaluate(() => window.dispatchEvent(new Event('blur')))],
    ['a new game', (page) => page.keyboard.press('r')],
  ]) {
    test(`forgets a held button on ${name}`, async ({ page }) => {
      await cell(page, ...M).hover();
      await page.mouse.down();
      await interrupt(page);
      await expect(page.locator('.pressed')).toHaveCount(0);
      await page.mouse.up();
      await expect(cell(page, ...M)).toHaveAttribute('data-state', 'closed');
    });
  }

  test('makes no move with the click that dismisses a menu', async ({ page }) => {
    await page.getByRole('menuitem', { name: 'Help' }).click();
    const { x, y } = await centreOf(page, [3, 0]);
    await page.mouse.click(x, y);
    await expect(page.getByRole('menu')).toBeHidden();
    expect(await pictureOn(page)).toBe(UNTOUCHED);
  });

  test('is not needed: a bare click opens', async ({ page }) => {
    await cell(page, 2, 0).dispatchEvent('click', { detail: 1 });
    expect(await pictureOn(page)).toBe('#1## #### 2### ####');
  });
});

test.describe('touch', () => {
  test.use(PHONE);

  async function touch(page, from, whileDown, to = from) {
    const session = await page.context().newCDPSession(page);
    const send = async (type, place) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: place ? [await centreOf(page, place)] : [] });
    await send('touchStart', from);
    await whileDown();
    if (to !== from) await send('touchMove', to);
    await send('touchEnd');
  }

  for (const menuAfter of [undefined, 100, 600]) {
    test(`a long press flags once, with a context menu after ${menuAfter ?? 'no'} ms`, async ({ page }) => {
      await touch(page, M, async () => {
        await page.waitForTimeout(menuAfter ?? 0);
        if (menuAfter) await cell(page, ...M).dispatchEvent('contextmenu');
        await page.waitForTimeout(600);
        expect(await pictureOn(page)).toBe(FLAGGED);
      });
      await cell(page, ...N).tap();
      await expect.poll(() => pictureOn(page)).toBe(CHORDED);
    });
  }

  test('lifting a long press opens nothing, even where it has taken a flag off', async ({ page }) => {
    await cell(page, ...M).dispatchEvent('contextmenu');
    await touch(page, M, () => page.waitForTimeout(600));
    await page.waitForTimeout(400);
    expect(await pictureOn(page)).toBe('?1## #### #### ####');
  });

  test('a finger that slides opens nothing', async ({ page }) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await touch(page, [0, 2], () => {}, M);
    await page.clock.runFor(1000);
    expect(await pictureOn(page)).toBe(UNTOUCHED);
  });

  test('flag mode swaps tap and long press, and a tap on a number still chords', async ({ page }) => {
    await page.getByRole('button', { name: 'Flag mode' }).tap();
    await cell(page, ...M).tap();
    await cell(page, ...N).tap();
    await touch(page, [2, 0], () => page.waitForTimeout(600));
    expect(await pictureOn(page)).toBe('F12# 113# 2### ####');
  });
});

test.describe('keys', () => {
  const spoken = (page) => page.locator('main .ms-frame .ms-spoken');
  const press = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  test('play a game, with a sentence for each move and each edge', async ({ page }) => {
    await cell(page, ...M).focus();
    await press(page, 'ArrowLeft');
    await expect(cell(page, ...M)).toBeFocused();
    await expect(spoken(page)).toHaveText('Left edge');
    await press(page, 'f');
    await expect(spoken(page)).toHaveText('Now flag. 7 mines left');
    await press(page, 'j', 's');
    await expect(cell(page, ...N)).toBeFocused();
    await expect(spoken(page)).toHaveText(
      'left: flag. right: closed. down left: closed. down: closed. down right: closed',
    );
    await press(page, 'Space');
    await expect(spoken(page)).toHaveText('Opened 4 cells');
    await press(page, 'ArrowDown', 'Enter');
    await expect(status(page)).toHaveAttribute('data-status', 'won');
  });

  test('Ctrl+End and Ctrl+Home go to the last cell and the first', async ({ page }) => {
    await cell(page, 1, 1).press('Control+End');
    await expect(cell(page, 3, 3)).toBeFocused();
    await press(page, 'Control+Home');
    await expect(cell(page, ...M)).toBeFocused();
  });

  test('W asks before it makes a ranked game practice', async ({ page }) => {
    await press(page, '2');
    await begin(page);
    await press(page, 'w');
    await expect(notices(page)).toContainText('makes this game practice');
    await press(page, 'Escape');
    await expect(notices(page)).toBeEmpty();
    await expect(subtitle(page)).toHaveText('Intermediate');
    await press(page, 'w', 'Enter');
    await expect(subtitle(page)).toHaveText('Intermediate · practice');
    await expect(notices(page)).toContainText('Take over');
  });

  test('keep their order, and need nothing more to be loaded', async ({ page }) => {
    await page.route('**/*.js', (route) => route.abort());
    await cell(page, ...M).focus();
    await press(page, 'j', 's');
    await expect(cell(page, ...N)).toBeFocused();
    await expect(spoken(page)).toHaveText(/^left: closed. right: closed/);
  });

  test('work the menus, the custom form and the help', async ({ page }) => {
    await press(page, 'F10', 'ArrowRight', 'ArrowDown');
    await expect(page.getByRole('menuitemcheckbox', { name: 'Question marks' })).toBeFocused();
    await press(page, 'ArrowLeft', 'End', 'Home', ...Array(8).fill('ArrowDown'), 'Enter');
    await expect(page.getByLabel('Rows')).toBeFocused();
    await press(page, 'n', 'r', 'Escape');
    await expect(cell(page, ...M)).toBeFocused();
    expect(await pictureOn(page)).toBe(UNTOUCHED);
    await press(page, '?');
    await expect(page.getByRole('main')).toContainText('Go to the next unfinished number');
  });

  for (const [name, event] of [
    ['N', { key: 'n', code: 'KeyN' }],
    ['a Russian R', { key: 'к', code: 'KeyR' }],
    ['a Japanese N', { key: 'Process', code: 'KeyN' }],
  ]) {
    test(`${name} starts again, and can be undone`, async ({ page }) => {
      await cell(page, ...M).dispatchEvent('keydown', event);
      await expect(status(page)).toHaveAttribute('data-status', 'ready');
      await page.getByRole('button', { name: 'Go back to it' }).click();
      await expect.poll(() => pictureOn(page)).toBe(UNTOUCHED);
    });
  }
});
