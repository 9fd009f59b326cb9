import { expect } from '@playwright/test';
import japanese from '../../src/i18n/ja/board.ts';
import { BOARD_A } from '../boards.ts';
import {
  begin,
  centreOf,
  choose,
  clock,
  dialog,
  downloadOf,
  giveFile,
  goTo,
  notices,
  openAllBut,
  PHONE,
  paste,
  results,
  resultsIn,
  savedGame,
  shades,
  speech,
  startCustom,
  status,
  stored,
  subtitle,
  visit,
  withOptions,
} from './game.ts';
import { cell, expectAccessible, pictureOn, test } from './pages.ts';

test('custom settings are refused whole, can be cancelled, and fill in blank mines', async ({ page }) => {
  await visit(page, BOARD_A, [0, 1]);
  await startCustom(page, { rows: 5, columns: 5, mines: 25 });
  await expect(page.getByRole('alert')).toHaveText('The number of mines must be a whole number from 1 to 24.');
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await pictureOn(page)).toBe('#1## #### #### ####');
  await expect(clock(page)).not.toHaveText(await clock(page).textContent());

  await page.locator('.face').click({ button: 'right' });
  await page.getByLabel('Columns').fill('20');
  await page.getByLabel('Mines', { exact: true }).fill('');
  await page.keyboard.press('Enter');
  await expect(subtitle(page)).toHaveText('9×20, 28 mines');
  await expect(cell(page, 0, 0)).toBeFocused();
});

test('a fatal chord is explained, and nothing shifts', async ({ page }) => {
  await visit(page, BOARD_A, [0, 1]);
  const boxes = () => Promise.all([cell(page, 3, 3), page.locator('.face')].map((part) => part.boundingBox()));
  const before = await boxes();
  await cell(page, 0, 2).click({ button: 'right' });
  await cell(page, 0, 1).click();
  await expect(speech(page)).toContainText(
    'You lost: there was a mine at row 1, column 1. The flag at row 1, column 3 was wrong.',
  );
  await expect(page.getByRole('button', { name: 'Take back' })).toBeVisible();
  expect(await boxes()).toEqual(before);
});

test('Expert fits a laptop, and zooms', async ({ page }) => {
  await visit(page);
  await choose(page, 'Game', 'Expert');
  await expect(cell(page, 15, 29)).toBeInViewport();
  await expect(shades(page)).toHaveClass('scroll-cues');
  const { width } = await cell(page, 0, 0).boundingBox();
  for (const key of '++++') await page.keyboard.press(key);
  expect((await cell(page, 0, 0).boundingBox()).width).toBe(width + 16);
  await expect(shades(page)).toContainClass('bottom');
  await page.keyboard.press('0');
  await expect(shades(page)).toHaveClass('scroll-cues');
});

test('a zoom chosen with the keys is kept on another level', async ({ page }) => {
  await visit(page);
  await page.keyboard.press('-');
  const { width } = await cell(page, 0, 0).boundingBox();
  await choose(page, 'Game', 'Expert');
  await expect(cell(page, 15, 29)).toHaveCSS('width', `${width}px`);
});

test('a pause conceals the board, and takes no move', async ({ page }) => {
  await visit(page, BOARD_A, [0, 1]);
  await cell(page, 0, 0).focus();
  await page.keyboard.press('p');
  await expect(page.getByRole('grid')).toBeHidden();
  await page.keyboard.press('f');
  await page.keyboard.press('Enter');
  await expect(cell(page, 0, 0)).toBeFocused();
  expect(await pictureOn(page)).toBe('#1## #### #### ####');
});

test('the options change the rules', async ({ page }) => {
  await visit(page);
  await choose(page, 'Options', 'Question marks');
  await cell(page, 0, 0).click({ button: 'right', clickCount: 2 });
  await expect(cell(page, 0, 0)).toHaveAttribute('data-state', 'closed');
  await choose(page, 'Options', 'First click opens an area');
  await startCustom(page, { rows: 20, columns: 20, mines: 391 });
  await cell(page, 4, 4).click();
  await expect(cell(page, 4, 4)).toHaveText(/[1-8]/);
});

for (const hash of ['#mbf=0404', '#mbf=zz', '#mbf=020200010000&start=9,9']) {
  test(`the broken link ${hash} gets a message and a normal game`, async ({ page }) => {
    await page.goto(`/${hash}`);
    await expect(notices(page)).toContainText('The link is broken');
    await expect(subtitle(page)).toHaveText('Beginner');
  });
}

test.describe('in Hungarian', () => {
  test.use({ locale: 'hu-HU' });

  test('the game opens in English when its wording cannot be had', async ({ page }) => {
    await page.route('**/hu-*.js', (route) => route.abort());
    await visit(page);
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(notices(page)).toContainText('could not be loaded');
  });

  test('only that language is loaded, and another keeps the game', async ({ page }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await visit(page, BOARD_A, [0, 1]);
    await expect(page).toHaveTitle('Aknakereső');
    expect(requests.filter((url) => /\/(ru|ja)-/.test(url))).toEqual([]);
    await choose(page, 'Beállítások', '日本語');
    await expect(cell(page, 0, 0)).toHaveAccessibleName(japanese.board.looks.closed);
    await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
    await cell(page, 0, 0).click({ button: 'right' });
    expect(await pictureOn(page)).toBe('F1## #### #### ####');
  });
});

const SKINS = ['standard', 'classic', 'soft'].flatMap((skin) =>
  ['light', 'dark'].map((colorScheme) => ({ skin, colorScheme })),
);

for (const { skin, colorScheme } of SKINS) {
  test(`in ${skin} ${colorScheme} greyscale every look differs, and every digit reaches 4.5:1`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await visit(page, '***.... *.*.... .......', [1, 1]);
    await withOptions(page, { skin });
    for (const [column, clickCount] of [
      [0, 1],
      [4, 1],
      [5, 2],
    ])
      await cell(page, 0, column).click({ button: 'right', clickCount });
    await cell(page, 2, 6).dispatchEvent('contextmenu');
    await cell(page, 0, 1).dispatchEvent('click');
    await page.evaluate(() => {
      document.activeElement.blur();
      document.body.style.filter = 'grayscale(1)';
    });
    const looks = ['closed', 'flagged', 'questioned', 'mine', 'exploded', 'wrongFlag', '5'];
    const pictures = [];
    for (const look of looks)
      pictures.push((await page.locator(`[data-look="${look}"]`).first().screenshot()).toString('base64'));
    expect(new Set(pictures).size).toBe(looks.length);

    const digits = await cell(page, 1, 1).evaluate((button) =>
      [...'12345678'].map((digit) => {
        button.dataset.look = digit;
        const { color, backgroundColor } = getComputedStyle(button);
        return [color, backgroundColor];
      }),
    );
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const luminance = (colour) =>
      colour
        .match(/\d+/g)
        .reduce((sum, part, index) => sum + linear(part / 255) * [0.2126, 0.7152, 0.0722][index], 0.05);
    expect(new Set(digits.map(([colour]) => colour)).size).toBe(8);
    for (const pair of digits.map((colours) => colours.map(luminance)))
      expect(Math.max(...pair) / Math.min(...pair)).toBeGreaterThanOrEqual(4.5);
  });
}

for (const [theme, { skin, ...use }] of Object.entries({
  ...Object.fromEntries(SKINS.map((look) => [`${look.skin} ${look.colorScheme}`, look])),
  'forced colours': { contextOptions: { forcedColors: 'active' } },
  'a phone': PHONE,
})) {
  test.describe(`in ${theme}`, () => {
    test.use(use);

    test('axe-core finds nothing on any screen', async ({ page }) => {
      async function check(open, shown) {
        await open();
        await expect(shown).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
      }
      await visit(page);
      await withOptions(page, { skin });
      await check(() => {}, page.locator('.welcome'));
      const mines = await begin(page);
      await check(() => openAllBut(page, mines), page.getByText('1st place'));
      for (const name of ['Game', 'Options', 'Help'])
        await check(() => page.getByRole('menuitem', { name, exact: true }).click(), page.getByRole('menu'));
      await check(() => choose(page, 'Game', 'Custom…'), page.getByLabel('Rows'));
      await check(() => choose(page, 'Game', 'Save as…'), dialog(page));
      await check(() => choose(page, 'Options', 'All options'), page.getByRole('slider'));
      await check(() => choose(page, 'Game', 'Records and statistics'), page.locator('.page.records .card').first());
      await check(() => choose(page, 'Help', 'Rules and keys'), page.getByText('Glossary'));
      await goTo(page, 'Play');
      await page.keyboard.press('n');
      await begin(page);
      await check(() => page.keyboard.press('p'), page.getByText('Paused'));
      await page.keyboard.press('p');
      await page.keyboard.press('m');
      await check(() => choose(page, 'Help', 'Watch the solver play'), page.getByText('Take over'));
      const [mine] = (await savedGame(page)).mines;
      await check(() => cell(page, mine.row, mine.column).dispatchEvent('click'), page.getByText('Take back'));
      await expect(status(page)).toHaveAttribute('data-status', 'lost');
      await check(() => results(page).getByText('Review').click(), page.locator('.page').getByRole('grid'));
      const position = '3x2x2\n12H\nF2H\n';
      await check(() => paste(page, position), page.locator('.page.analyse').getByRole('grid'));
    });
  });
}

test('the tabs and the keys 1, 2 and 3 choose the board, and show which it is', async ({ page }) => {
  await visit(page);
  const chosen = page.locator('.tabs [aria-pressed=true] span');
  for (const [key, level] of Object.entries({ 3: 'Expert', 2: 'Intermediate', 1: 'Beginner' })) {
    await page.keyboard.press(key);
    await expect(chosen).toHaveText(level);
  }
  await page.getByRole('switch', { name: 'No guessing' }).check();
  await page.getByRole('button', { name: 'Expert' }).click();
  await expect(subtitle(page)).toHaveText('Expert · no-guess');
  await page.getByRole('button', { name: 'Daily' }).click();
  await expect(chosen).toHaveText('Daily');
  await startCustom(page, { rows: 6 });
  await expect(chosen).toHaveText('Custom');
});

test('a newcomer is offered the tutorial, can play at once, and having declined is not asked again', async ({
  page,
}) => {
  const offer = page.locator('.welcome');
  await visit(page);
  await begin(page);
  await offer.getByRole('link', { name: 'Learn to play' }).click();
  await expect(page.locator('.lesson').getByRole('grid')).toBeVisible();
  await page.goBack();
  await offer.getByRole('button', { name: 'Close' }).click();
  await expect.poll(async () => (await stored(page)).options).toContain('"offersTutorial":false');
  await page.reload();
  await expect(status(page)).toBeVisible();
  await expect(offer).toBeHidden();
});

test('whoever has imported games is not taken for a newcomer', async ({ page, browser }) => {
  const veteran = await browser.newPage();
  await visit(veteran);
  await openAllBut(veteran, await begin(veteran));
  await expect.poll(() => resultsIn(veteran)).toHaveLength(1);
  await goTo(veteran, 'Games');
  const backup = await downloadOf(veteran, () =>
    veteran
      .getByRole('button', { name: /^Export/ })
      .first()
      .click(),
  );
  await veteran.close();

  await visit(page);
  await expect(page.locator('.welcome')).toBeVisible();
  await giveFile(page, () => choose(page, 'Game', 'Open…'), backup);
  await expect.poll(() => resultsIn(page)).toHaveLength(1);
  await goTo(page, 'Play');
  await expect(page.locator('.welcome')).toHaveAttribute('hidden');
});

test('only the second half of a double click on a menu item is dropped, and not the clicks after it', async ({
  page,
}) => {
  await visit(page);
  await page.setViewportSize({ width: 500, height: 900 });
  await page.getByRole('menuitem', { name: 'Game' }).click();
  const { x, y } = await centreOf(page.getByRole('menuitemradio', { name: 'Expert' }));
  const devTools = await page.context().newCDPSession(page);
  const start = Date.now();
  // The menu's item lies over the board in a window of this size. The events bear their own times.
  async function clickAt(milliseconds) {
    const click = { x, y, button: 'left', clickCount: 1, timestamp: (start + milliseconds) / 1000 } as const;
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await devTools.send('Input.dispatchMouseEvent', { type, ...click });
  }
  await clickAt(0);
  await expect(subtitle(page)).toHaveText('Expert');
  // The board is fitted to the window a frame later, and only then lies under the pointer.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).role, [x, y])).toBe('gridcell');
  await clickAt(300);
  await expect(status(page)).toHaveAttribute('data-status', 'ready');
  await clickAt(600);
  await expect(status(page)).toHaveAttribute('data-status', 'playing');
});

test('a double click on Resume or a menu item, or Enter held in Custom, is no move', async ({ page }) => {
  await visit(page);
  await page.setViewportSize({ width: 500, height: 900 });
  await page.getByRole('menuitem', { name: 'Game' }).click();
  await page.getByRole('menuitemradio', { name: 'Expert' }).dblclick();
  await expect(status(page)).toHaveAttribute('data-status', 'ready');
  await page.getByRole('button', { name: 'Custom' }).click();
  await page.getByLabel('Rows').fill('20');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(subtitle(page)).toContainText('20×30');
  await expect(status(page)).toHaveAttribute('data-status', 'ready');
  await visit(page, BOARD_A, [0, 1]);
  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Resume' }).dblclick();
  expect(await pictureOn(page)).toBe('#1## #### #### ####');
});

test('Enter after loading, and arrows after a click on the face, reach the board', async ({ page }) => {
  await visit(page);
  await page.keyboard.press('Enter');
  await expect(cell(page, 0, 0)).toHaveAttribute('data-state', 'opened');
  await page.locator('.face').click();
  for (let press = 0; press < 2; press++) await page.keyboard.press('ArrowRight');
  await expect(cell(page, 0, 1)).toBeFocused();
});

test('a right click on the board’s border brings no menu', async ({ page }) => {
  await visit(page);
  await page.evaluate(() => addEventListener('contextmenu', (event) => Object.assign(window, { event_: event })));
  await page.locator('.ms-frame').click({ button: 'right', position: { x: -2, y: 20 }, force: true });
  expect(await page.evaluate(() => window.event_.defaultPrevented)).toBe(true);
});

test('the place is kept through a zoom, another language, a reload and a smaller board', async ({ page }) => {
  await visit(page);
  await startCustom(page, { rows: 100, columns: 100, mines: 1500 });
  await cell(page, 70, 60).focus();
  await cell(page, 70, 60).evaluate((button) => button.scrollIntoView({ block: 'center', inline: 'center' }));
  for (const change of [
    async () => {
      for (const key of '+++++') await page.keyboard.press(key);
    },
    () => choose(page, 'Options', 'Magyar').then(() => expect(page).toHaveTitle('Aknakereső')),
    () => page.reload(),
  ]) {
    await change();
    await expect(cell(page, 70, 60)).toBeInViewport({ ratio: 1 });
    await expect(cell(page, 70, 60)).toBeFocused();
  }
  await page.keyboard.press('1');
  await expect(cell(page, 8, 8)).toBeFocused();
});

test('the language can be chosen on the options page', async ({ page }) => {
  await page.goto('/#play/options');
  await page.getByLabel('Language').selectOption('Magyar');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Beállítások');
  await expect(page.getByLabel('Nyelv')).toHaveValue('Magyar');
});
