import { describe, expect, it } from 'vitest';
import { FormatError } from '../../src/formats/FormatError.ts';
import { loadLocale } from '../../src/i18n/locale.ts';
import { SharedBoard } from '../../src/lab/SharedBoard.ts';
import { MinesweeperModel } from '../../src/model/MinesweeperModel.ts';
import { BOARD_A, modelOf, pictureOf } from '../boards.ts';
import { labOn } from './labOn.ts';

const VIEWS = ['classic', 'garden', 'console'];

describe('the views', () => {
  it('all show a move that is made in any', async () => {
    const lab = await labOn(BOARD_A);
    lab.click('classic', 0, 1);
    lab.mark('garden', 0, 0);
    lab.type('open 2 2');
    expect(VIEWS.map(lab.picture)).toEqual(Array(3).fill('F1## #1## #### ####'));
  });

  it.each(VIEWS)('%s goes stale when detached, and catches up when attached', async (view) => {
    const lab = await labOn(BOARD_A);
    lab.toggle(view);
    lab.type('new 5x6 3');
    lab.type('flag 5 6');
    for (const each of VIEWS)
      expect(lab.picture(each)).toBe(each === view ? '#### #### #### ####' : pictureOf(lab.model));
    expect(lab.texts('.detached .notice')).toEqual(['Stale: it missed 2 announcements']);
    expect(lab.texts('.step').filter((step) => step.includes('syncWithModel'))).toHaveLength(2);

    lab.toggle(view);
    expect(lab.texts('.step code')).toEqual(['subscribe(listener)', 'syncWithModel()']);
    lab.choose(2);
    expect(lab.find('.caption').textContent).toContain('from the model alone');
    expect(lab.picture(view)).toBe(pictureOf(lab.model));
    expect(lab.find('.detached')).toBeNull();
    lab.type('flag 1 1');
    expect(lab.picture(view)).toMatch(/^F/);
  });

  it('still pass gestures on while detached', async () => {
    const lab = await labOn(BOARD_A);
    lab.toggle('garden');
    lab.click('garden', 0, 1);
    expect(lab.picture('garden')).toBe('#### #### #### ####');
    expect(lab.picture('classic')).toBe('#1## #### #### ####');
  });

  it('change only their words with the language', async () => {
    const lab = await labOn(BOARD_A);
    lab.toggle('garden');
    lab.click('classic', 0, 1);
    lab.choose(2);
    const calls = lab.texts('.step code');
    lab.windows.setLocale(await loadLocale('hu'));
    expect(lab.texts('.step code')).toEqual(calls);
    expect(lab.find('.step:has(:checked)').textContent).toContain('Vezérlő');
    expect(lab.find('.window.garden').matches('.detached')).toBe(true);
    expect(lab.picture('garden')).toBe('#### #### #### ####');
  });
});

it('a presenter’s clicker steps the trace, from the cell that was just clicked', async () => {
  const lab = await labOn(BOARD_A);
  lab.click('classic', 0, 1);
  lab.choose(1);
  const reached = ['PageDown', 'ArrowRight', 'PageUp'].map((key) => {
    lab.cell('classic', 0, 1).dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    return [...document.querySelectorAll('.step input')].findIndex(({ checked }) => checked) + 1;
  });
  expect(reached).toEqual([2, 3, 2]);
});

describe('the inspector', () => {
  const mines = () =>
    [...document.querySelectorAll('.inspector [data-look=mine]')].map(({ dataset }) => ({
      row: +dataset.row,
      column: +dataset.column,
    }));

  it('shows the mines from the moment they are laid, while the views do not', async () => {
    const lab = await labOn(BOARD_A);
    lab.type('new 9x9 30');
    expect(mines()).toEqual([]);
    expect(lab.find('.inspector .note').textContent).toContain('No mines yet');
    lab.click('classic', 4, 4);
    expect(mines()).toHaveLength(30);
    expect(mines()).toEqual(expect.arrayContaining(lab.model.layout.mines));
    expect(lab.picture('classic')).not.toContain('*');
  });

  it('follows the cell last played round its four states', async () => {
    const lab = await labOn(BOARD_A);
    const states = [lab.mark, lab.mark, lab.mark, lab.click].flatMap((gesture) => {
      gesture('classic', 1, 2);
      return lab.texts('.states .current');
    });
    expect(states).toEqual(['flagged', 'questioned', 'closed', 'opened']);
    expect(lab.texts('.cell code, .inspector dl + dl dd')).toEqual(['getCell(1, 2)', 'false', '3']);
  });

  it('selects a cell without playing it, and lets go of one that a new board lacks', async () => {
    const lab = await labOn('....... ......*');
    lab.click('inspector', 1, 6);
    expect(lab.texts('.cell code, .inspector dl + dl dd')).toEqual(['getCell(1, 6)', 'true', '0']);
    expect(lab.model.status).toBe('ready');
    lab.type('new 5x5');
    expect(lab.texts('.cell code')).toEqual(['getCell(0, 0)']);
  });
});

describe('a shared board', () => {
  function follow(link) {
    const model = new MinesweeperModel();
    new SharedBoard(model).follow(link);
    return model;
  }

  it('has the same mines and the same first move', () => {
    const model = modelOf(BOARD_A);
    const board = new SharedBoard(model);
    model.openCell(0, 1);
    model.openCell(1, 1);
    const copy = follow(board.link());
    expect(copy.layout).toEqual(model.layout);
    expect(pictureOf(copy)).toBe('#1## #### #### ####');
  });

  it('is dealt on the spot when no mines are laid yet', () => {
    const model = new MinesweeperModel();
    const board = new SharedBoard(model);
    model.nextCellMark(7, 7);
    const copy = follow(board.link());
    expect([new Set(copy.layout.mines), copy.moveCount]).toEqual([new Set(model.layout.mines), 1]);
    expect([model.getCell(7, 7).state, model.status]).toEqual(['flagged', expect.not.stringMatching('ready')]);
  });

  it('keeps its first move through a retry', () => {
    const model = modelOf(BOARD_A);
    const board = new SharedBoard(model);
    model.openCell(0, 1);
    model.loadLayout(model.layout);
    expect(pictureOf(follow(board.link()))).toBe('#1## #### #### ####');
  });

  it('does not begin with a move that lost', () => {
    const model = modelOf(BOARD_A);
    const board = new SharedBoard(model);
    model.openCell(0, 0);
    expect(follow(board.link()).status).toBe('ready');
  });

  it('leaves the game alone when the link is broken', () => {
    const model = modelOf(BOARD_A);
    model.openCell(0, 1);
    expect(() => new SharedBoard(model).follow('#mbf=0404')).toThrow(FormatError);
    expect(pictureOf(model)).toBe('#1## #### #### ####');
  });
});

it.each([
  ['hu', 'Vezérlő', 'zászló védi'],
  ['ru', 'Контроллер', 'защищает флажок'],
  ['ja', 'コントローラー', '旗に守られて'],
])('speaks %s', async (language, controller, reason) => {
  const lab = await labOn(BOARD_A, { language });
  lab.mark('classic', 0, 0);
  lab.click('classic', 0, 0);
  expect(lab.texts('.step')[1]).toBe(`${controller} onLeftClick(0, 0)`);
  expect(lab.find('.caption').textContent).toContain(reason);
});
