import { expect } from '@playwright/test';
import { openSession } from '../../src/library/session.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { layoutOf } from '../boards.ts';
import { PLAYERS, playGames } from '../features/players.ts';
import { eventsOf, evfOf, rmvOf, zipOf } from '../formats/replayFiles.ts';
import { choose, dialog, downloadOf, giveFile, PHONE, stored, visit } from './game.ts';
import { expectAccessible, test } from './pages.ts';

test.use({ serviceWorkers: 'block' });
const button = (page, name) => dialog(page).getByRole('button', { name, exact: true });

async function backupOf(player) {
  const clock = { time: 0 };
  const session = await openSession({ random: seededRandom(1), now: () => clock.time });
  await playGames(session, clock, player, 30);
  let buffer = '';
  await session.exportBackup(async (text) => {
    for await (const piece of text) buffer += piece;
  });
  await session.close();
  return { name: 'backup.json', buffer };
}

test('progress names a weakness, opens a loss at its move, and leads to its drill', async ({ page }) => {
  await visit(page);
  await page.keyboard.press('g');
  await expect(dialog(page)).toContainText('Finish a few games');
  await page.keyboard.press('Escape');
  await choose(page, 'Game', 'Records and statistics…');
  await giveFile(page, () => button(page, 'Import…').click(), await backupOf(PLAYERS.missesOneTwo));
  await expect(dialog(page)).toContainText('30');
  await page.keyboard.press('Escape');

  await page.keyboard.press('g');
  await expect(dialog(page)).toContainText(/What holds you back most: .*1-2/);
  await expect(dialog(page).locator('figure')).toHaveCount(4);
  await expectAccessible(page);
  const csv = await downloadOf(page, () => button(page, 'Export as CSV').click());
  expect(String(csv.buffer).trim().split('\n')).toHaveLength(31);
  await dialog(page).getByText('Needless guess').click();
  await dialog(page).locator('.cause[open] button').first().click();
  await expect(dialog(page).locator('[data-move]')).toHaveCount(1);
  await page.keyboard.press('Escape');

  await button(page, 'Practise this').click();
  await expect(dialog(page)).toContainText('From one of your games');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a round of drills is answered, explained and stored, and the pattern book can be played', async ({ page }) => {
    await visit(page);
    await choose(page, 'Help', 'Drills…');
    for (let position = 1; position <= 10; position++) {
      await expect(dialog(page)).toContainText(`Position ${position} of 10`);
      await expect(dialog(page).getByRole('grid')).toBeInViewport({ ratio: 1 });
      await button(page, 'Show the answer').press('Enter');
      await expect(dialog(page).locator('[data-hint]').first()).toBeVisible();
      if (position < 10) await button(page, 'Next position').press('Enter');
    }
    await expect(dialog(page)).toContainText('Round over: 0 of 10 right');
    const answersIn = (entries) =>
      Object.entries(entries).flatMap(([key, text]) => (key.startsWith('drill/') ? JSON.parse(text).answers : []));
    await expect.poll(() => stored(page).then(answersIn)).toHaveLength(10);

    await page.keyboard.press('Escape');
    await choose(page, 'Help', 'Pattern book…');
    await dialog(page).getByRole('combobox').selectOption({ index: 1 });
    await dialog(page).locator('[data-hint=safe]').first().tap();
    await expect(dialog(page)).toContainText('Right.');
    await expectAccessible(page);
  });
});

test('dropped files and zips enter the library once, are replayed with their pointer, and leave as a batch', async ({
  page,
}) => {
  const layout = layoutOf('*.*.. ..... ..... ..... .....');
  const opens = (...cells) =>
    eventsOf({ moves: cells.map(([row, column], index) => ({ kind: 'open', row, column, time: 1000 * index })) });
  const [won, lost] = [opens([4, 4], [0, 1]), opens([4, 4], [0, 0])];
  const files = {
    'won.evf': evfOf(layout, won),
    'same.rmv': rmvOf(layout, won),
    'more.zip': zipOf({ 'lost.evf': evfOf(layout, lost), '<b>.txt': Buffer.from('Dear diary') }),
  };
  await visit(page);
  await page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]]),
  );
  await button(page, 'Mine').click();
  await expect(dialog(page)).toContainText(/Replays added: 2.*same.rmv: The history has.*more.zip\/<b>.txt/);
  await dialog(page).getByLabel('Cause').selectOption('missedMine');
  await expect(dialog(page).locator('tbody tr')).toHaveCount(1);
  await expectAccessible(page);

  await dialog(page)
    .getByRole('button', { name: /^Watch/ })
    .click();
  await expect(dialog(page)).toContainText(/ZiNi.*The pointer travelled/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await dialog(page).getByLabel('Source').selectOption({ index: 2 });
  await button(page, 'Remove this import').click();
  await dialog(page)
    .getByRole('button', { name: /^Remove the games/ })
    .click();
  await expect(dialog(page)).toContainText('Games removed: 2');
});
