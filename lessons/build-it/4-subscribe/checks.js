import { expect, it } from '../../checking.js';
import { pictureOf, ROWS } from '../small.js';
import { Model } from './starter/Model.js';

function listening() {
  const [model, heard] = [new Model(ROWS), []];
  const stop = model.subscribe((change) => heard.push(change));
  return { model, heard, stop };
}

it('tells every listener', () => {
  const { model, heard } = listening();
  expect(heard.length, 'TODO 1: keep the listener for later, and do not call it now').toBe(0);
  model.subscribe(() => heard.push('second'));
  model.announce('news');
  expect(
    heard,
    'TODO 1 and 2: push each listener onto the list, and in announce call each one with the change',
  ).toEqual(['news', 'second']);
});

it('announces each command once', () => {
  const { model, heard } = listening();
  model.openCell(0, 3);
  expect(heard, 'TODO 3: announce once at the end of openCell, and not in flood').toEqual([
    { kind: 'open', row: 0, column: 3 },
  ]);
  model.toggleFlag(0, 0);
  model.restart();
  expect(heard.slice(1), 'TODO 3: toggleFlag and restart announce too').toEqual([
    { kind: 'flag', row: 0, column: 0 },
    { kind: 'start' },
  ]);
});

it('announces only when the change is complete', () => {
  const [model, seen] = [new Model(ROWS), []];
  model.subscribe(() => seen.push(pictureOf(model)));
  model.openCell(0, 3);
  model.toggleFlag(0, 0);
  model.restart();
  expect(seen, 'a listener will read the model, so announce after the change and not before').toEqual([
    '#1.. #111 ####',
    'F1.. #111 ####',
    '#### #### ####',
  ]);
});

it('announces no refused move', () => {
  const { model, heard } = listening();
  model.openCell(9, 9);
  model.toggleFlag(9, 9);
  expect(heard, 'a refusal returns before the announcement').toEqual([]);
});

it('lets one listener go, and keeps the others', () => {
  const { model, heard, stop } = listening();
  model.subscribe(() => heard.push('second'));
  expect(typeof stop, 'TODO 4: return an arrow function from subscribe').toBe('function');
  stop();
  model.restart();
  expect(heard, 'TODO 4: keep every listener but that one').toEqual(['second']);
});
