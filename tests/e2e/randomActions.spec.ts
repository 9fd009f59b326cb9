// Two tabs are put through seeded random actions. ACTIONS and SEED in the environment make a longer or another run.
import { expect, test } from '@playwright/test';
import { mergeCopies } from '../../src/history/copies.ts';
import { playGame } from '../../src/history/savedGame.ts';
import { MinesweeperModel } from '../../src/model/MinesweeperModel.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { pictureOf, SIGNS } from '../boards.ts';
import { furthestOf, gameIn, goesOnFrom, resultsIn, visit } from './game.ts';

const ROUND = 500;
const ACTIONS = Number(process.env.ACTIONS ?? ROUND);
const SEED = Number(process.env.SEED ?? 1);
/** Between reading the other tab's move and showing it, a tab reads the archive too. Its own moves show at once. */
const CATCH_UP_MS = 2000;
const KEYS = [
  ...'hhhmwbppuucnrfjs+-0?12gdelov',
  'F2',
  'F10',
  'Escape',
  'Escape',
  'Enter',
  'Space',
  'Tab',
  'ArrowRight',
  'ArrowDown',
];

test.use({ serviceWorkers: 'block' });

/** Runs in each page: seeds the dealing, and notes its last board and the copies that it writes and reads after it. */
function prepare(seed) {
  let state = seed;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  // The other pages are not under test.
  navigation.addEventListener('navigate', (event) => event.destination.url.endsWith('.html') && event.preventDefault());
  const note = (how, key, text) => {
    if (key === 'board' && text) window.saved = [{ text }];
    else if (key.startsWith('open/') && !window.saved?.some((each) => each.text === text))
      window.saved?.push({ how, text });
  };
  const { get, getAll, put } = IDBObjectStore.prototype;
  const noting = (request, heard) => request.addEventListener('success', () => heard(request.result)) ?? request;
  Object.assign(IDBObjectStore.prototype, {
    put(text, key) {
      note('written', key, text);
      return put.call(this, text, key);
    },
    get(key) {
      return noting(get.call(this, key), (text) => window.saved ?? note('read', key, text));
    },
    getAll(range) {
      return noting(getAll.call(this, range), (texts) => texts.map((text) => note('read', range?.lower ?? '', text)));
    },
  });
}

/** Runs in the page: a point at which a click would reach one of the elements, chosen by `pick` from 0 to 1. */
function reach([selector, pick, avoided]) {
  const mines = new Set(avoided?.map(({ row, column }) => `${row},${column}`));
  const found = [...document.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility() && !mines.has(`${each.dataset.row},${each.dataset.column}`),
  );
  const target = found[Math.floor(pick * found.length)];
  target?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = target?.getBoundingClientRect() ?? {};
  return target && [x + width / 2, y + height / 2];
}

async function observe(signs) {
  // A save follows its move by one task.
  await scheduler.postTask(() => {}, { priority: 'background' });
  const place = document.querySelector('.places [aria-current=page]').hash;
  const page = document.querySelector('main .page');
  const where = {
    place,
    address: location.hash,
    dialogs: document.querySelectorAll('dialog[open]').length,
    // The router catches what a page throws, and shows this in its stead.
    failure: page?.querySelector('.page-body > .empty:has(.buttons > button:only-child)')?.textContent,
  };
  if (page) return { saved: window.saved, ...where };
  const sign = ({ dataset }) => signs[dataset.look] ?? dataset.look;
  const text = (name) => document.querySelector(`main .${name} b`).textContent;
  const picture = [...document.querySelectorAll('main [role=row]')]
    .map((row) => [...row.children].map(sign).join(''))
    .join(' ');
  const { status } = document.querySelector('main [data-status]').dataset;
  return { saved: window.saved, ...where, shown: [picture, status, Number(text('mines')), Number(text('moves'))] };
}

/** The saved game is the model's own log, so a fresh model that replays it says what must be on show. */
function replayed(game) {
  const model = new MinesweeperModel();
  if (game) playGame(model, game);
  else model.startGame(9, 9, 10);
  const look = [pictureOf(model), model.status, model.minesLeft, model.moveCount];
  return { game, look, resultId: model.hasEnded() ? `${game.id}-${model.status}` : undefined };
}

/**
 * A tab shows its own moves, and then any that it has read which go on from them. So it keeps to its own way once the
 * tabs have parted, and has a choice only if they did so ahead of it.
 */
function gamesDue(saved) {
  if (!saved) return { due: [replayed()], isBehind: false };
  const copies = saved.map(({ how, text }) => ({ how, game: gameIn(text) }));
  // Merging writes again what was read, and that is no move of this tab's.
  const isOwn = ({ how, game }, index) =>
    how !== 'read' && !copies.slice(0, index).some((each) => each.how === 'read' && goesOnFrom(each.game, game));
  const own = furthestOf(copies.filter(isOwn).map(({ game }) => game));
  const ends = mergeCopies(copies.filter(({ game }) => goesOnFrom(game, own))).map(({ longest }) => longest.game);
  return { due: ends.map(replayed), isBehind: !goesOnFrom(own, ends[0]) };
}

async function startPlayer(context) {
  const random = seededRandom(SEED);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const tabs = [await context.newPage(), await context.newPage()];
  for (const [index, tab] of tabs.entries()) {
    await tab.addInitScript(prepare, SEED * 2 + index + 1);
    // Nobody is there to choose a file.
    tab.on('filechooser', () => {});
    await visit(tab);
  }
  let [page] = tabs;
  const games = new Map();
  const visited = new Set();

  async function click(selector, { avoidMines = false, button = 'left' } = {}) {
    const point = await page.evaluate(reach, [selector, random(), avoidMines ? games.get(page)?.mines : []]);
    if (point) await page.mouse.click(...point, { button });
  }

  async function type() {
    await click('input[type=number]');
    await page.evaluate(() => document.activeElement.select?.());
    await page.keyboard.insertText(pick(['5', '6', '12', '23', '0', '']));
  }

  const chooseOption = () =>
    page.evaluate(
      ([which, option]) => {
        const lists = document.querySelectorAll('main select');
        const list = lists[Math.floor(which * lists.length)];
        if (!list) return;
        list.selectedIndex = Math.floor(option * list.length);
        list.dispatchEvent(new Event('change'));
      },
      [random(), random()],
    );

  /** Back or Forward, but never out of the game. */
  const traverse = (by) =>
    page.evaluate(async (by) => {
      const entry = navigation.entries()[navigation.currentEntry.index + by];
      if (entry) await navigation.traverseTo(entry.key).committed;
    }, by);

  const closed = 'main [data-state=closed]';
  const onBoard = [
    [40, () => click(closed, { avoidMines: true })],
    [3, () => click(closed)],
    [2, type],
    [8, () => click('main [role=gridcell]', { button: pick(['right', 'right', 'middle', 'left']) })],
    [7, () => click('.menu-bar > div > button')],
    [7, () => click('.tools button, .tabs button, .panel button, .footer :is(button, a), .cover :is(button, a)')],
  ];
  const inMenu = [[40, () => click(':popover-open button')]];
  const inDialog = [
    [30, () => click('dialog[open] button')],
    [8, () => page.keyboard.press('Escape')],
  ];
  const onPage = [
    [22, () => click('main :is(button:not([role=gridcell]), input, summary)')],
    [12, () => click('main a[href^="#"]')],
    [8, () => click('main [role=gridcell]', { button: pick(['left', 'left', 'right']) })],
    [3, chooseOption],
    [2, type],
    [4, () => page.keyboard.press('Escape')],
    [10, () => click('.places [href="#play"]')],
  ];
  const anywhere = [
    [5, () => click('.places a')],
    [4, () => traverse(pick([-1, -1, 1]))],
    [14, () => page.keyboard.press(pick(KEYS))],
    [0.5, () => page.reload().then(() => page.waitForSelector('.places [aria-current]'))],
    [
      1.5,
      () => {
        page = pick(tabs);
        return page.bringToFront();
      },
    ],
  ];

  /** Does one thing, and checks the board. Returns the id of the result that is due, if the game has ended. */
  async function act() {
    const layer = await page.evaluate(() =>
      ['[role=menu]:popover-open', 'dialog[open]', 'main .page', 'main'].findIndex((selector) =>
        document.querySelector(selector),
      ),
    );
    const choices = [...[inMenu, inDialog, onPage, onBoard][layer], ...anywhere];
    let ticket = random() * choices.reduce((sum, [weight]) => sum + weight, 0);
    await choices.find(([weight]) => {
      ticket -= weight;
      return ticket < 0;
    })[1]();

    const { place, address, dialogs, failure, ...board } = await page.evaluate(observe, SIGNS);
    visited.add(place);
    expect(address || '#play').toMatch(new RegExp(`^${place}`));
    expect([dialogs > 1, failure]).toEqual([false, undefined]);
    return checkBoard(board, Date.now() + CATCH_UP_MS);
  }

  async function checkBoard({ saved, shown }, deadline) {
    const { due, isBehind } = gamesDue(saved);
    const found = due.find(({ look }) => String(look) === String(shown));
    if (shown && !found && isBehind && Date.now() < deadline)
      return checkBoard(await page.evaluate(observe, SIGNS), deadline);
    const { game, look, resultId } = found ?? due[0];
    if (shown) expect(shown).toEqual(look);
    games.set(page, game);
    return resultId;
  }

  async function unkept(ids) {
    const kept = (await resultsIn(page)).map(({ id }) => id);
    return [...ids].filter((id) => !kept.includes(id));
  }

  return { act, visited, unkept };
}

// One unbroken run, reported in rounds: the runner slows down as a test's steps pile up.
test.describe
  .serial('random actions leave no error, no stale view and no finished game unrecorded', () => {
    const errors = [];
    const finished = new Set();
    let context = null;
    let player = null;

    test.beforeAll(async ({ browser }) => {
      context = await browser.newContext();
      context.on('weberror', (error) => errors.push(error.error().stack));
      player = await startPlayer(context);
    });

    test.afterAll(async () => {
      console.log(`${finished.size} games were finished.`);
      await context.close();
    });

    for (let done = 0; done < ACTIONS; done += ROUND) {
      test(`up to ${done + ROUND}`, async () => {
        // Without a finished game there would be nothing to find kept, so the first round goes on until there is one.
        test.slow(finished.size === 0);
        for (let action = 0; action < ROUND || finished.size === 0; action++) {
          const id = await player.act();
          if (id) finished.add(id);
        }
        expect(errors).toEqual([]);
        expect([...player.visited].sort()).toEqual(['#analyse', '#games', '#play', '#train']);
        await expect.poll(() => player.unkept(finished)).toEqual([]);
      });
    }
  });
