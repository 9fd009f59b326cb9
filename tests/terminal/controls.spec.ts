import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadLocale } from '../../src/i18n/locale.ts';
import { FileStore, openSession } from '../../src/library/session.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { dataFolder } from '../../src/terminal/cli/keptGames.ts';
import { addFeatures } from '../../src/terminal/play/keys.ts';
import { followNews } from '../../src/terminal/play/news.ts';
import { decoder } from '../../src/terminal/screen/input.ts';
import { ScreenControls } from '../../src/terminal/screen/ScreenControls.ts';
import { ScreenView } from '../../src/terminal/screen/ScreenView.ts';
import { BOARD_A, layoutOf, pictureOf } from '../boards.ts';
import { newFile, newFolder } from './command.ts';
import { boardIn, FakeDisplay } from './FakeDisplay.ts';

const [UP, DOWN, RIGHT, HOME, PAGE_UP, ESC] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[H', '\x1b[5~', '\x1b\x1b[I'];
const [LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON] = [0, 1, 2];
const ONE_CLICK = { rowCount: 5, columnCount: 5, mineCount: 24 };

let home = '';
beforeEach(() => {
  home = newFolder();
  vi.stubEnv('MINESWEEPER_HOME', home);
});
afterEach(() => vi.unstubAllEnvs());

/** The full-screen game, but for the terminal. */
async function start({ layout, settings, seed } = {}, language = 'en') {
  const wording = await loadLocale(language);
  let now = 0;
  const session = await openSession({ store: new FileStore(dataFolder()), seed, now: () => now });
  onTestFinished(session.close);
  if (layout) session.playLayout(layout);
  else if (settings || seed !== undefined) session.actions.startNewGame(settings);
  const display = new FakeDisplay();
  const view = new ScreenView(session, display, wording);
  const controls = addFeatures(new ScreenControls(session, view, wording), session);
  const news = [];
  followNews(session, wording, (sentence) => news.push(sentence));
  const type = async (text) => {
    const inputs = [];
    decoder((some) => inputs.push(...some))(text);
    for (const input of inputs) if (!(await controls.handle(input))) return 'quit';
  };
  const mouse = (button, action, row, column) => {
    const places = Array.from({ length: 80 * 24 }, (_, index) => [index % 80, Math.floor(index / 80)]);
    const [x, y] = places.find(
      (place) => view.cellAt(...place)?.row === row && view.cellAt(...place)?.column === column,
    ) ?? [0, 0];
    return type(`\x1b[<${button};${x + 1};${y + 1}${action === 'up' ? 'm' : 'M'}`);
  };
  function isRunning() {
    const before = session.getState().elapsed;
    now += 1000;
    session.setOptions({});
    return session.getState().elapsed > before;
  }
  const notices = () => session.settled().then(() => news.splice(0).join('\n'));
  return { ...session, wording, display, type, mouse, isRunning, notices };
}

/** Board A with its 1 open, its mine flagged, and the cursor on the 1. */
async function startOnBoardA() {
  const game = await start({ layout: layoutOf(BOARD_A) });
  await game.type(`${HOME}${PAGE_UP}f${RIGHT} `);
  expect(pictureOf(game.model)).toBe('F1## #### #### ####');
  return game;
}
const CHORDED = 'F12# 113# #### ####';

describe('the keys', () => {
  it('chord a number', async () => {
    const { type, display } = await startOnBoardA();
    await type('\r');
    expect(boardIn(display.text)).toBe(CHORDED);
  });

  it.each(['n', 'r', '\x1bOQ'])('let U undo %j, however often it is pressed', async (key) => {
    const { type, model, isRunning, notices } = await startOnBoardA();
    await type(key + key);
    expect(model.status).toBe('ready');
    expect(await notices()).toContain('U brings back');
    await type('u');
    expect(pictureOf(model)).toBe('F1## #### #### ####');
    expect(isRunning()).toBe(true);
  });

  it.each(['p', '?', 'l', 'b'])('conceal the board and stop the clock for %s, until Esc', async (key) => {
    const { type, display, isRunning } = await startOnBoardA();
    await type(key);
    expect([display.text.includes('[1]'), isRunning()]).toEqual([false, false]);
    await type(ESC);
    expect([boardIn(display.text), isRunning()]).toEqual(['F1## #### #### ####', true]);
  });

  it.each(['en', 'hu', 'ru', 'ja'])('show the whole help in 80×24, and scroll it in 10×5: %s', async (language) => {
    const { type, display, wording } = await start({}, language);
    const { basicKeys, keyHelp, helpNotes } = wording.terminal;
    await type('?');
    for (const text of [...Object.entries(basicKeys).flat(), ...Object.values(keyHelp), ...helpNotes])
      expect(display.text).toContain(text);
    for (const key of [...'FJHMWVPDKSRLGUCBQ', 'N, F2', '\\?, F1'])
      expect(display.text).toMatch(new RegExp(`\\s${key} {2,}\\S`));
    for (const name of ['jump', 'hint', 'odds', 'watchSolver', 'noGuess', 'previous', 'unfinished', 'records'])
      expect(display.text).toContain(wording.commands[name].replace('…', ''));
    expect(display.text.split('\n').filter((line) => /\bF {2}.* N, F2 /.test(line))).toHaveLength(1);
    display.resize(10, 5);
    await type('\x1b[F');
    expect(display.text).toMatch(/\bX\s/);
  });

  it('jump to the next unfinished number at J, and say when there is none or no other', async () => {
    const { type, display, actions } = await start({ layout: layoutOf('.*...**.') });
    await type('j');
    expect(display.text).toContain('No number is unfinished.');
    actions.onOpen(0, 3);
    await type('j');
    expect(display.text).toMatch(/# \[1\] \. {2}1/);
    await type('j');
    expect(display.text).toMatch(/1 {2}\. \[1\] #/);
    actions.onRightClick(0, 1);
    await type('j');
    expect(display.text).toContain('This is the only unfinished number.');
  });

  it('quit at Q, but not in a field', async () => {
    const { type } = await start();
    expect([await type('l5q'), await type(`${ESC}q`)]).toEqual([undefined, 'quit']);
  });
});

describe('the mouse', () => {
  it.each([
    ['left', [LEFT_BUTTON], [LEFT_BUTTON]],
    ['middle', [MIDDLE_BUTTON], [MIDDLE_BUTTON]],
    ['both', [RIGHT_BUTTON, LEFT_BUTTON], [RIGHT_BUTTON, LEFT_BUTTON]],
  ])('chords with %s', async (_, downs, ups) => {
    const { mouse, display } = await startOnBoardA();
    for (const button of downs) await mouse(button, 'down', 0, 1);
    expect(boardIn(display.text)).toBe('F1_# ___# #### ####');
    for (const button of ups) await mouse(button, 'up', 0, 1);
    expect(boardIn(display.text)).toBe(CHORDED);
  });

  it('flags as the right button goes down, and opens nothing when released off the board', async () => {
    const { mouse, display } = await startOnBoardA();
    await mouse(RIGHT_BUTTON, 'down', 3, 3);
    expect(boardIn(display.text)).toBe('F1## #### #### ###F');
    await mouse(RIGHT_BUTTON, 'up', 3, 3);
    await mouse(LEFT_BUTTON, 'down', 3, 0);
    await mouse(LEFT_BUTTON, 'up', -1, -1);
    expect(boardIn(display.text)).toBe('F1## #### #### ###F');
  });
});

describe('the level menu', () => {
  it('starts a level, by key or by click', async () => {
    const { type, model, display } = await start();
    await type(`l${DOWN}\r`);
    expect(model.settings).toEqual(LEVELS.intermediate);
    await type('l');
    await type(`\x1b[<0;20;${display.text.split('\n').findIndex((line) => line.includes('Expert')) + 1}M`);
    expect([model.settings, model.status]).toEqual([LEVELS.expert, 'ready']);
  });

  it('refuses bad settings whole, and takes them once they are mended', async () => {
    const { type, model, display } = await startOnBoardA();
    await type('l８×８/640\r');
    expect(display.text).toMatch(/mines must be a whole number from 1\s+to 63/);
    expect(pictureOf(model)).toBe('F1## #### #### ####');
    await type('\x7f\x7f\r');
    expect(model.settings).toEqual({ rowCount: 8, columnCount: 8, mineCount: 6 });
  });

  it('is remembered', async () => {
    const first = await start();
    await first.type(`l${DOWN.repeat(4)}\r${UP}${UP}\r`);
    await first.close();
    const { model, getState } = await start();
    expect([model.settings, getState().options.questionMarks]).toEqual([LEVELS.expert, false]);
  });
});

describe('a session', () => {
  it('reads the first version of its preferences', async () => {
    copyFileSync('tests/storage/fixtures/preferences-1.json', `${home}/preferences.json`);
    const { model, getState } = await start();
    expect(model.settings).toEqual({ rowCount: 12, columnCount: 20, mineCount: 40 });
    expect(getState().options.questionMarks).toBe(false);
  });

  it('sets aside preferences that cannot be played', async () => {
    const settings = { ...ONE_CLICK, mineCount: 25 };
    writeFileSync(`${home}/preferences.json`, JSON.stringify({ version: 1, settings, questionMarks: true }));
    const { model, notices } = await start();
    expect(model.settings).toEqual(LEVELS.beginner);
    expect(await notices()).toContain('(preferences) was damaged');
    expect(readdirSync(`${home}/damaged`)).toHaveLength(1);
  });

  it('ranks a game dealt at random, but none with a seed or a given board', async () => {
    for (const chosen of [{ settings: ONE_CLICK }, { settings: ONE_CLICK, seed: 0 }]) {
      const { type, notices } = await start(chosen);
      await type(' ');
      expect(await notices()).toContain(chosen.seed === 0 ? 'A practice game sets no record.' : '0.00 s');
      await type('n ');
      await notices();
    }
    const { type, notices, history } = await start({ layout: layoutOf('*.') });
    await type(' ');
    await notices();
    const results = (await history()).recent.toReversed();
    expect(results.map(({ ranked }) => ranked)).toEqual([true, true, false, false, false]);
  });

  it('keeps the saved game, still ranked, when another is asked for', async () => {
    const first = await start({ settings: { rowCount: 30, columnCount: 30, mineCount: 400 } });
    await first.type(' ');
    const { type, model, getState } = await start({ seed: 1 });
    await type('u');
    expect([pictureOf(model), getState().ranked]).toEqual([pictureOf(first.model), true]);
  });

  it('warns once of a folder that cannot be written, and plays on', async () => {
    const folder = newFile('not-a-folder', '');
    vi.stubEnv('MINESWEEPER_HOME', folder);
    const { type, notices, display } = await start({ settings: ONE_CLICK });
    expect(await notices()).toBe(`Nothing can be saved in ${folder}. You can still play.`);
    await type(' ');
    expect(display.text).toContain('You won');
    expect(await notices()).not.toContain('saved');
  });
});
