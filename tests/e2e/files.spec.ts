import { expect } from '@playwright/test';
import { BOARD_A } from '../boards.ts';
import { rawvfOf } from '../formats/files.ts';
import { begin, choose, downloadOf, giveFile, goTo, notices, paste, status, subtitle, visit } from './game.ts';
import { cell, linkTo, pictureOn, test } from './pages.ts';

const open = (page, file) => giveFile(page, () => choose(page, 'Game', 'Open…'), file);

async function saveAs(page, ending) {
  await choose(page, 'Game', 'Save as…');
  return downloadOf(page, () => page.getByRole('button', { name: new RegExp(`^\\.${ending}`) }).click());
}

test('a dropped grid starts a practice game, and the game in progress is not lost', async ({ page }) => {
  await visit(page);
  await begin(page);
  const before = await pictureOn(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['My board\r\n* . .\r\n. . .\r\n'], 'board.txt'));
    return data;
  });
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
  await expect(subtitle(page)).toHaveText('2×3, 1 mine · practice');
  await page.reload();
  await choose(page, 'Game', 'Back to the previous game');
  await expect(subtitle(page)).toHaveText('Beginner');
  expect(await pictureOn(page)).toBe(before);
});

test('pasted hex and a pasted link are played', async ({ page }) => {
  await visit(page);
  await paste(page, '03 02 00 02 02 00 00 01');
  await expect(subtitle(page)).toHaveText('2×3, 2 mines · practice');
  await paste(page, `https://example.org/${linkTo(BOARD_A)}&start=1,2\n`);
  await expect.poll(() => pictureOn(page)).toBe('#1## #### #### ####');
});

test('a position opens with its probabilities and its hint, and a whole board can be played', async ({ page }) => {
  await visit(page);
  await open(page, { name: 'a.mine', buffer: '5x1x2\nH2HHH\n' });
  await expect(cell(page, 0, 0)).toHaveAttribute('data-odds', '100');
  await page.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(page.locator('main .page')).toContainText('Mine count');
  await paste(page, '3x1x1\nH2H\n');
  await expect(page.locator('main .page')).toContainText('Impossible');
  await expect(page.getByRole('button', { name: 'Play from here' })).toBeDisabled();
  await paste(page, '5x1x2\nF2?HH\n');
  await page.getByRole('button', { name: 'Play from here' }).click();
  await expect(subtitle(page)).toContainText('1×5');
  expect(await pictureOn(page)).toBe('F2###');
});

test('what Save as writes, Open reads back', async ({ page }) => {
  await visit(page, BOARD_A, [0, 1]);
  await cell(page, 2, 0).click();
  const files = {};
  for (const ending of ['json', 'rawvf', 'mine', 'mbf', 'txt']) files[ending] = await saveAs(page, ending);
  for (const ending of ['json', 'rawvf', 'mine']) {
    await open(page, files[ending]);
    await expect(page).toHaveURL(ending === 'mine' ? /#analyse/ : /#games\/review/);
    await expect.poll(() => pictureOn(page)).toBe('#1## #### 2### ####');
    await expect(page.locator('main .page')).toContainText(ending === 'mine' ? 'per cent' : 'Forced guess: 1');
    await goTo(page, 'Play');
  }
  for (const ending of ['mbf', 'txt']) {
    await choose(page, 'Game', 'Expert');
    await open(page, files[ending]);
    await expect(subtitle(page)).toContainText('4×4');
    await cell(page, 0, 0).click();
    expect(await pictureOn(page)).toBe('*##* ###* ###* ****');
  }
});

test('a replay that was opened can be added to the kept games', async ({ page }) => {
  await visit(page);
  const buffer = Buffer.from(rawvfOf('*.*..', ['0 lr (24 8)', '2 lc (72 8)', '2 lr (72 8)']));
  await open(page, { name: 'won.rawvf', mimeType: 'text/plain', buffer });
  await page.getByRole('button', { name: 'Add to my games' }).click();
  await page.getByRole('button', { name: 'Mine', exact: true }).click();
  await expect(page.locator('.game-list tbody tr')).toHaveText([/Won.*2\.00/]);
});

test('saving a ranked game makes it practice, as does saving its retry', async ({ page }) => {
  await visit(page);
  await begin(page);
  expect(String((await saveAs(page, 'mine')).buffer)).toMatch(/^9x9x10\n[0-8H\n]+$/);
  await expect(subtitle(page)).toHaveText('Beginner · practice');
  await page.keyboard.press('n');
  await begin(page);
  await page.keyboard.press('r');
  await saveAs(page, 'txt');
  await page.keyboard.press('u');
  await expect(status(page)).toHaveAttribute('data-status', 'playing');
  await expect(subtitle(page)).toHaveText('Beginner · practice');
});

test('a bad file is refused with its cause, as text, and changes nothing', async ({ page }) => {
  await visit(page, BOARD_A, [0, 1]);
  await open(page, { name: '<b>x.txt', buffer: '*..\n..\n...\n' });
  await expect(notices(page)).toContainText('<b>x.txt was not opened. Line 2:');
  await open(page, { name: 'big.avf', buffer: Buffer.alloc(21 * 1024 * 1024) });
  await expect(notices(page)).toContainText('larger than 20 MB');
  expect(await pictureOn(page)).toBe('#1## #### #### ####');
});

test('a link’s board is the first on show', async ({ page }) => {
  await page.addInitScript(() => {
    window.sizes = new Set();
    const note = () => window.sizes.add(document.querySelectorAll('[role=gridcell]').length);
    new MutationObserver(note).observe(document, { subtree: true, childList: true });
  });
  await page.goto('./#mbf=0302000202000001');
  await expect(page.getByRole('gridcell')).toHaveCount(6);
  expect(await page.evaluate(() => [...window.sizes].filter(Boolean))).toEqual([6]);
});
