import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { LEVELS } from '../../src/model/settings.ts';
import { centreOf, choose, giveFile, notices, PHONE, paste, visit, withOptions } from './game.ts';
import { cell, expectAccessible, pictureOn, test } from './pages.ts';
import { pastePicture, playedGame, ROWS, SHOT, SHOT_AS_READ, screenshotOf } from './screenshots.ts';

test.use({ serviceWorkers: 'block' });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectBoard = (page, picture) => expect.poll(() => pictureOn(page)).toBe(picture);
const NO_BOARD = screenshotOf(['#'], { left: 400, width: 300, height: 200 });

async function show(page, png = SHOT, how?) {
  await pastePicture(page, png, how);
  await expect(page.locator('.on-picture')).toBeVisible();
  await expect(page.locator('.findings')).toHaveAttribute('aria-busy', 'false');
}

function placeOf(sign) {
  const row = ROWS.findIndex((signs) => signs.includes(sign));
  return [row, ROWS[row].indexOf(sign)];
}

for (const [how, give] of Object.entries({
  pasted: (page) => pastePicture(page, SHOT),
  dropped: (page) => pastePicture(page, SHOT, 'drop'),
  opened: (page) => giveFile(page, () => choose(page, 'Game', 'Open…'), { name: 'shot', buffer: SHOT }),
})) {
  test(`a screenshot that is ${how} in Play is read in Analyse, by a worker that loads only then`, async ({ page }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await visit(page);
    expect(requests.join()).not.toContain('picture.worker');
    await give(page);
    await expectBoard(page, SHOT_AS_READ);
    await expect(page).toHaveURL(/#analyse$/);
    expect(requests.join()).toContain('picture.worker');
  });
}

test('the total is suggested, the answer is drawn and copied, and the picture outlasts Escape', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page);
  await show(page);
  await expect(page.getByLabel('Mines', { exact: true })).toHaveValue('');
  await button(page, 'Use the usual total, 10').press('Enter');
  await expect(page.locator('.findings')).toContainText('in per cent');
  await expect(page.locator('.on-picture [data-hint=safe]').first()).toBeVisible();
  await expect(cell(page, 0, 0)).toBeFocused();
  await expectAccessible(page);

  await button(page, 'Picture').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const bytes = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return [...new Uint8Array(await (await item.getType('image/png')).arrayBuffer())];
  });
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  // The square board has its reason below it, and the green of a safe cell's mark.
  expect([height > width, data.includes(Buffer.from([0x14, 0x70, 0x2f, 0xff]))]).toEqual([true, true]);

  await page.keyboard.press('Escape');
  await page.keyboard.press('e');
  await expect(page.locator('.on-picture')).toBeVisible();
  await button(page, 'Remove the picture').click();
  await expect(page.locator('.on-picture')).toBeHidden();
  await expectBoard(page, SHOT_AS_READ);
});

test('one correction mends every cell that looks the same, or only its own', async ({ page }) => {
  await visit(page);
  await show(page);
  await cell(page, ...placeOf('2')).press('5');
  await expectBoard(page, SHOT_AS_READ.replaceAll('2', '5'));
  await expect(page.getByText(`Cells changed: ${SHOT_AS_READ.split('2').length - 1}.`)).toBeVisible();
  await page.keyboard.press('Control+z');
  await page.getByLabel('Correct every cell that looks the same').uncheck();
  await button(page, '3').click();
  await cell(page, ...placeOf('2')).click();
  await expectBoard(page, SHOT_AS_READ.replace('2', '3'));
  await expect(cell(page, ...placeOf('2'))).toHaveAttribute('data-read', '3');
});

test('a cell that breaks the rules is shown as doubtful, and counts as closed until it is confirmed', async ({
  page,
}) => {
  const [row, column] = placeOf('1');
  await visit(page);
  await show(page, screenshotOf(ROWS.with(row, ROWS[row].replace('1', '8'))));
  const doubtful = cell(page, row, column);
  await expect(doubtful).toHaveAccessibleDescription(/In doubt/);
  await expect(doubtful).toHaveAttribute('data-state', 'closed');
  await expectAccessible(page);
  await button(page, 'Next doubt').press('Enter');
  await expect(page.locator('[data-doubt]:focus')).toBeVisible();
  await button(page, 'It is all right').press('Enter');
  await expect(page.locator('[data-doubt]')).toHaveCount(0);
  await expect(doubtful).toHaveAttribute('data-state', 'opened');
});

test('cut edges are ticked, another size asks for its total, and a lost game is said to be', async ({ page }) => {
  await visit(page);
  await show(page, screenshotOf(playedGame(4, LEVELS.intermediate), { left: -42, top: 56, width: 480, height: 350 }));
  await expect(page.locator('fieldset label:has(:checked)')).toHaveText(['bottom', 'left']);
  await pastePicture(page, screenshotOf(playedGame(28, { rowCount: 10, columnCount: 13, mineCount: 22 })));
  await expect(page.getByText('How many mines has the whole board?')).toBeVisible();
  await pastePicture(page, screenshotOf(ROWS.map((row) => row.replaceAll('F', '*'))));
  await expect(page.getByText('Mines are on show')).toBeVisible();
});

test('the box is dragged, or moved by keys, and the rows and columns are set', async ({ page }) => {
  await visit(page);
  await show(page);
  await button(page, 'Adjust the grid').click();
  await expect(button(page, 'Top left corner')).toBeFocused();
  await expectAccessible(page);
  for (const key of [...Array(2).fill('Shift+ArrowDown'), ...Array(8).fill('ArrowDown')])
    await page.keyboard.press(key);
  const cellWidth = (await page.locator('.adjuster .box').boundingBox()).width / 9;
  const { x, y } = await centreOf(button(page, 'Bottom right corner'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 2 * cellWidth, y);
  await page.mouse.up();
  await page.getByLabel('Rows').fill('8');
  await page.getByLabel('Columns').fill('7');
  await button(page, 'Read this grid').click();
  await expect(page.getByRole('heading', { name: 'Read as 8 by 7 cells' })).toBeVisible();
  const read = await page
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map(({ dataset }) => dataset.read).join(''));
  expect(read).toBe(
    ROWS.slice(1)
      .map((row) => row.slice(0, 7))
      .join(''),
  );
});

test('a picture with no board, a damaged one and a huge one each say so, and change nothing', async ({ page }) => {
  await visit(page);
  await paste(page, '###\n121');
  await expectBoard(page, '### 121');
  await pastePicture(page, NO_BOARD);
  await expect(page.getByText('No Minesweeper board was found')).toBeVisible();
  await button(page, 'Adjust the grid').click();
  await button(page, 'Find the board in the box').click();
  await expect(page.locator('.adjuster')).toContainText('No Minesweeper board was found');
  await button(page, 'Cancel').click();

  await pastePicture(page, SHOT.subarray(0, 30));
  await expect(page.getByText('The picture is damaged')).toBeVisible();
  const huge = Buffer.from(SHOT);
  huge.writeUInt32BE(200_000, 16);
  await pastePicture(page, huge);
  await expect(notices(page)).toContainText('The limit is an 8K screenshot');
  await expectBoard(page, '### 121');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  async function expectFit(page) {
    const faults = await page.evaluate(() => {
      const texts = [...document.querySelectorAll('main :not(.ms-grid *)')].filter(
        (each) => each.checkVisibility() && [...each.childNodes].some(({ data }) => data?.trim()),
      );
      const small = texts.filter((each) => Number.parseFloat(getComputedStyle(each).fontSize) < 12);
      return [document.documentElement.scrollWidth, ...small.map(({ textContent }) => textContent)];
    });
    expect(faults).toEqual([360]);
    await expectAccessible(page);
  }

  for (const language of ['en', 'hu', 'ja', 'ru']) {
    test(`Analyse fits the screen in ${language}: empty, with a screenshot, and adjusting`, async ({ page }) => {
      await visit(page);
      await withOptions(page, { language });
      await page.keyboard.press('e');
      await expect(page.locator('.findings h2')).toBeInViewport();
      await expectFit(page);
      await show(page);
      await expectFit(page);
      await page.locator('.stack:has(> .check) .button').first().tap();
      await expect(page.locator('.adjuster')).toBeVisible();
      await expectFit(page);
    });
  }
});
