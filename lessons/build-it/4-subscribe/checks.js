import { expect, it, show } from '../../checking.js';
import { itPlaysLikeTheSolution } from '../../comparing.js';
import { commandsAt, commandsOf, pictureOf, ROWS } from '../small.js';
import { Model as Solution } from './solution/Model.js';
import { Model } from './starter/Model.js';

function listening() {
  const model = new Model(ROWS);
  const heard = [];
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
  const model = new Model(ROWS);
  const seen = [];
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

it('lets the right listener go, wherever it is on the list', () => {
  const model = new Model(ROWS);
  const heard = [];
  const stops = ['first', 'second', 'third'].map((name) => model.subscribe(() => heard.push(name)));
  stops[1]?.();
  model.restart();
  expect(heard, 'TODO 4: take off the listener that was passed in, which need not be the first or the last').toEqual([
    'first',
    'third',
  ]);
});

itPlaysLikeTheSolution({
  hint: 'each listener hears each accepted command once, after the change, until it is stopped; A is listening from the start',
  yours: Model,
  solution: Solution,
  movesAt: (row, column) => [...commandsAt(row, column), ...[...'ABCBC'].map((name) => ['subscribeOrStop', name])],
  start(AnyModel, rows) {
    const model = new AnyModel(rows);
    const stops = new Map();
    const heard = [];
    function subscribeOrStop(name) {
      const listener = (change) => heard.push(`${name} heard ${show(change)} and saw ${pictureOf(model)}`);
      if (stops.has(name)) {
        stops.get(name)();
        stops.delete(name);
      } else stops.set(name, model.subscribe(listener));
    }
    subscribeOrStop('A');
    const look = () => [`${pictureOf(model)}, ${model.status}`, ...heard.splice(0)].join('; ');
    return { ...commandsOf(model), subscribeOrStop, look };
  },
});
