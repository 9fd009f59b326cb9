// The records and the options for players who chase times.
import { expect } from '@playwright/test';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { pack } from '../../src/storage/packedGame.ts';
import { layoutOf } from '../boards.ts';
import { eventsOf, evfOf, zipOf } from '../formats/replayFiles.ts';
import {
  begin,
  centreOf,
  downloadOf,
  giveFile,
  goTo,
  notices,
  openAllBut,
  PHONE,
  results,
  resultsIn,
  savedGame,
  status,
  stored,
  subtitle,
  visit,
} from './game.ts';
import { cell, expectAccessible, pictureOn, test } from './pages.ts';

test.use({ serviceWorkers: 'block' });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const title = (page) => page.getByRole('heading', { level: 1 });
const counter = (page, caption) => page.locator(`.counters dt:text-is("${caption}") + dd`);

/** Goes to the options by their key, and switches these on. */
async function switchOn(page, ...labels) {
  await page.keyboard.press('o');
  for (const label of labels) await page.getByLabel(label).check();
}

async function playWith(page, labels, picture?, start?) {
  await visit(page);
  await switchOn(page, ...labels);
  await goTo(page, 'Play');
  if (picture) await visit(page, picture, start);
}

/** Two 8×8 boards, named for their 3BV. One click opens all but the pocket in the last row. */
const SEVEN = layoutOf(`${'........ '.repeat(6)}******** **......`);
const THREE = layoutOf(`${'........ '.repeat(6)}******.. ..****..`);

/** A replay that opens the corner, perhaps flags a mine, and then opens these columns of the last row. */
function replayOf(layout, columns, { pace, flags = false, name = 'Ada' }) {
  const moves = [
    { kind: 'open', row: 0, column: 0 },
    ...(flags ? [{ kind: 'mark', row: 6, column: 0 }] : []),
    ...columns.map((column) => ({ kind: 'open', row: 7, column })),
  ];
  return evfOf(layout, eventsOf({ moves: moves.map((move, index) => ({ ...move, time: index * pace })) }), { name });
}

/** Wins in 6, 3.5 and 4 seconds, of which only the quickest has a flag, and a loss after 1 second. */
async function importGames(page) {
  const buffer = zipOf({
    'slow.evf': replayOf(SEVEN, [2, 3, 4, 5, 6, 7], { pace: 1000 }),
    'quick.evf': replayOf(SEVEN, [2, 3, 4, 5, 6, 7], { pace: 500, flags: true, name: '=1+1' }),
    'easy.evf': replayOf(THREE, [0, 1], { pace: 2000 }),
    'lost.evf': replayOf(THREE, [2], { pace: 1000 }),
  });
  await page.goto('/#games');
  await giveFile(page, () => button(page, 'Import…').click(), { name: 'games.zip', buffer });
  await button(page, 'Mine').click();
  await expect(page.locator('.import')).toContainText('Replays added: 4.');
}

test('the player’s own imports set bests, and each best leads to its replay', async ({ page }) => {
  await importGames(page);
  await expect(page.locator('.bests td')).toHaveText(['Beginner 8×8', '3.50 s', '4.00 s', '2.00']);
  await link(page.locator('.bests'), '4.00 s').click();
  await expect(title(page)).toContainText('Beginner 8×8 · 4.00 s');
  await page.goBack();

  await link(page, 'All records and statistics').click();
  await page.getByRole('button', { name: /^Best 3BV\/s/ }).click();
  await expect(page.locator('.numbers tr:has(a)').first()).toContainText('imported');
  await expect(page.locator('.numbers a')).toHaveText(['2.00', '1.17', '0.75']);
  await expect(page.locator('.bbbv-grid a')).toHaveText(['3 4.00*', '7 3.50*']);
  await expectAccessible(page);
  for (const [entry, time] of [
    [link(page, '1.17'), '6.00 s'],
    [page.locator('.bbbv-grid a').last(), '3.50 s'],
  ] as const) {
    await entry.click();
    await expect(title(page)).toContainText(time);
    await page.goBack();
    await expect(entry).toBeFocused();
  }
});

test('the library sorts and filters, keeps both through a reload, and exports what it lists', async ({ page }) => {
  const seconds = page.locator('.game-list td:nth-child(5)');
  await importGames(page);
  for (const [column, order, listed] of [
    ['3BV/s', 'descending', ['3.50', '6.00', '4.00', '1.00']],
    ['Seconds', 'ascending', ['3.50', '4.00', '6.00', '1.00']],
    ['Seconds', 'descending', ['1.00', '6.00', '4.00', '3.50']],
  ] as const) {
    await button(page, column).click();
    await expect(seconds).toHaveText([...listed]);
    await expect(page.locator(`[aria-sort=${order}]`)).toHaveText(column);
    await expect(button(page, column)).toBeFocused();
  }

  await page.getByText('Filter', { exact: true }).click();
  async function type(label, text) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.getByLabel(label, { exact: true }).blur();
  }
  for (const [label, text, listed] of [
    ['3BV', '2-4', ['1.00', '4.00']],
    ['3BV/s', '1,1-2', ['6.00', '3.50']],
    ['Efficiency', '95', ['6.00', '4.00']],
    ['From', '2999-01-01', []],
  ] as const) {
    await type(label, text);
    await expect(seconds).toHaveText([...listed]);
    await type(label, '');
  }
  await type('3BV', 'many');
  await expect(page.locator('input:invalid')).toHaveCount(1);
  await expect(seconds).toHaveCount(4);

  await type('3BV', '7');
  await page.reload();
  await expect(seconds).toHaveText(['6.00', '3.50']);
  await page.getByLabel('Style').selectOption('With flags');
  await expect(seconds).toHaveText(['3.50']);
  const { buffer } = await downloadOf(page, () => button(page, 'This list as CSV').click());
  const [, ...lines] = String(buffer).trim().split('\r\n');
  expect(lines).toEqual([expect.stringMatching(/,won,.*,3\.5,7,7,8,.*,"?'=1\+1"?,/)]);
});

test('counters show the clicks by kind, and in a ranked game keep 3BV until the end', async ({ page }) => {
  await playWith(page, ['Counters beside the board']);
  const [first, second] = await begin(page);
  await cell(page, first.row, first.column).click({ button: 'right' });
  await cell(page, 4, 4).click({ button: 'middle' });
  await expect(counter(page, 'Left/right/chord')).toHaveText('1/1/1');
  await expect(counter(page, 'Seconds')).toHaveText(/^\d+\.\d[1-9]$/);
  for (const caption of ['3BV', '3BV/s', 'On course for']) await expect(counter(page, caption)).toHaveText('–');
  await expectAccessible(page);
  await cell(page, second.row, second.column).click();
  await expect(counter(page, '3BV')).toHaveText(/^\d+\/\d+$/);
  await expect(results(page)).toContainText(/\d+% cleared, on course for/);
});

test('in a ranked game, layouts that look alike give the same screen', async ({ page }) => {
  await page.clock.install();
  await playWith(page, ['Counters beside the board', 'Dim finished numbers']);
  await begin(page);
  const dealt = await savedGame(page);
  const board = JSON.parse((await stored(page)).board);
  await page.clock.pauseAt(Date.now() + 60_000);

  /** A wall of mines runs across the board. The seed lays those behind it, of which nothing shows. */
  async function screenOf(seed, ranked) {
    const random = seededRandom(seed);
    const places = Array.from({ length: 45 }, (_, index) => ({ place: 36 + index, ticket: random() }));
    const behind = places.sort((a, b) => a.ticket - b.ticket).slice(0, 6);
    const mines = [...Array.from({ length: 9 }, (_, column) => 27 + column), ...behind.map(({ place }) => place)].map(
      (place) => ({ row: Math.floor(place / 9), column: place % 9 }),
    );
    const moves = [{ kind: 'open', row: 0, column: 0, time: 0 }];
    const game = { ...dealt, id: `game${seed}`, mineCount: mines.length, mines, moves, ranked, elapsed: 2000 };
    await page.goto('/classic.html');
    await stored(page, {
      board: JSON.stringify({ ...board, date: await page.evaluate('Date.now()'), game: pack(game) }),
    });
    await visit(page);
    await cell(page, 3, 0).dispatchEvent('contextmenu');
    // A whole number of frames, so that the last one falls at the same moment of each game.
    await page.clock.runFor(64 * 16);
    await expect(counter(page, 'Left/right/chord')).toHaveText('1/1/0');
    await expect(page.locator('.latest')).toContainText('No game has been finished');
    return page.getByRole('main').innerHTML();
  }

  const first = await screenOf(1, true);
  for (const seed of [2, 3, 4]) expect(await screenOf(seed, true)).toBe(first);
  expect(await screenOf(5, false), 'practice shows the 3BV').not.toBe(await screenOf(6, false));
});

test('keys open, flag and chord at the pointer, and can be rebound', async ({ page }) => {
  async function pressAt(row, column, key) {
    await cell(page, row, column).hover();
    await page.keyboard.press(key);
  }
  await playWith(page, ['Keys that act at the pointer'], '*... .... ...* ..*.', [0, 1]);
  await pressAt(1, 0, 'z');
  await pressAt(0, 0, 'x');
  expect(await pictureOn(page)).toBe('F1## 1### #### ####');
  await pressAt(1, 0, 'a');
  await expect(cell(page, 2, 0)).toHaveAttribute('data-state', 'opened');

  await switchOn(page);
  await page.getByLabel('Flag', { exact: true }).press('n');
  await page.getByLabel('Open', { exact: true }).press('a');
  await expect.poll(async () => JSON.parse((await stored(page)).options).pointerKeys?.open).toBe('a');
  await page.reload();
  for (const [label, key] of Object.entries({ Open: 'A', Flag: 'N', Chord: 'Z' }))
    await expect(page.getByLabel(label, { exact: true })).toHaveValue(key);
  await goTo(page, 'Play');
  await pressAt(2, 3, 'x');
  await expect(cell(page, 2, 3)).toHaveAttribute('data-state', 'closed');
  await pressAt(2, 3, 'n');
  await expect(cell(page, 2, 3)).toHaveAttribute('data-state', 'flagged');
  await page.mouse.move(-10, -10);
  await page.keyboard.press('n');
  await expect(status(page), 'off the board, the key is New game again').toHaveAttribute('data-status', 'ready');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap on a number flags what must be mines, a click for each, and the number dims', async ({ page }) => {
    const aids = ['A click on a number flags its mines', 'Dim finished numbers', 'Counters beside the board'];
    const colour = (row, column) => cell(page, row, column).evaluate((number) => getComputedStyle(number).color);
    await playWith(page, aids, '..... ..... **.** .....', [0, 0]);
    await cell(page, 1, 2).tap();
    expect(await pictureOn(page), 'either two of its three may be mines').toMatch(/ 22222 ##### #####$/);
    await cell(page, 1, 0).tap();
    expect(await pictureOn(page)).toMatch(/ 22222 FF### #####$/);
    await expect(counter(page, 'Left/right/chord')).toHaveText(/^\d\/2\/\d$/);
    await expect(page.locator('.finished[data-row="1"]')).toHaveCount(1);
    await expect.poll(() => colour(1, 0)).not.toBe(await colour(1, 4));
    await cell(page, 2, 0).dispatchEvent('contextmenu');
    await expect.poll(() => colour(1, 0)).toBe(await colour(1, 4));
  });
});

test('the 8×8 Beginner board is ranked, with records of its own', async ({ page }) => {
  await playWith(page, ['Beginner is 8×8']);
  await button(page, 'Beginner').click();
  await expect(page.getByRole('gridcell')).toHaveCount(64);
  await expect(subtitle(page)).toHaveText('Beginner 8×8');
  await openAllBut(page, await begin(page));
  await expect(results(page)).toContainText('Your best time');
  await goTo(page, 'Games');
  await expect(page.locator('.bests td:first-child')).toHaveText(['Beginner 8×8']);
});

test('a range of 3BV deals practice boards within it, or says that it is out of reach', async ({ page }) => {
  await playWith(page, ['Only boards within a range of 3BV']);
  await cell(page, 4, 4).click();
  await expect(notices(page)).toContainText('A 3BV of 100–130 is out of reach on this board.');
  await expect(status(page)).toHaveAttribute('data-status', 'ready');

  await switchOn(page);
  await page.getByLabel('Least 3BV').fill('31');
  await page.getByLabel('Most 3BV').fill('30');
  await goTo(page, 'Play');
  await openAllBut(page, await begin(page));
  await expect(subtitle(page)).toHaveText('Beginner · practice');
  await expect(results(page).locator('dd').first()).toHaveText(/^3[01]$/);

  await switchOn(page);
  await page.getByLabel('Most 3BV').fill('90');
  await page.getByLabel('Least 3BV').fill('80');
  await goTo(page, 'Play');
  await page.keyboard.press('n');
  await cell(page, 4, 4).click();
  await button(notices(page), 'Play any board').click();
  await expect(notices(page)).toBeEmpty();
  await begin(page);
  await expect(subtitle(page)).toHaveText('Beginner');
});

test('a ghost shows only its progress until asked, and the review says where the race was lost', async ({ page }) => {
  const [own, ghost] = [0, 1].map((index) => page.locator('.race progress').nth(index));
  const shareOf = (bar) => bar.evaluate(({ value }) => Math.round(value * 54));
  await page.clock.install();
  await importGames(page);
  await page.locator('.game-list tr', { hasText: '6.00' }).getByRole('link').click();
  await button(page, 'Race this game').click();
  await expect(subtitle(page)).toContainText('practice');
  await page.clock.pauseAt(Date.now() + 60_000);
  await cell(page, 0, 0).click();
  await page.clock.runFor(2500);
  expect([await shareOf(own), await shareOf(ghost)]).toEqual([48, 50]);
  await expect(page.locator('[data-hint], [data-move]')).toHaveCount(0);
  await page.getByLabel('Show where the ghost clicks').check();
  await page.clock.runFor(200);
  await expect(cell(page, 7, 3)).toHaveAttribute('data-move');
  await page.clock.runFor(5300);
  await openAllBut(page, SEVEN.mines);
  await page.clock.resume();
  await expect(results(page)).toContainText('The ghost was 2.00 s quicker.');

  await link(results(page), 'Review').click();
  await expect(page.getByText('You lost 2.00 s in all.')).toBeVisible();
  await expect(page.locator('.split').last()).toContainText('5.00 s gained');
  await expectAccessible(page);
  await page.locator('.split', { hasText: '7.00 s lost' }).click();
  await expect(page.locator('.moves b')).toHaveText(/^[01]\/7$/);
});

test('a retry races the attempt before it', async ({ page }) => {
  await playWith(page, ['Race your best on a retry']);
  const [mine] = await begin(page);
  await expect(page.locator('.race')).toBeHidden();
  await cell(page, mine.row, mine.column).click();
  await page.keyboard.press('r');
  await expect(page.locator('.race')).toContainText(/You.*Ghost/);
});

test('hundreds of quick restarts meet no dialog, lose no click and leave no clutter', async ({ page }) => {
  test.slow();
  const RESTARTS = 200;
  await playWith(page, ['Counters beside the board']);
  await page.keyboard.press('3');
  await openAllBut(page, await begin(page));
  await expect(status(page)).toHaveAttribute('data-status', 'won');
  await page.keyboard.press('F2');
  const [middle, corner, face] = await Promise.all(
    [cell(page, 8, 15), cell(page, 0, 0), page.locator('.face')].map(centreOf),
  );
  // Each input looks at what the one before it did, so that the run never waits.
  await page.evaluate(() => {
    const seen = { presses: 0, lost: 0, interruptions: 0 };
    let pressed = null;
    function check(next) {
      if (pressed?.dataset.state === 'closed') seen.lost++;
      if (document.querySelector('dialog, .notices .notice')) seen.interruptions++;
      pressed = next;
      if (pressed) seen.presses++;
    }
    window.addEventListener('keydown', () => check(null), true);
    window.addEventListener('pointerdown', ({ target }) => check((target as Element).closest('[role=gridcell]')), true);
    Object.assign(window, { seen });
  });
  for (let restart = 0; restart < RESTARTS; restart++) {
    await page.mouse.click(middle.x, middle.y);
    await page.mouse.click(corner.x, corner.y, { button: 'right' });
    await (restart % 2 ? page.keyboard.press('F2') : page.mouse.click(face.x, face.y));
  }
  expect(await page.evaluate('seen')).toEqual({ presses: 2 * RESTARTS, lost: 0, interruptions: 0 });

  await goTo(page, 'Games');
  await expect(page.locator('.unfinished')).toContainText('No unfinished game is waiting.');
  await expect(page.locator('.game-list tbody tr')).toHaveCount(1);
  await link(page, 'All records and statistics').click();
  await expect(page.locator('.figures')).toHaveText(new RegExp(`^Played1Win rate100%.*Restarts${RESTARTS}$`));
  expect(await resultsIn(page)).toHaveLength(1);
  await expect.poll(async () => Object.keys(await stored(page)).length).toBeLessThan(15);
});
