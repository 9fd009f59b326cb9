import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MinesweeperController } from '../../src/controller/MinesweeperController.ts';
import { BOARD_A } from '../boards.ts';
import { labOn } from './labOn.ts';

describe('the trace', () => {
  it('lists the real calls, with their arguments, in the order they were made', async () => {
    const lab = await labOn(BOARD_A);
    lab.click('garden', 0, 1);
    const change = "{ kind: 'open', row: 0, column: 1, cells: Array(1) }";
    expect(lab.texts('.step')).toEqual([
      'Garden click',
      'Controller onLeftClick(0, 1)',
      'Model openCell(0, 1)',
      `Model announce(${change})`,
      `Classic syncWithModel(${change})`,
      `Garden syncWithModel(${change})`,
      `Console syncWithModel(${change})`,
    ]);
  });

  it('follows a typed line, and shows that the code counts from 0', async () => {
    const lab = await labOn(BOARD_A);
    lab.type('flag 1 4');
    expect(lab.texts('.step').slice(0, 3)).toEqual([
      "Console 'flag 1 4'",
      'Controller onRightClick(0, 3)',
      'Model nextCellMark(0, 3)',
    ]);
  });

  it('is stepped through, with each part lit in its turn', async () => {
    const lab = await labOn(BOARD_A);
    lab.click('classic', 0, 1);
    const lit = Array.from({ length: 8 }, () => {
      lab.find('.stepper button:last-child').click();
      return lab.texts('.parts .box.current')[0];
    });
    expect(lit).toEqual(['Classic', 'Controller', 'Model', 'Model', 'Classic', 'Garden', 'Console', 'Console']);
    lab.find('.stepper button').click();
    expect(lab.texts('.position')).toEqual(['6 / 7']);
    expect(lab.texts('.window.current h2')).toEqual(['Garden']);
  });

  it.each([
    [
      'a click',
      (lab) => lab.click('classic', 0, 1),
      ['controller.onLeftClick(', '.openCell(', '.announce(', 'listener(change)'],
    ],
    ['a right click', (lab) => lab.mark('garden', 0, 0), ['controller.onRightClick(', '.nextCellMark(', '.announce(']],
    ['a typed move', (lab) => lab.type('open 1 2'), ['actions.onOpen(', '.openCell(']],
    ['a typed new game', (lab) => lab.type('new 5x5 3'), ['startNewGame(', '.startGame(', '#start(']],
    ['New Game', (lab) => lab.find('.grid-panel [type=submit]').click(), ['controller.startNewGame(', '.startGame(']],
    ['Retry', (lab) => lab.find('.grid-panel > button:last-child').click(), ['actions.retry(', '.retry(', '#start(']],
  ])('shows the code of each step of %s as it stands in its file', async (_, gesture, passedOnAt) => {
    const lab = await labOn(BOARD_A);
    gesture(lab);
    for (let number = 1; number <= 7; number++) {
      lab.choose(number);
      const file = readFileSync(lab.find('.code .file').textContent, 'utf8').split('\n');
      const lines = [...document.querySelectorAll('.code .line')];
      expect(lines.length).toBeGreaterThan(2);
      expect(lines.map((line) => line.textContent.trim())).toEqual(
        lines.map((line) => file[line.dataset.number - 1].trim()),
      );
      if (passedOnAt[number - 1]) expect(lab.texts('.code mark')[0]).toContain(passedOnAt[number - 1]);
    }
    expect(lab.find('.code').textContent).toMatch(/ConsoleView\.ts.*syncWithModel\(/);
  });

  it('lists only the listener that ran, though two of them can mark a cell', async () => {
    const lab = await labOn(BOARD_A);
    lab.mark('classic', 0, 0);
    lab.choose(1);
    expect(lab.texts('.code .signature')).toEqual(['#onMark(event: Event): void {']);
    lab.find('.classic .ms-mark-switch input').click();
    lab.click('classic', 0, 0);
    lab.choose(1);
    expect(lab.texts('.code .signature')).toEqual(['#onClick(event: Event): void {']);
    expect(lab.texts('.code mark')).toEqual([expect.stringContaining('controller.onRightClick(')]);
  });

  it('is left alone by a board that comes from a link', async () => {
    const lab = await labOn(BOARD_A);
    lab.model.openCell(0, 1);
    expect(lab.texts('.step')).toEqual([]);
  });
});

describe('stepping through a trace', () => {
  const CLOSED = '#### #### #### ####';
  const OPENED = '#1## #### #### ####';
  const pictures = (lab) => ['classic', 'garden', 'console'].map(lab.picture);

  it('shows the model change first, and then each view at its own step', async () => {
    const lab = await labOn(BOARD_A);
    lab.click('garden', 0, 1);
    expect(pictures(lab)).toEqual([OPENED, OPENED, OPENED]);
    const shown = [1, 2, 3, 4, 5, 6, 7, 2].map((number) => {
      lab.choose(number);
      const waiting = lab.texts('.view .notice').filter(Boolean).length;
      return [...lab.texts('.states .current'), ...pictures(lab), waiting];
    });
    expect(shown).toEqual([
      ['closed', CLOSED, CLOSED, CLOSED, 0],
      ['closed', CLOSED, CLOSED, CLOSED, 0],
      ['opened', CLOSED, CLOSED, CLOSED, 3],
      ['opened', CLOSED, CLOSED, CLOSED, 3],
      ['opened', OPENED, CLOSED, CLOSED, 2],
      ['opened', OPENED, OPENED, CLOSED, 1],
      ['opened', OPENED, OPENED, OPENED, 0],
      ['closed', CLOSED, CLOSED, CLOSED, 0],
    ]);
  });

  it('goes back to a board of another size', async () => {
    const lab = await labOn(BOARD_A);
    lab.type('new 5x6 3');
    lab.choose(5);
    expect(pictures(lab)).toEqual([Array(5).fill('######').join(' '), CLOSED, CLOSED]);
  });

  it('returns to the present at the next gesture, or when a link changes the board', async () => {
    const lab = await labOn(BOARD_A);
    lab.click('classic', 0, 1);
    lab.choose(1);
    lab.mark('garden', 0, 0);
    expect(pictures(lab)).toEqual(Array(3).fill('F1## #### #### ####'));
    lab.choose(1);
    lab.model.openCell(1, 1);
    expect([...pictures(lab), lab.texts('.step')]).toEqual([...Array(3).fill('F1## #1## #### ####'), []]);
  });

  it('shows a view as stale until the step at which it catches up', async () => {
    const lab = await labOn(BOARD_A);
    lab.toggle('garden');
    lab.click('classic', 0, 1);
    lab.choose(6);
    expect(pictures(lab)).toEqual([OPENED, CLOSED, OPENED]);
    lab.toggle('garden');
    lab.choose(1);
    expect(pictures(lab)).toEqual([OPENED, CLOSED, OPENED]);
    lab.choose(2);
    expect(pictures(lab)).toEqual([OPENED, OPENED, OPENED]);
  });
});

describe('a refused move', () => {
  it.each([
    ['flag 1 1; open 1 1', 'openCell(0, 0)', 'A flag protects', "cell.state === 'flagged') return"],
    ['open 1 2; open 1 2', 'openCell(0, 1)', 'already open', "cell.state === 'opened'"],
    ['open 1 2; flag 1 2', 'nextCellMark(0, 1)', 'already open', "cell.state === 'opened'"],
    ['open 9 9', 'openCell(8, 8)', 'no such cell', '!cell'],
    ['open 1 1; open 1 2', 'openCell(0, 1)', 'game is over', 'hasEnded()'],
    ['chord 1 2', 'chord(0, 1)', 'Only an open number', "!== 'opened'"],
    ['open 1 2; chord 1 2', 'chord(0, 1)', 'do not match', 'length !== cell.counter'],
    ['open 1 2; flag 1 1; chord 1 2; chord 1 2', 'chord(0, 1)', 'Nothing is left', "around.includes('closed')"],
    ['new 5x5 99', 'startGame(5, 5, 99)', 'out of range', 'checkSettings('],
  ])('"%s" stops in the model, at the line that refused it', async (lines, call, reason, guard) => {
    const lab = await labOn(BOARD_A);
    for (const line of lines.split('; ')) lab.type(line);
    expect(lab.texts('.step').slice(2)).toEqual([`Model ${call} stopped`]);
    expect(lab.find('.caption').textContent).toContain(reason);
    expect(lab.texts('.code mark')).toEqual([expect.stringContaining(guard)]);
    expect(lab.find('.stop.taken')).not.toBeNull();
  });

  it('stops in the view when it is no command, and stays text', async () => {
    const lab = await labOn(BOARD_A);
    lab.type('<b>dig</b>');
    expect(lab.texts('.step')).toEqual(["Console '<b>dig</b>' stopped"]);
    expect(lab.find('.code').textContent).toContain('function parseCommand');
    expect(lab.find('.answer').textContent).toContain('Expected a command');
  });

  it('stops in a controller that gives no command', async () => {
    class Idle extends MinesweeperController {
      onLeftClick() {}
    }
    const lab = await labOn(BOARD_A, { Controller: Idle });
    lab.click('classic', 0, 1);
    expect(lab.texts('.step')).toEqual(['Classic click', 'Controller onLeftClick(0, 1) stopped']);
  });

  it('leaves no sign on the next trace', async () => {
    const lab = await labOn(BOARD_A);
    lab.type('new 1x1');
    lab.click('classic', 0, 1);
    expect(lab.texts('.step')).toHaveLength(7);
    expect(lab.find('.stop.taken, .refused')).toBeNull();
  });
});
