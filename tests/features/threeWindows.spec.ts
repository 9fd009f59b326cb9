// Three sessions share a store, and a fourth has its own. RUNS in the environment makes a longer search.

import { expect, it, vi } from 'vitest';
import { Replay } from '../../src/history/Replay.ts';
import { MemoryStore, openSession } from '../../src/library/session.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { layoutOf } from '../boards.ts';
import { eventsOf, evfOf } from '../formats/replayFiles.ts';
import { realCells } from '../session/rig.ts';
import { allKeptBy, exportOf, windowOn } from './sharedStore.ts';

const RUNS = Number(process.env.RUNS ?? 60);
const STEPS = 150;
const SETTINGS = { rowCount: 6, columnCount: 6, mineCount: 9 };

/** Four lost games from another program, on a board of their own. */
const REPLAYS = [1, 2, 3, 4].map((column) => {
  const moves = [column, 0].map((opened, time) => ({ kind: 'open', row: 0, column: opened, time }));
  const bytes = evfOf(layoutOf('*.... .*.*.'), eventsOf({ moves }));
  return { name: `${column}.evf`, open: async () => new Blob([bytes]) };
});

const namesOf = (cells) => cells.map(({ row, column }) => `${row}${column}`);
const minesOf = (model) => namesOf(realCells(model).filter(({ mined }) => mined)).join();
/** No flag is ever taken off here, so a game that has gone on has all the touched cells of its past. */
const touchedOf = (model) => namesOf(realCells(model).filter(({ state }) => state !== 'closed'));

function endOf(game) {
  const replay = new Replay(game);
  replay.seek(Infinity);
  return { mines: minesOf(replay.model), origin: game.origin.kind, touched: touchedOf(replay.model) };
}

async function play(seed) {
  const random = seededRandom(seed);
  // Ids are made of these, and decide between equal copies.
  vi.spyOn(Math, 'random').mockImplementation(seededRandom(seed + 1e6));
  vi.spyOn(Date, 'now').mockReturnValue(0);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const [shared, elsewhere] = [new MemoryStore(), new MemoryStore()];
  const backups = [];
  const imports = [];
  let clock = 0;
  /** How far the calendar's clock is wrong. */
  let drift = 1e9;
  /** What the players know. Dealt boards never repeat, so their mines name them. */
  const truth = {
    saved: [],
    exposed: new Set(),
    helped: new Set(),
    seenBy: new Map(),
    endedFairly: new Set(),
    restarted: new Set(),
    imported: 0,
  };

  async function openWindow(store) {
    const way = windowOn(store, () => Math.floor(random() * 4));
    const options = { settings: SETTINGS, questionMarks: false };
    const session = await openSession({ store: way, random, now: () => clock, today: () => clock + drift, options });
    const window = { ...session, way, store, hasOwnMove: false };
    const note = () =>
      truth.seenBy.set(minesOf(session.model), new Set(truth.seenBy.get(minesOf(session.model))).add(window));
    session.model.subscribe(({ kind }) => {
      if (kind === 'start') window.hasOwnMove = false;
      note();
    });
    note();
    return window;
  }

  /** Once a window has finished its work and reports no trouble, what its player did is promised to be kept. */
  async function promise(window) {
    const { model, getState, hasOwnMove, store } = window;
    const shown = { mines: minesOf(model), origin: getState().origin.kind, touched: touchedOf(model) };
    const isExposed = window.hasHelp === shown.mines || (hasOwnMove && (model.hasEnded() || shown.origin === 'retry'));
    await window.settled();
    if (store !== shared || getState().faults.some(({ fault }) => fault !== 'damaged')) return;
    if (hasOwnMove) truth.saved.push(shown);
    if (isExposed) truth.exposed.add(shown.mines);
  }

  function move(window, action, isWanted) {
    const { model, actions, getState } = window;
    const cell = pick(realCells(model).filter((each) => each.state === 'closed' && isWanted(each)));
    if (!cell || model.hasEnded() || getState().paused || (action === 'onRightClick' && model.status === 'ready'))
      return;
    const mines = minesOf(model);
    if (getState().origin.kind !== 'dealt') truth.helped.add(mines);
    actions[action](cell.row, cell.column);
    window.hasOwnMove = true;
    if (model.hasEnded() && !(window.store === shared && truth.exposed.has(mines)))
      truth.endedFairly.add(minesOf(model));
  }

  const windows = [];
  for (const store of [shared, shared, shared, elsewhere]) windows.push(await openWindow(store));
  const reopen = async (window) => windows.splice(windows.indexOf(window), 1, await openWindow(window.store));
  const ACTIONS = [
    [50, (window) => move(window, 'onOpen', ({ mined }) => !mined)],
    [6, (window) => move(window, 'onRightClick', ({ mined }) => mined)],
    [2, (window) => move(window, 'onOpen', ({ mined }) => mined)],
    [
      4,
      ({ actions, model, getState }) => {
        const { origin, elapsed } = getState();
        const isRestart = model.status === 'playing' && origin.kind === 'dealt' && elapsed < 10_000;
        if (isRestart && model.moveCount < 10) truth.restarted.add(minesOf(model));
        actions.startNewGame();
      },
    ],
    [1, async ({ unfinishedGames, giveUp }) => giveUp(pick(await unfinishedGames())?.id).catch(() => {})],
    [
      2,
      async ({ openProgress, store }) => {
        const viewer = await openProgress();
        viewer.close();
        // Not awaited, so that it runs beside whatever comes next, another import too.
        const summary = viewer.importGames(REPLAYS, { source: pick(['here', 'there']), theirs: random() < 0.5 });
        imports.push(
          summary.then(({ stopped }) => (truth.imported ||= store === shared && !stopped ? REPLAYS.length : 0)),
        );
      },
    ],
    [
      2,
      async () => {
        const key = pick(await shared.keys('result/'));
        if (key) await shared.set(key, '');
      },
    ],
    [2, () => (drift += pick([-3_600_000, 3_600_000]))],
    [1, ({ actions }) => actions.retry()],
    [
      1,
      ({ playLayout }) =>
        playLayout(
          { ...SETTINGS, mines: [0, 2, 4].map((column) => ({ row: pick([0, 1]), column })) },
          { row: 5, column: 5 },
        ),
    ],
    [2, ({ goBack }) => goBack()],
    [5, async ({ unfinishedGames, resume }) => resume(pick(await unfinishedGames())?.id).catch(() => {})],
    [1, ({ setPaused }) => setPaused(random() < 0.3)],
    [2, ({ setHidden }) => setHidden(random() < 0.5)],
    [
      1,
      (window) => {
        if (window.model.status !== 'playing') return;
        window.shareGame();
        window.hasHelp = minesOf(window.model);
        truth.helped.add(window.hasHelp);
      },
    ],
    [2, async (window) => backups.push(await exportOf(window))],
    [3, ({ importBackup }) => backups.length > 0 && importBackup(pick(backups))],
    [2, ({ way }) => Object.assign(way, { isFull: random() < 0.5 })],
    [2, ({ way }) => Object.assign(way, { isDeaf: random() < 0.7 })],
    [2, (window) => window.close().then(() => reopen(window))],
    [
      2,
      (window) => {
        window.way.kill();
        return window.close().then(() => reopen(window));
      },
    ],
  ];
  const weighted = ACTIONS.flatMap(([weight, action]) => Array(weight).fill(action));

  let window = windows[0];
  for (let step = 0; step < STEPS; step++) {
    clock += 1 + Math.floor(random() * 900);
    if (random() < 0.25 || !windows.includes(window)) window = pick(windows);
    await pick(weighted)(window);
    for (let turn = Math.floor(random() * 20); turn > 0; turn--) await undefined;
    if (random() < 0.6 && windows.includes(window)) await promise(window);
  }
  await Promise.all(imports);
  for (const each of windows) {
    each.way.isFull = false;
    await each.close();
    await promise(each);
  }
  const last = await openSession({ store: shared });
  const kept = await allKeptBy(last);
  await last.close();
  const faults = last.getState().faults.filter(({ fault }) => fault !== 'damaged');
  const games = kept.games.filter(({ result }) => !result.imported);
  return {
    truth,
    games,
    imported: kept.games.filter((game) => !games.includes(game)),
    unfinished: kept.unfinished,
    faults,
  };
}

it(
  'no game or move is lost, counted twice or wrongly ranked, whatever three windows do',
  async () => {
    const seen = { saved: 0, ranked: 0, demoted: 0, parted: 0, imported: 0, reordered: 0 };
    for (let seed = 1; seed <= RUNS; seed++) {
      const { truth, games, imported, unfinished, faults } = await play(seed);
      const all = [...games.map(({ replay }) => replay), ...unfinished];
      const ends = all.map(endOf);
      const holds = (end, { mines, origin, touched }) =>
        end.mines === mines && end.origin === origin && touched.every((cell) => end.touched.includes(cell));
      const twice = (names) => names.filter((name, index) => names.indexOf(name) !== index);
      const ranked = games.filter(({ result }) => result.ranked).map(({ replay }) => endOf(replay).mines);
      const givenUp = games.filter(({ result }) => result.gaveUp).map(({ replay }) => endOf(replay).mines);
      const demoted = games.filter(({ result, replay }) => !result.ranked && replay.origin.kind === 'dealt');
      const isBlameless = (mines) =>
        truth.seenBy.get(mines).size === 1 && !truth.helped.has(mines) && !givenUp.includes(mines);
      const found = {
        faults,
        lost: truth.saved.filter(
          (shown) => !truth.restarted.has(shown.mines) && !ends.some((end) => holds(end, shown)),
        ),
        importedTwice: twice(imported.map(({ replay }) => replay.moves[0].column)),
        notImported: REPLAYS.slice(imported.length, truth.imported),
        keptTwice: twice(all.map(({ id, moves }) => id + moves.map(({ kind, row, column }) => kind + row + column))),
        rankedTwice: twice(ranked),
        falselyRanked: ranked.filter((mines) => !truth.endedFairly.has(mines) && !givenUp.includes(mines)),
        stillRanked: unfinished
          .filter((game) => game.ranked && truth.exposed.has(endOf(game).mines))
          .map(({ id }) => id),
        falselyPractice: demoted.map(({ replay }) => endOf(replay).mines).filter(isBlameless),
      };
      expect(
        Object.entries(found).filter(([, cases]) => cases.length > 0),
        `seed ${seed}`,
      ).toEqual([]);
      seen.saved += truth.saved.length;
      seen.ranked += ranked.length;
      seen.demoted += demoted.length;
      seen.imported += imported.length;
      seen.reordered += games.filter(({ result }) => result.order).length;
      seen.parted += twice(all.map(({ id }) => id)).length;
    }
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(10);
  },
  1000 * RUNS,
);
