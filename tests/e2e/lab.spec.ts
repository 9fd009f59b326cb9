import { expect } from '@playwright/test';
import { createServer } from 'vite';
import { BOARD_A } from '../boards.ts';
import { choose } from './game.ts';
import { cell, expectAccessible, linkTo, pictureOn, test } from './pages.ts';

const pane = (page, name) => page.getByRole('region', { name, exact: true });
const expectPicture = (scope, picture) => expect.poll(() => pictureOn(scope)).toBe(picture);

async function type(page, line) {
  await page.getByRole('textbox', { name: 'Command' }).fill(line);
  await page.keyboard.press('Enter');
}

test('a link gives another browser the same board', async ({ page, browser }) => {
  await page.goto('lab.html');
  await page.getByRole('button', { name: 'Share this board' }).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const other = await browser.newPage();
  await other.goto(link);
  await expectPicture(pane(other, 'Garden'), await pictureOn(pane(page, 'Classic')));
  expect(await pictureOn(pane(other, 'Inside the model'))).toBe(await pictureOn(pane(page, 'Inside the model')));
  await other.close();

  await pane(page, 'Classic').getByRole('button', { name: 'New Game' }).click();
  expect(page.url()).not.toContain('#');
});

test('a broken link says why, and a good one is followed without a reload', async ({ page }) => {
  await page.goto('lab.html#mbf=zz');
  await expect(page.getByRole('alert')).toContainText('not a hexadecimal digit');
  await page.goto(`lab.html${linkTo(BOARD_A)}&start=1,2`);
  await expectPicture(pane(page, 'Classic'), '#1## #### #### ####');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('the keyboard alone plays, detaches and steps through the trace', async ({ page }) => {
  async function tabTo(target) {
    for (let presses = 0; presses < 30; presses++) {
      await page.keyboard.press('Tab');
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`Tab never reached ${target}`);
  }
  await page.goto(`lab.html${linkTo(BOARD_A)}`);
  await tabTo(cell(pane(page, 'Classic'), 0, 0));
  await page.keyboard.press('f');
  await tabTo(pane(page, 'Garden').getByRole('button', { name: 'Detach' }));
  await page.keyboard.press('Enter');
  await tabTo(cell(pane(page, 'Garden'), 0, 0));
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await expectPicture(pane(page, 'Classic'), 'F1## #### #### ####');
  await expectPicture(pane(page, 'Garden'), 'F### #### #### ####');

  await tabTo(cell(pane(page, 'Inside the model'), 0, 0));
  await page.keyboard.press('End');
  await expect(page.getByText('getCell(0, 3)')).toBeVisible();
  await tabTo(page.getByRole('radio').first());
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('group', { name: 'Source code' })).toContainText(
    'openCell(row: number, column: number): void {',
  );
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe-core finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.goto(`lab.html${linkTo(BOARD_A)}&start=1,2`);
    await expectPicture(pane(page, 'Classic'), '#1## #### #### ####');
    await expectAccessible(page);
    await pane(page, 'Garden').getByRole('button', { name: 'Detach' }).click();
    await type(page, 'flag 1 1');
    await expectAccessible(page);
    await type(page, 'open 1 1');
    await expectAccessible(page);
  });
}

test('it follows the theme and the language chosen in the game', async ({ page }) => {
  await page.goto('./');
  await choose(page, 'Options', 'All options');
  await page.getByLabel('Dark theme').check();
  await choose(page, 'Options', 'Русский');
  await expect(page).toHaveTitle('Настройки · Сапёр');
  await page.goto('lab.html');
  await expect(page).toHaveTitle('Лаборатория MVC');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('switching language keeps the game, and is remembered', async ({ page }) => {
  await page.goto(`lab.html${linkTo(BOARD_A)}`);
  await type(page, 'open 1 2');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('hu');
  await expectPicture(pane(page, 'Kert'), '#1## #### #### ####');
  await expect(page.getByRole('combobox', { name: 'Nyelv' })).toBeFocused();
  await cell(pane(page, 'Kert'), 1, 1).click();
  await expect(page.getByRole('radio')).toHaveCount(7);
  await page.reload();
  await expect(page).toHaveTitle('MVC-labor');
  await expect(page.locator('html')).toHaveAttribute('lang', 'hu');
});

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
  [1366, 650],
  [1920, 1080],
]) {
  test(`a ${width}×${height} projector shows it all, in every language`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto('lab.html');
    for (const language of ['hu', 'ru', 'ja', 'en']) {
      await page.getByRole('combobox').selectOption(language);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      for (const line of ['new 6x8 7', 'flag 1 1', 'new expert', 'help']) {
        await page.locator('.console input').fill(line);
        await page.keyboard.press('Enter');
        const scrolling = await page
          .locator('html, .content, .ms-frame, .screen, .steps')
          .evaluateAll((boxes) =>
            boxes
              .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
              .map((box) => box.className || box.tagName),
          );
        expect(scrolling, `${language}: ${line}`).toEqual([]);
      }
    }
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('taps open and mark, and nothing is wider than the screen', async ({ page }) => {
    await page.goto(`lab.html${linkTo(BOARD_A)}`);
    const classic = pane(page, 'Classic');
    await cell(classic, 0, 1).tap();
    await classic.getByLabel('A tap marks').tap();
    await cell(classic, 0, 0).tap();
    await expectPicture(classic, 'F1## #### #### ####');
    await type(page, 'new expert');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.getByRole('button', { name: 'Next' })).toBeInViewport();
  });
});

test('the solved exercises run under the development server', async ({ page }) => {
  const server = await createServer({ mode: 'solution', logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  await server.listen();
  const open = (number, picture) =>
    page.goto(`${server.resolvedUrls.local[0]}lessons/?exercise=${number}${picture ? linkTo(picture) : ''}`);
  try {
    await open(1);
    await page.getByRole('button', { name: '3' }).click({ button: 'right' });
    await page.getByLabel('Console').fill('open 3');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status')).toHaveText('# # F # #');

    await open(2, BOARD_A);
    await pane(page, 'Yours').locator('.row button').nth(1).click();
    await expectPicture(pane(page, 'Classic'), '#1## #### #### ####');
    await expect(pane(page, 'Yours').locator('.row').first()).toHaveText('■1■■');
    await page.getByRole('radio', { name: 'Yours syncWithModel' }).check();
    await expect(page.getByRole('group', { name: 'Source code' })).toContainText('solution/SymbolView.ts');
    await expect(page.getByText('The view reads the model')).toBeVisible();

    await open(3);
    await expect(page.getByText('Wins in a row: 0')).toBeVisible();

    await open(4, BOARD_A);
    await cell(pane(page, 'Classic'), 0, 1).click();
    await cell(pane(page, 'Classic'), 1, 1).click();
    await expectPicture(pane(page, 'Garden'), '#1## #F## #### ####');

    await open(5, '*.... ..... ..... .....');
    await cell(pane(page, 'Classic'), 3, 4).click();
    await expectPicture(pane(page, 'Garden'), '##### ##### ##### ####1');
  } finally {
    await server.close();
  }
});
