import { expect } from '@playwright/test';
import { writeLink } from '../../src/formats/link.ts';
import { BOARD_A, layoutOf } from '../boards.ts';
import { DAILY_BOARDS } from '../dailyBoards.ts';
import { clock, notices, openAllBut, results, savedGame, status, subtitle, visit } from './game.ts';
import { expectAccessible, test } from './pages.ts';

test.use({ serviceWorkers: 'block' });
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function startDaily(page) {
  await button(page, 'Daily').click();
  await button(page, 'Start').click();
  await expect(status(page)).toHaveAttribute('data-status', 'playing');
  await expect(page.locator('main [role=gridcell]:focus')).toHaveAttribute('data-state', 'opened');
  return savedGame(page);
}

for (const [timezoneId, time, day] of [
  ['Asia/Tokyo', '2026-03-28T15:10Z', '2026-03-29'],
  ['America/Los_Angeles', '2026-11-02T07:50Z', '2026-11-01'],
]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });
    test('the daily board is the release’s for the player’s own date', async ({ page }) => {
      await page.clock.setFixedTime(time);
      await visit(page);
      const game = await startDaily(page);
      expect(writeLink(game, game.moves[0])).toBe(DAILY_BOARDS[day]);
    });
  });
}

test('the daily board waits concealed, is shared with no spoiler, and is remembered', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-20T12:00Z');
  await visit(page);
  await button(page, 'Daily').click();
  await expect(subtitle(page)).toContainText('Daily');
  await page.reload();
  await expect(page.locator('.cover')).toContainText('Your first attempt counts');
  await expect(page.locator('main [role=gridcell]:visible')).toHaveCount(0);
  await expectAccessible(page);
  await openAllBut(page, (await startDaily(page)).mines);
  await expect(results(page)).toContainText('Streak: 1');
  await button(page, 'Share').click();
  await expect(notices(page).locator('.shared')).toHaveText(
    /^Minesweeper daily 2026-12-20\s+Won in .*efficiency.*\s+Moves not proven: \d+$/,
  );

  await button(page, 'Beginner').click();
  await page.reload();
  await button(page, 'Daily').click();
  await expect(status(page)).toHaveAttribute('data-status', 'won');
  await page.getByRole('link', { name: 'Calendar' }).click();
  await expect(page.locator('[aria-current=date]')).toHaveAttribute('data-outcome', 'won');
  await expectAccessible(page);
  await page.getByRole('button', { name: /December 19|19 December/ }).click();
  await expect(page.locator('.cover')).toContainText('This attempt is practice');
});

test('a friend starts a challenge when ready, races its bar, and can answer it', async ({ page, browser }) => {
  const { mines } = layoutOf(BOARD_A);
  await visit(page, BOARD_A, [0, 1]);
  await openAllBut(page, mines);
  await button(page, 'Challenge a friend').click();
  const [link] = (await notices(page).locator('.shared').textContent()).match(/http\S+/);

  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await friend.goto(link);
  await expect(friend.locator('.cover')).toContainText('The time to beat');
  await friend.waitForTimeout(1100);
  await expect(clock(friend)).toHaveText('00:00');
  await button(friend, 'Start').click();
  await expect(friend.locator('.race progress:visible')).toHaveCount(2);
  await openAllBut(friend, mines);
  await expect(results(friend).getByRole('table')).toContainText(/You.*Friend/);
  await expectAccessible(friend);
  await button(friend, 'Answer the challenge').click();
  const [answer] = (await notices(friend).locator('.shared').textContent()).match(/http\S+/);
  for (const player of [page, friend]) {
    await player.goto(answer);
    await expect(player.locator('.cover').getByRole('table')).toContainText(/Challenge.*Answer/);
  }
  await expect(page.locator('.cover')).toHaveText(await friend.locator('.cover').textContent());
  await expectAccessible(page);
  await friend.close();
});
