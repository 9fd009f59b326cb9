import { describe, expect, it } from 'vitest';
import { MinesweeperController } from '../../src/controller/MinesweeperController.ts';
import { parseCommand, parseSettings } from '../../src/controller/parseCommand.ts';
import { BOARD_A, layoutOf, modelOf, pictureOf } from '../boards.ts';

describe('the controller', () => {
  it('opens or chords on a left click, and does only one of them when asked for it', () => {
    const model = modelOf(BOARD_A);
    const controller = new MinesweeperController(model);
    controller.onChord(0, 1);
    expect(model.status).toBe('ready');
    controller.onLeftClick(0, 1);
    controller.onRightClick(0, 0);
    controller.onOpen(0, 1);
    expect(pictureOf(model)).toBe('F1## #### #### ####');
    controller.onLeftClick(0, 1);
    expect(pictureOf(model)).toBe('F12# 113# #### ####');
  });

  it('retries a given layout, and leaves it for the last settings chosen', () => {
    const model = modelOf(BOARD_A);
    const controller = new MinesweeperController(model);
    controller.startNewGame({ rowCount: 6, columnCount: 7, mineCount: 8 });
    model.loadLayout(layoutOf(BOARD_A));
    controller.retry();
    expect(model.layout).toEqual(layoutOf(BOARD_A));
    controller.startNewGame();
    expect(model).toMatchObject({ rowCount: 6, columnCount: 7, mineCount: 8, layout: undefined });
  });
});

describe('typed text', () => {
  it.each(['open 3 4', 'O 3,4', '  Open, 3 , 4 ', 'o3 4', 'ｏｐｅｎ　３　４', 'open\t3\t4\r'])('reads %j', (line) => {
    expect(parseCommand(line)).toEqual({ kind: 'open', row: 2, column: 3 });
  });

  it.each(['8, 8, 10', '8x8 10', '8×8/10', '８ｘ８　１０', '8Х8 10'])('reads the settings %j', (text) => {
    expect(parseSettings(text)).toEqual({ rowCount: 8, columnCount: 8, mineCount: 10 });
  });

  it.each([
    ['new', { kind: 'new' }],
    ['n 8 9', { kind: 'new', settings: { rowCount: 8, columnCount: 9 } }],
    ['NEW Expert', { kind: 'new', settings: { rowCount: 16, columnCount: 30, mineCount: 99 } }],
    ['new 8', { kind: 'needsSettings', name: 'new' }],
    ['new constructor', { kind: 'needsSettings', name: 'new' }],
    ['f 1', { kind: 'needsCell', name: 'flag' }],
    ['chord 1.5 2', { kind: 'needsCell', name: 'chord' }],
    ['r 3 4', { kind: 'needsNothing', name: 'retry' }],
    ['3 4', { kind: 'unknown', name: '' }],
    ['?', { kind: 'help' }],
    ['q', { kind: 'quit' }],
    [' ', { kind: 'blank' }],
  ])('understands %j', (line, command) => {
    expect(parseCommand(line)).toEqual(command);
  });
});
