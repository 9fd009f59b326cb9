import { describe, expect, it } from 'vitest';
import { BOARD_A, layoutOf, modelOf, openSafeCells } from '../boards.ts';

/**
 * What every view must do. `attach(model)` makes a view of the model and returns:
 * - `view`;
 * - `picture()`: the board as the view shows it, in rows such as `#1. F1.` (the signs are in boards.ts);
 * - `text()`: all the words on show.
 */
export function viewContract(name, attach) {
  describe(`${name} keeps the view contract`, () => {
    it('draws the board as soon as it is made', () => {
      const { picture } = attach(modelOf('*.. ...'));
      expect(picture(), 'a view draws itself in its constructor').toBe('### ###');
    });

    it('follows opens, floods and marks', () => {
      const model = modelOf('*...* ..... ....*');
      const { picture } = attach(model);
      model.openCell(0, 1);
      expect(picture(), 'a view subscribes to the model, and redraws when told').toBe('#1### ##### #####');
      model.nextCellMark(0, 0);
      model.nextCellMark(0, 4);
      model.nextCellMark(0, 4);
      expect(picture(), 'flags and question marks must differ').toBe('F1##? ##### #####');
      model.openCell(2, 0);
      expect(picture(), 'one move can change many cells').toBe('F1.1? 11.2# ...1#');
    });

    it('attaches late, to a game in progress', () => {
      const model = modelOf(BOARD_A);
      model.openCell(0, 1);
      model.nextCellMark(0, 0);
      expect(attach(model).picture(), 'a view draws from the model, not from what it has heard').toBe(
        'F1## #### #### ####',
      );
    });

    it('attaches late, to a game that is over', () => {
      const model = modelOf('*.. ..*');
      model.openCell(0, 0);
      const { picture, text } = attach(model);
      expect(picture(), 'getCellLook tells of the mines after a loss').toBe('*## ##*');
      expect(text()).toContain('You lost');
    });

    it('follows a new game of another size', () => {
      const model = modelOf(BOARD_A);
      const { picture } = attach(model);
      model.openCell(0, 1);
      model.startGame(5, 6, 3);
      expect(picture(), 'the size can change at every start').toBe('###### ###### ###### ###### ######');
      model.loadLayout(layoutOf('*.'));
      expect(picture(), 'a board can shrink too').toBe('##');
    });

    it('shows a win, with every digit and every mine flagged', () => {
      const model = modelOf('*.. ... ...');
      const { picture, text } = attach(model);
      expect(text()).not.toContain('You won');
      openSafeCells(model);
      expect(picture()).toBe('F1. 11. ...');
      expect(text(), "model.status is 'won'").toContain('You won');
    });

    it('shows a loss, with the mines and the wrong flags', () => {
      const model = modelOf('*.* ..*');
      const { picture, text } = attach(model);
      model.nextCellMark(0, 1);
      model.nextCellMark(1, 2);
      model.openCell(0, 0);
      expect(picture(), 'getCellLook tells of the mines after a loss').toBe('*X* ##F');
      expect(text(), "model.status is 'lost'").toContain('You lost');
    });

    it('shows the mine that was hit as a mine, whatever lies beside it', () => {
      const model = modelOf('**. ...');
      const { picture } = attach(model);
      model.openCell(0, 0);
      expect(picture(), "that cell is open and has a counter too: show a digit only when the look is 'opened'").toBe(
        '**# ###',
      );
    });

    it('forgets the ending when the next game starts', () => {
      const model = modelOf('*.. ...');
      const { picture, text } = attach(model);
      model.openCell(0, 0);
      model.retry();
      expect(picture()).toBe('### ###');
      expect(text(), 'the message belongs to the old game').not.toContain('You lost');
    });

    it('draws the same again when asked, and changes nothing', () => {
      const model = modelOf(BOARD_A);
      const { view, picture } = attach(model);
      model.openCell(0, 1);
      view.syncWithModel();
      expect(picture(), 'syncWithModel() without a change draws everything').toBe('#1## #### #### ####');
      expect(model.moveCount).toBe(1);
    });

    it('stops listening when disposed', () => {
      const model = modelOf(BOARD_A);
      const { view, picture } = attach(model);
      view.dispose();
      const before = picture();
      model.openCell(0, 1);
      model.startGame(5, 5);
      expect(picture(), 'dispose() calls the function that subscribe() returned').toBe(before);
    });
  });
}
