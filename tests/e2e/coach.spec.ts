import { expect } from '@playwright/test';
import { BOARD_A } from '../boards.ts';
import {
  begin,
  choose,
  clock,
  notices,
  resultsIn,
  savedGame,
  startCustom,
  status,
  subtitle,
  visit,
  withOptions,
} from './game.ts';
import { cell, test } from './pages.ts';

test.use({ serviceWorkers: 'block' });

const marked = (page, mark) =>
  page
    .locator(`[data-hint=${mark}]`)
    .evaluateAll((buttons) => buttons.map(({ dataset }) => `${dataset.row},${dataset.column}`));

/** Keeps the solver from loading until the function that this returns is called. */
async function holdWorker(page) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/solver.worker-*', (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

test('a hint first shows where to look, then why, step by step, and stays until it is done', async ({ page }) => {
  await visit(page, '*.*..', [0, 1]);
  expect(page.workers()).toEqual([]);
  await page.keyboard.press('h');
  await expect(notices(page)).toContainText(/Mine count Look at the lit number.*Lit: row 1, column 2/);
  expect([await marked(page, 'clue'), await marked(page, 'safe')]).toEqual([['0,1'], []]);
  await page.getByRole('button', { name: 'Show me' }).click();
  await expect(notices(page)).toContainText('1 of 2');
  expect([await marked(page, 'mine'), await marked(page, 'safe')]).toEqual([['0,0', '0,2'], []]);
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(notices(page)).toContainText('2 of 2');
  expect(await marked(page, 'safe')).toEqual(['0,3', '0,4']);
  await cell(page, 0, 0).click({ button: 'right' });
  await expect(notices(page)).toContainText('2 of 2');
  await cell(page, 0, 3).click();
  await expect(notices(page)).toContainText('2 of 2');
  expect(await marked(page, 'safe')).toEqual(['0,4']);
  await cell(page, 0, 4).click();
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  await expect(notices(page)).not.toContainText('2 of 2');
});

test('on a given layout, the first hint gives the odds, and Escape closes it', async ({ page }) => {
  await visit(page, '*... ....');
  await page.keyboard.press('h');
  await expect(notices(page)).toContainText('the chance of a mine is 12.5%');
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-hint]')).toHaveCount(0);
});

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [1366, 650],
]) {
  test(`at ${width}×${height}, a hint on Expert's board is on screen to its last line`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await visit(page, ['*'.padEnd(30, '.'), ...Array(14).fill('.'.repeat(30)), '.*'.padEnd(30, '.')].join(' '), [8, 8]);
    const before = await page.locator('.face').boundingBox();
    await page.keyboard.press('h');
    await page.getByRole('button', { name: 'Show me' }).click();
    while (await page.getByRole('button', { name: 'Next' }).isVisible()) await page.keyboard.press('h');
    await expect(notices(page).getByText(/Open /)).toBeInViewport();
    await expect(page.locator('[data-hint=safe]')).toBeInViewport();
    expect(await page.locator('.face').boundingBox()).toEqual(before);
  });
}

test('help makes a game practice, across a reload, but not the next game', async ({ page }) => {
  await visit(page);
  await begin(page);
  await page.keyboard.press('m');
  await expect(subtitle(page)).toHaveText('Beginner · practice');
  await page.reload();
  await expect(subtitle(page)).toHaveText('Beginner · practice');
  await page.keyboard.press('m');
  await expect(page.locator('[data-odds]').first()).toBeVisible();
  await page.keyboard.press('n');
  await begin(page);
  await expect(page.locator('[data-odds]')).toHaveCount(0);
  await expect(subtitle(page)).toHaveText('Beginner');
});

test('probabilities follow the game', async ({ page }) => {
  await visit(page, '*.... ...*.', [0, 1]);
  await page.keyboard.press('m');
  await expect(cell(page, 0, 0)).toHaveAttribute('data-odds', '20');
  await expect(cell(page, 0, 4)).toHaveAttribute('aria-description', /Chance of a mine: 25/);
  await cell(page, 1, 0).click();
  await expect(cell(page, 0, 0)).toHaveAttribute('data-odds', '50');
  await expect(cell(page, 0, 2)).toHaveAttribute('data-odds', '0');
});

test('an answer about an older position is dropped', async ({ page }) => {
  const release = await holdWorker(page);
  await visit(page, '*.*..', [0, 1]);
  await page.keyboard.press('h');
  await expect(notices(page)).toContainText('Thinking');
  await cell(page, 0, 3).click();
  release();
  await page.keyboard.press('m');
  await expect(cell(page, 0, 4)).toHaveAttribute('data-odds', '0');
  await expect(page.locator('[data-hint]')).toHaveCount(0);
});

test('a solver that was still loading does not take over the next game', async ({ page }) => {
  const release = await holdWorker(page);
  await visit(page);
  await page.keyboard.press('w');
  await page.keyboard.press('Enter');
  await expect(notices(page)).toContainText('Thinking');
  await page.keyboard.press('F2');
  release();
  await begin(page);
  await expect(subtitle(page)).toHaveText('Beginner');
});

test('a worker that dies is reported and started again, and the game goes on', async ({ page }) => {
  await page.route(
    '**/solver.worker-*',
    (route) => route.fulfill({ contentType: 'text/javascript', body: 'a syntax error' }),
    { times: 1 },
  );
  await visit(page, '*.*..', [0, 1]);
  await page.keyboard.press('h');
  await expect(notices(page)).toContainText('The solver did not answer');
  await page.keyboard.press('h');
  await expect(notices(page)).toContainText('Look at');

  // This time it goes without a word, in the middle of a question.
  await page
    .workers()
    .at(-1)
    .evaluate(() => {
      self.postMessage = () => self.close();
    });
  await page.keyboard.press('Escape');
  await page.keyboard.press('h');
  await expect(notices(page)).toContainText('The solver did not answer');
  await page.keyboard.press('h');
  await expect(notices(page)).toContainText('Look at');
});

test('a no-guess board keeps earlier flags, and the solver clears it step by step', async ({ page }) => {
  await visit(page);
  await choose(page, 'Options', 'No-guess boards');
  await cell(page, 0, 0).click({ button: 'right' });
  await cell(page, 4, 4).click();
  await expect(cell(page, 4, 4)).toHaveAttribute('data-state', 'opened');
  await expect(cell(page, 0, 0)).toHaveAttribute('data-state', 'flagged');
  await expect(subtitle(page)).toHaveText('Beginner · no-guess');
  await page.clock.install();
  await choose(page, 'Help', 'Watch the solver play');
  await notices(page).getByRole('button', { name: 'Watch the solver play' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  while ((await status(page).getAttribute('data-status')) === 'playing') {
    await expect(notices(page)).not.toContainText('guess');
    await page.clock.fastForward(30_000);
  }
  await expect.poll(() => resultsIn(page)).toMatchObject([{ won: true, kind: 'no-guess', ranked: false }]);
});

test('a long wait shows progress and can be cancelled, with the clock still', async ({ page }) => {
  const release = await holdWorker(page);
  await visit(page);
  await choose(page, 'Options', 'No-guess boards');
  await cell(page, 4, 4).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.waitForTimeout(1100);
  await expect(clock(page)).toHaveText('00:00');
  await page.getByRole('button', { name: 'Cancel' }).click();
  release();
  await expect(notices(page)).toBeEmpty();
  await cell(page, 0, 0).click();
  await expect(cell(page, 0, 0)).toHaveAttribute('data-state', 'opened');
  expect((await savedGame(page)).moves).toMatchObject([{ row: 0, column: 0 }]);
});

test('when the generator gives up, the notice stays and an ordinary board is not called no-guess', async ({ page }) => {
  await visit(page);
  await choose(page, 'Options', 'No-guess boards');
  await startCustom(page, { rows: 5, columns: 5, mines: 23 });
  await cell(page, 2, 2).click();
  await expect(notices(page)).toContainText('No board without a guess was found');
  await cell(page, 0, 0).click({ button: 'right' });
  await page.getByRole('button', { name: 'Play an ordinary board' }).click();
  await expect(cell(page, 2, 2)).toHaveAttribute('data-state', 'opened');
  await expect(subtitle(page)).toHaveText('5×5, 23 mines');
});

test('a review tells bad luck from a miss, and shows what was missed on the timeline', async ({ page }) => {
  for (const [board, verdict] of [
    [BOARD_A, 'Bad luck'],
    ['*.*..', 'Lost on a mine that could have been worked out'],
  ]) {
    await visit(page, board, [0, 1]);
    await page.keyboard.press('Escape');
    await cell(page, 0, 0).click();
    await page.getByRole('link', { name: 'Review' }).click();
    await expect(page.locator('main')).toContainText(verdict);
  }
  await expect(page.locator('main')).toContainText('This 2 needs two mines');
  await expect(cell(page.locator('main'), 0, 0)).toHaveAttribute('data-move');
  expect(await marked(page, 'clue')).toEqual(['0,1']);
});

test('a loss invites its drill, which begins with that very position', async ({ page }) => {
  await visit(page, '*.*.. ..... ..... ..... ....*', [3, 1]);
  await cell(page, 0, 0).click();
  await page.getByRole('link', { name: 'Drill this' }).click();
  await expect(page.locator('main')).toContainText('From one of your games');
});

test('a grade is named in play, and in the notice when no such board is found', async ({ page }) => {
  await visit(page);
  await withOptions(page, { noGuess: true, grade: 'hard', settings: { rowCount: 9, columnCount: 9, mineCount: 1 } });
  await expect(subtitle(page)).toContainText('hard grade');
  await cell(page, 4, 4).click();
  await expect(notices(page)).toContainText('“Hard grade”', { timeout: 60_000 });
});
