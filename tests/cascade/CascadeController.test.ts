import { expect, test } from 'vitest';
import { CascadeController } from '../../src/cascade/controller/CascadeController.ts';
import { CascadeModel } from '../../src/cascade/index.ts';
import { at, changesOf, coloursOf } from './boards.ts';

function setUp() {
  const model = new CascadeModel({ colours: coloursOf('01234 23401 40123 12340 34012') });
  return { model, controller: new CascadeController(model), changes: changesOf(model) };
}

test('one click selects, and a second swaps', () => {
  const { model, controller, changes } = setUp();
  controller.onClick(at(0, 0));
  expect(model.selected).toEqual(at(0, 0));
  controller.onClick(at(4, 4));
  expect(changes).toMatchObject([{ kind: 'select' }, { kind: 'swap', first: at(0, 0), second: at(4, 4) }]);
  expect(model.selected).toBeUndefined();
});

test.each([
  ['a click on the same cell', (controller) => controller.onClick(at(1, 2))],
  ['cancelling', (controller) => controller.onCancel()],
  ['a new game', (controller) => controller.startNewGame()],
])('%s drops the selection', (_, act) => {
  const { model, controller } = setUp();
  controller.onClick(at(1, 2));
  act(controller);
  expect(model.selected).toBeUndefined();
});

test('a click off the board, or cancelling nothing, is not announced', () => {
  const { controller, changes } = setUp();
  controller.onClick(at(5, 0));
  controller.onCancel();
  expect(changes).toEqual([]);
});
