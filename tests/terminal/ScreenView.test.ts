import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadLocale } from '../../src/i18n/locale.ts';
import { MinesweeperModel } from '../../src/model/MinesweeperModel.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { ScreenView } from '../../src/terminal/screen/ScreenView.ts';
import { BOARD_A, modelOf } from '../boards.ts';
import { viewContract } from '../view/contract.ts';
import { boardIn, FakeDisplay } from './FakeDisplay.ts';

const english = await loadLocale('en');
const japanese = await loadLocale('ja');
const STILL = { getState: () => ({ elapsed: 61_000, ranked: true, kind: 'ordinary' }), subscribe: () => () => {} };

function attach(model, display = new FakeDisplay(), wording = english) {
  return { view: new ScreenView({ ...STILL, model }, display, wording), display, model };
}

function modelSized(...settings) {
  const model = new MinesweeperModel({ random: seededRandom(1) });
  model.startGame(...settings);
  return model;
}

viewContract('ScreenView', (_model, _actions, session) => {
  const display = new FakeDisplay();
  const view = new ScreenView(session, display, english);
  return { view, picture: () => boardIn(display.text).replace('@', '*'), text: () => display.text };
});

describe('ScreenView', () => {
  it.each(['en', 'hu', 'ru', 'ja'])('fits Expert and four lines of message into 80×24: %s', async (language) => {
    const wording = await loadLocale(language);
    const { view, display } = attach(modelSized(16, 30, 99), new FakeDisplay(80, 24), wording);
    view.say('one', 'two', 'three', 'four');
    expect(boardIn(display.text)).toBe(Array(16).fill('#'.repeat(30)).join(' '));
    for (const part of [
      wording.commands.expert,
      ': 99',
      '01:01',
      'one',
      'four',
      Object.entries(wording.terminal.keys.playing).at(-1).join(' '),
    ]) {
      expect(display.text).toContain(part);
    }
  });

  it('writes only what has changed', () => {
    const { view, display, model } = attach(modelSized(16, 30, 99));
    display.written = '';
    view.syncWithModel();
    expect(display.written).toBe('');
    model.nextCellMark(0, 0);
    expect(stripVTControlCharacters(display.written), 'the counter’s last digit, and the cell').toBe('8 F');
  });

  it('shows every look by its sign, and writes no colour where there is none', () => {
    const { display, model } = attach(modelOf('**... *.... .....'), new FakeDisplay(80, 24, 1));
    for (const [row, column] of [
      [1, 0],
      [2, 0],
      [2, 1],
      [2, 1],
    ])
      model.nextCellMark(row, column);
    model.openCell(1, 1);
    model.openCell(0, 0);
    expect(boardIn(display.text)).toBe('@*### F3### X?###');
    expect(new Set(display.written.match(/\[[\d;]*m/g))).toEqual(new Set(['[0m', '[0;1m', '[0;2m']));
  });

  it('uses only the 16 basic colours on a terminal that has no more', () => {
    const { display } = attach(modelOf(BOARD_A), new FakeDisplay(80, 24, 4));
    expect(display.written).toContain('[0;90;47m');
    expect(display.written).not.toContain(';5;');
  });

  it('scrolls with the cursor, and shows where the board goes on', () => {
    const { view, display } = attach(modelSized(100, 100, 1));
    const signs = () =>
      [
        ...new Set(
          display.text
            .split('\n')
            .slice(1, -1)
            .join('')
            .match(/[<>^v]/g),
        ),
      ]
        .sort()
        .join('');
    expect(signs()).toBe('<>^v');
    view.moveCursor({ row: -5, column: -5 });
    expect(signs()).toBe('>v');
    view.moveCursor({ row: 500, column: 500 });
    expect(signs()).toBe('<^');
    expect(display.text).toMatch(/^100<[ #]+\[#\]$/m);
  });

  it('keeps a message and marks until the game changes, and keeps text as text', () => {
    const { view, display, model } = attach(modelOf(BOARD_A));
    view.say('Look\x1b[2J here');
    view.showPressed([{ row: 0, column: 1, sign: '_' }]);
    view.moveCursor({ row: 0, column: 0 });
    expect(display.text).toContain('Look\ufffd[2J here');
    expect(boardIn(display.text)).toBe('#_## #### #### ####');
    model.nextCellMark(3, 3);
    expect(display.text).not.toContain('Look');
    expect(boardIn(display.text)).toBe('#### #### #### ###F');
  });

  it('at any size keeps the cursor in sight, under the right cell, and leaves nothing of earlier pictures', () => {
    const size = fc.tuple(fc.integer({ min: 10, max: 100 }), fc.integer({ min: 5, max: 40 }));
    const step = fc.record({ row: fc.nat(39), column: fc.nat(49), size: fc.option(size, { freq: 2 }) });
    const check = (steps) => {
      const { view, display, model } = attach(modelSized(40, 50, 400), new FakeDisplay(), japanese);
      for (const { row, column, size } of steps) {
        if (size) display.resize(...size);
        view.moveCursor({ row, column });
        model.openCell(row, column);
        const lines = display.text.split('\n');
        const y = lines.findIndex((line) => /\[.\]/.test(line));
        expect(view.cellAt(lines[y].indexOf('[') + 1, y)).toEqual({ row, column });
      }
      expect(display.text).toBe(display.drawnAfresh());
    };
    fc.assert(fc.property(fc.array(step, { maxLength: 8 }), check), { seed: 5, numRuns: 60 });
  });
});
