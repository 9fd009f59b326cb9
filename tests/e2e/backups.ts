import { expect } from '@playwright/test';
import { openSession } from '../../src/library/session.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { playGames } from '../features/players.ts';
import { giveFile, goTo } from './game.ts';

/** Has a scripted player play thirty games, and imports them. */
export async function importGamesOf(page, player) {
  const clock = { time: 0 };
  const today = () => Date.UTC(2026, 0, 1) + clock.time * 2000;
  const session = await openSession({ random: seededRandom(1), now: () => clock.time, today });
  await playGames(session, clock, player, 30);
  let buffer = '';
  await session.exportBackup(async (text) => {
    for await (const piece of text) buffer += piece;
  });
  await session.close();
  await goTo(page, 'Games');
  await giveFile(page, () => page.getByRole('button', { name: 'Import…' }).click(), { name: 'backup.json', buffer });
  await expect(page.locator('.game-list a')).toHaveCount(30);
}
