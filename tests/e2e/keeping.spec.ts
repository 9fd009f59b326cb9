// Nothing is lost and no clock runs unseen, under default settings.
import { expect } from '@playwright/test';
import { layoutOf } from '../boards.ts';
import { avfOf } from '../formats/files.ts';
import { eventsOf, evfOf, evfsOf, zipOf } from '../formats/replayFiles.ts';
import {
  begin,
  clock,
  downloadOf,
  giveFile,
  goTo,
  notices,
  openAllBut,
  results,
  speech,
  status,
  stored,
  visit,
} from './game.ts';
import { expectAccessible, test } from './pages.ts';

test.use({ serviceWorkers: 'block' });
const button = (within, name) => within.getByRole('button', { name, exact: true });
const main = (page) => page.getByRole('main');

test('the clock stops behind a dialog and in another place, and waits for a player who has been away', async ({
  page,
}) => {
  await page.clock.install();
  await visit(page);
  await begin(page);
  await page.keyboard.press('Control+s');
  await expect(page.locator('main [role=gridcell]:visible')).toHaveCount(0);
  const stopped = await clock(page).textContent();
  await page.clock.runFor(5000);
  await expect(clock(page)).toHaveText(stopped);
  await page.keyboard.press('Escape');
  await expect(page.locator('main [role=gridcell]:focus')).toHaveCount(1);
  await page.clock.runFor(5000);
  await expect(clock(page)).not.toHaveText(stopped);

  await goTo(page, 'Games');
  await page.clock.fastForward('05:00');
  await page.goBack();
  await expect(page.locator('main [role=gridcell]:visible')).toHaveCount(0);
  await button(page.locator('.cover'), 'Resume').click();
  await expect(clock(page)).toHaveText(/^00:/);

  await page.goto('/classic.html');
  await page.clock.fastForward('05:00');
  await visit(page);
  await button(page.locator('.cover'), 'Resume').click();
  await expect(clock(page)).toHaveText(/^00:/);
});

test('a game is given up from the list, after a question', async ({ page }) => {
  await visit(page);
  await begin(page);
  await page.keyboard.press('c');
  await button(main(page), 'Give up…').click();
  await expectAccessible(page);
  await button(main(page), 'Count it as a loss').click();
  await expect(page.locator('.game-list')).toContainText('Given up');
  await expect(page.getByRole('heading', { name: 'Unfinished games' })).toBeFocused();
  await goTo(page, 'Play');
  await expect(status(page)).toHaveAttribute('data-status', 'ready');
});

test('the latest games show a win from another tab', async ({ page, context }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await visit(page);
  const other = await context.newPage();
  await visit(other, '*.*..', [0, 1]);
  await openAllBut(other, layoutOf('*.*..').mines);
  await expect(results(other)).toContainText('You won');
  await expect(page.locator('.latest a')).toHaveCount(1);
});

test('Import in Games takes a replay, shows its name, and reads it in another code page', async ({ page }) => {
  const events = [
    [0, 3, 8, 8],
    [0, 5, 8, 8],
  ];
  const buffer = avfOf(layoutOf('*.*..'), events, { name: Buffer.from([0xc8, 0xe2, 0xe0, 0xed]) });
  await visit(page);
  await goTo(page, 'Games');
  await giveFile(page, () => button(main(page), 'Import…').click(), { name: 'game.avf', buffer });
  await button(main(page), 'Someone else’s').click();
  await expect(main(page)).toContainText('Players: Èâàí');
  await expectAccessible(page);
  await main(page).getByLabel('If a name looks wrong').selectOption({ label: 'Russian, Ukrainian (windows-1251)' });
  await expect(page.locator('.game-list tbody tr')).toHaveText([/Иван · someone else’s/]);
});

test('Open leaves no game of a set behind', async ({ page }) => {
  const lostAt = (column) => evfOf(layoutOf('*.*..'), eventsOf({ moves: [{ kind: 'open', row: 0, column, time: 0 }] }));
  await visit(page);
  await giveFile(page, () => page.keyboard.press('Control+o'), { name: 'a.evfs', buffer: evfsOf([0, 2].map(lostAt)) });
  await button(main(page), 'Mine').click();
  await expect(main(page)).toContainText('Replays added: 2.');
});

/** Begins an import that takes a while, and leaves Games. Returns how many games it has. */
async function leaveLongImport(page) {
  const layout = layoutOf(Array(10).fill('*'.repeat(19).concat('.')).join(' '));
  const replays = layout.mines.map((mine, index) => [
    `${index}.evf`,
    evfOf(layout, eventsOf({ moves: [{ kind: 'open', ...mine, time: 0 }] })),
  ]);
  await visit(page);
  await page.keyboard.press('l');
  await giveFile(page, () => button(main(page), 'Import…').click(), {
    name: 'all.zip',
    buffer: zipOf(Object.fromEntries(replays)),
  });
  await button(main(page), 'Mine').click();
  await page.keyboard.press('Escape');
  return replays.length;
}

test('an import goes on when Games is left, says so in short, and keeps the details', async ({ page }) => {
  const count = await leaveLongImport(page);
  await expect(notices(page)).toContainText(`Replays added: ${count}.`, { timeout: 60_000 });
  await expect(speech(page)).toHaveText(`Replays added: ${count}.`);
  await expect(page.getByText('Players: Ada')).toBeHidden();
  await notices(page).getByRole('link', { name: 'See the details' }).click();
  await expect(page.locator('.page .import').getByText('Players: Ada')).toBeVisible();
  await goTo(page, 'Train');
  await goTo(page, 'Games');
  await expect(page.locator('.pager')).toBeVisible();
  await expect(main(page)).not.toContainText('Replays added');
});

test('a player who comes back during an import sees all its games in the end', async ({ page }) => {
  const count = await leaveLongImport(page);
  await page.keyboard.press('l');
  await expect(page.locator('.pager')).toContainText(`1–50 of ${count}`, { timeout: 60_000 });
  await expect(page.locator('.page .import')).toContainText(`Replays added: ${count}.`);
});

test('a browser that may clear many games offers an export, until there is one', async ({ page }) => {
  await visit(page);
  const figures = { rowCount: 9, columnCount: 9, mineCount: 10, time: 9000, bbbv: 9, solvedBbbv: 9, clicks: 9 };
  const played = Array.from({ length: 5 }, (_, index) => [
    `result/game${index}-won`,
    JSON.stringify({
      version: 1,
      id: `game${index}-won`,
      date: index,
      kind: 'ordinary',
      won: true,
      ranked: true,
      ...figures,
    }),
  ]);
  await stored(page, Object.fromEntries(played));
  await page.reload();
  await expect(notices(page)).toContainText('5 of your games are in no export');
  await downloadOf(page, () => button(notices(page), 'Export…').click());
  await expect(notices(page)).toContainText('Exported 5 finished games');
  await visit(page);
  await goTo(page, 'Games');
  await expect(main(page)).toContainText('Last export');
  await expect(notices(page)).not.toContainText('in no export');
});

test('an empty app on an iPhone’s Home Screen says where the games are', async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await visit(page);
  await expect(notices(page)).toContainText('Export them in Safari');
});
