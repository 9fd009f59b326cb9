import { afterEach, describe, expect, it } from 'vitest';
import { parseCommand } from '../../src/controller/parseCommand.ts';
import hungarian from '../../src/i18n/hu/board.ts';
import { ConsoleView, MinesweeperController, MinesweeperModel, MinesweeperView } from '../../src/index.ts';
import { answerCommand } from '../../src/view/answerCommand.ts';
import { BOARD_A, modelOf, SIGNS } from '../boards.ts';
import { viewContract } from './contract.ts';

function attachButtons(model, options) {
  const parent = document.body.appendChild(document.createElement('div'));
  const view = new MinesweeperView(model, new MinesweeperController(model), parent, options);
  // Held on to, so that a disposed view which went on drawing would be caught.
  const root = parent.firstElementChild;
  const sign = ({ dataset }) => SIGNS[dataset.look] ?? dataset.look;
  return {
    view,
    parent,
    root,
    picture: () =>
      [...root.querySelectorAll('[role=row]')].map((row) => [...row.children].map(sign).join('')).join(' '),
    text: () => root.textContent,
    button: (row, column) => root.querySelector(`button[data-row="${row}"][data-column="${column}"]`),
  };
}

function attachConsole(model) {
  let last = '';
  const view = new ConsoleView(model, (text) => {
    last = text;
  });
  const rows = () =>
    last
      .split('\n')
      .slice(1)
      .filter((line) => /^ *\d/.test(line));
  return {
    view,
    text: () => last,
    picture: () =>
      rows()
        .map((line) => line.trim().split(/ +/).slice(1).join(''))
        .join(' '),
  };
}

const rightClick = (button) => button.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
const press = (key, more) =>
  document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, ...more }));
const type = (model, line) => answerCommand(parseCommand(line), { model, actions: new MinesweeperController(model) });

afterEach(() => document.body.replaceChildren());

viewContract('MinesweeperView', (model) => attachButtons(model));
viewContract('ConsoleView', (model) => attachConsole(model));

describe('two button views and a console view on one model', () => {
  it('agree, wherever the move is made, and none can open a flagged mine', () => {
    const model = modelOf(BOARD_A);
    const views = [attachButtons(model), attachButtons(model), attachConsole(model)];
    const pictures = () => views.map((view) => view.picture());
    views[0].button(0, 1).click();
    rightClick(views[1].button(0, 0));
    views[0].button(0, 0).click();
    type(model, 'open 1 1');
    expect(pictures()).toEqual(Array(3).fill('F1## #### #### ####'));
    type(model, 'chord 1 2');
    expect(pictures()).toEqual(Array(3).fill('F12# 113# #### ####'));
    expect(document.querySelector('[id]')).toBeNull();
  });

  it('point to the wrong flag behind a fatal chord', () => {
    const model = modelOf(BOARD_A);
    const views = [attachButtons(model), attachConsole(model)];
    for (const line of ['open 1 2', 'flag 1 3', 'chord 1 2']) type(model, line);
    for (const view of views)
      expect(view.text()).toContain('mine at row 1, column 1. The flag at row 1, column 3 was wrong.');
  });
});

describe('MinesweeperView', () => {
  function submit(root, values) {
    for (const [name, value] of Object.entries(values)) root.querySelector(`input[name=${name}]`).value = value;
    root.querySelector('[type=submit]').click();
  }

  it('names each cell, and gives nothing away', () => {
    const { button, root } = attachButtons(modelOf(BOARD_A));
    button(0, 1).click();
    expect([button(0, 1).textContent, button(0, 1).ariaLabel]).toEqual(['1', '1']);
    expect(button(0, 0).outerHTML.replace(/\d|tabindex="-?\d"/g, '')).toBe(
      button(1, 0).outerHTML.replace(/\d|tabindex="-?\d"/g, ''),
    );
    expect(root.dataset.status).toBe('playing');
  });

  it('touches only the cells that a move changed', () => {
    const model = modelOf(BOARD_A);
    const { button, root } = attachButtons(model);
    const observer = new MutationObserver(() => {});
    observer.observe(root.querySelector('[role=grid]'), { subtree: true, attributes: true, childList: true });
    model.openCell(0, 1);
    expect(new Set(observer.takeRecords().map(({ target }) => target))).toEqual(new Set([button(0, 1)]));
  });

  it('is one tab stop, moves by keys without wrapping, and tells of the edge', () => {
    const { button, root } = attachButtons(modelOf('*.. ...'));
    button(0, 0).focus();
    press('ArrowLeft');
    expect([document.activeElement, root.querySelector('[aria-live]').textContent]).toEqual([
      button(0, 0),
      'Left edge',
    ]);
    // Orca drops a message that is the same as the last.
    press('ArrowLeft');
    expect(root.querySelector('[aria-live]').textContent).toBe('Left edge\u00a0');
    for (const [key, row, column] of [
      ['End', 0, 2],
      ['PageDown', 1, 2],
      ['ArrowLeft', 1, 1],
      ['ArrowUp', 0, 1],
      ['Home', 0, 0],
    ]) {
      press(key);
      expect([...root.querySelectorAll('[tabindex="0"]')]).toEqual([button(row, column)]);
      expect(document.activeElement).toBe(button(row, column));
    }
  });

  it('marks with F, on a Russian layout too, but not with Control', () => {
    const { button, picture } = attachButtons(modelOf('*..'));
    button(0, 0).focus();
    press('F');
    press('f', { ctrlKey: true });
    expect(picture()).toBe('F##');
    press('а', { code: 'KeyF' });
    expect(picture()).toBe('?##');
  });

  it('keeps the focus through a new game of any size', () => {
    const model = modelOf(BOARD_A);
    const { button } = attachButtons(model);
    button(1, 1).focus();
    model.retry();
    expect(document.activeElement).toBe(button(1, 1));
    model.startGame(5, 5);
    expect(document.activeElement).toBe(button(1, 1));
  });

  it('starts the game in its spinboxes, with the default density for blank mines', () => {
    const model = new MinesweeperModel();
    const { root, view, text } = attachButtons(model);
    submit(root, { rows: 8, columns: 16, mines: '' });
    expect(view.getGameSettings()).toEqual({ rowCount: 8, columnCount: 16, mineCount: 20 });
    expect(text()).toContain('Mines left: 20');
  });

  it.each([
    [{ rows: '' }, 'rows must be a whole number from 5 to 100'],
    [{ columns: 7.5 }, 'columns must be a whole number from 5 to 100'],
    [{ rows: 5, columns: 5, mines: 0 }, 'mines must be a whole number from 1 to 24'],
  ])('refuses %j, and the game goes on', (values, message) => {
    const { root, button, picture } = attachButtons(modelOf(BOARD_A));
    button(0, 1).click();
    submit(root, values);
    expect(root.querySelector('[role=alert]').textContent).toContain(message);
    expect(document.activeElement.name).toBe(Object.keys(values).at(-1));
    expect(picture()).toBe('#1## #### #### ####');
  });

  it('speaks the wording it is given', () => {
    const { button } = attachButtons(modelOf('*.'), { wording: hungarian.board });
    expect(button(0, 1).ariaLabel).toBe('fedett');
  });

  it('leaves nothing behind when disposed', () => {
    const model = modelOf(BOARD_A);
    const { view, parent, button } = attachButtons(model);
    view.dispose();
    button(0, 1).click();
    expect([parent.childElementCount, model.status]).toEqual([0, 'ready']);
  });
});

describe('the console', () => {
  it('numbers its rows and columns', () => {
    const model = modelOf('*......... ..........');
    model.openCell(1, 0);
    expect(attachConsole(model).text().split('\n')).toEqual([
      '    1  2  3  4  5  6  7  8  9 10',
      '1   #  #  #  #  #  #  #  #  #  #',
      '2   1  #  #  #  #  #  #  #  #  #',
      'Mines left: 1   Moves: 1',
      '',
    ]);
  });

  it.each([
    ['open 5 1', 'a row from 1 to 4 and a column from 1 to 4'],
    ['open 1 1', 'has a flag'],
    ['flag 1 2', 'already open'],
    ['chord 3 3', 'A chord needs'],
    ['new 5 5 0', 'mines must be a whole number from 1 to 24'],
    ['dig 1 1', 'Expected a command'],
    ['open 1', 'as in "open 3 4"'],
  ])('answers %j with a sentence, and changes nothing', (line, answer) => {
    const model = modelOf(BOARD_A);
    expect([type(model, 'open 1 2'), type(model, 'flag 1 1')]).toEqual([undefined, undefined]);
    expect(type(model, line)).toContain(answer);
    expect(attachConsole(model).picture()).toBe('F1## #### #### ####');
  });
});
