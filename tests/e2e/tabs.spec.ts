import { test as base, expect } from '@playwright/test';
import { BOARD_A } from '../boards.ts';
import { openAllBut, resultsIn, savedGame } from './game.ts';
import { linkTo } from './pages.ts';
import { realTabs } from './realTab.ts';

const test = base.extend({
  async openTab({ browser, baseURL }, use) {
    const { open, dispose } = await realTabs(browser);
    await use(({ hash = '', ...options } = {}) => open(`${baseURL}/${hash}`, options));
    await dispose();
  },
});

const [MOVES, SUBTITLE, NOTICES] = ['main .moves b', 'main .game-name', '.notices'];
const cellAt = ({ row, column }) => `[data-row="${row}"][data-column="${column}"]`;
const expectHidden = (tab) => expect.poll(() => tab.evaluate(() => document.hidden)).toBe(true);

/** Makes the first move of a level, and returns its mines. */
async function begin(tab, level) {
  await tab.press({ Intermediate: '2', Expert: '3' }[level]);
  await tab.shows(SUBTITLE, level);
  await tab.click(cellAt({ row: 4, column: 4 }));
  await tab.shows(MOVES, /^1$/);
  return (await savedGame(tab)).mines;
}

async function playOn(tab, mines, moveCount) {
  for (let move = 0; move < moveCount; move++) await tab.click(`[data-state=closed]:not(${mines.map(cellAt)})`);
}

test('a paused game outlasts a game in a second tab', async ({ openTab }) => {
  const a = await openTab();
  await begin(a, 'Expert');
  await a.press('p');
  const b = await openTab();
  await expectHidden(a);
  await begin(b, 'Intermediate');
  for (const tab of [b, a]) await tab.close();
  const next = await openTab();
  await next.press('c');
  await next.shows('.unfinished li b', /^(Expert\|Intermediate|Intermediate\|Expert)$/);
});

test('a hidden tab’s clock stands, and one that is frozen and closed last undoes no move', async ({ openTab }) => {
  const a = await openTab();
  const mines = await begin(a, 'Expert');
  const b = await openTab();
  await expectHidden(a);
  const stopped = await a.text('main .time b');
  await b.shows('main .time b', /00:0[3-9]/);
  expect(await a.text('main .time b')).toBe(stopped);
  await a.freeze();
  await playOn(b, mines, 15);
  for (const tab of [b, a]) await tab.close();
  await (await openTab()).shows(`${SUBTITLE}, ${MOVES}`, /^Expert\|16$/);
});

test('a second window shows each move as it is made, and U rewinds nothing', async ({ openTab }) => {
  const a = await openTab();
  const mines = await begin(a, 'Expert');
  const b = await openTab({ inWindow: true });
  await playOn(b, mines, 2);
  await a.shows(MOVES, /^3$/);
  await a.shows(NOTICES, /gone on in another window/);
  await b.press('n');
  await b.close();
  await playOn(a, mines, 2);
  await a.press('u');
  await a.shows(NOTICES, /No unfinished game is waiting/);
  await a.shows(`${SUBTITLE}, ${MOVES}`, /^Expert\|5$/);
});

test('a game that was lost in another tab has ended in this one, and cannot be won', async ({ openTab }) => {
  const a = await openTab();
  const mines = await begin(a, 'Expert');
  const b = await openTab();
  await expectHidden(a);
  await b.click(cellAt(mines[0]));
  await b.close();
  await a.bringToFront();
  await a.shows(NOTICES, /ended in another window/);
  await openAllBut(a, mines);
  await expect.poll(() => resultsIn(a)).toMatchObject([{ won: false, ranked: true }]);
});

test('a ranked game outlasts a link that is opened twice', async ({ openTab }) => {
  const a = await openTab();
  await begin(a, 'Expert');
  await a.close();
  const hash = `${linkTo(BOARD_A)}&start=1,2`;
  await (await openTab({ hash })).close();
  const b = await openTab({ hash });
  await b.shows(SUBTITLE, /practice/);
  await b.press('u');
  await b.shows(`${SUBTITLE}, ${MOVES}`, /^Expert\|1$/);
});
