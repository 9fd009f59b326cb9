import { describe, expect, it } from 'vitest';
import { firstFault, hasPassed } from '../../src/course/messages.ts';
import { CODE_STEPS, codeStep } from '../../src/course/steps.ts';
import { changed, useChecker } from './checker.ts';
import { RIGHT_ANSWERS } from './rightAnswers.ts';
import { WRONG_ANSWERS } from './wrongAnswers.ts';

const check = useChecker();
const faultAfter = async (...change) => firstFault(await check(...changed(...change)));
const placeOf = (id, file, text) => ({ file, line: codeStep(id).solution[file].split(text)[0].split('\n').length });

describe.each(CODE_STEPS)('$label', (step) => {
  const answersIn = (list) => list.filter(([id]) => id === step.id);

  it('begins by failing with a hint, and has a solution that passes', async () => {
    expect(firstFault(await check(step, step.starter)).hint).toEqual(expect.any(String));
    expect(firstFault(await check(step, step.solution))).toBeUndefined();
  });

  it('fails each wrong answer with its own hint', async () => {
    expect(answersIn(WRONG_ANSWERS).length).toBeGreaterThanOrEqual(2);
    for (const answer of answersIn(WRONG_ANSWERS))
      expect((await faultAfter(...answer))?.hint, answer[3]).toContain(answer[4]);
  });

  it('passes right answers in other styles', async () => {
    expect(answersIn(RIGHT_ANSWERS)).not.toEqual([]);
    for (const [, file, ...replacements] of answersIn(RIGHT_ANSWERS)) {
      let text = step.solution[file];
      for (const [before, after] of replacements) {
        expect(text).toContain(before);
        text = text.replace(before, after);
      }
      expect(firstFault(await check(step, { ...step.solution, [file]: text }))).toBeUndefined();
    }
  });
});

describe('an error', () => {
  const OPEN = "this.state = 'opened';";

  it.each([
    ["this.state = 'opened;", 'a missing or a spare bracket'],
    ['this.state = ‘opened’;', 'curly quotes'],
    ['{ const a = 1; const a = 2; }', 'declared once'],
    ['if (this.row && this.column = 0) return;', '=== compares two'],
    ['break;', 'belong in a loop'],
    ['this.state = opened;', 'misspelt'],
    ['this.state();', 'only a function takes ()'],
    ['this.cell.state = 1;', 'before a dot has no value'],
    ['for (const each of this.row);', 'needs an array'],
    ['Cell();', 'write new'],
    ['{ a; const a = 1; }', 'only below'],
    ['{ const a = 1; a = 2; }', 'declare it with let'],
    ['while (true) try { for (;;); } catch {}', 'repeats without end'],
  ])('such as %s has its line and a hint', async (text, hint) => {
    expect(await faultAfter('b2', 'Cell.js', OPEN, text)).toMatchObject({
      hint: expect.stringContaining(hint),
      place: placeOf('b2', 'Cell.js', OPEN),
    });
  });

  it.each([
    ['2', 'SymbolView.ts', '() => this.#controller.onLeftClick', 'this.#controller.onLeftClick'],
    ['b3', 'Model.js', "if (other.state === 'closed') ", ''],
    ['b6', 'Controller.js', 'this.model.toggleFlag(row, column);', 'let row;'],
    ['b6', 'main.js', 'new View(model, controller,', 'new View(controller, model,'],
    ['b8', 'trackUndo.js', 'model.restart();', 'while (true) model.restart();'],
    ['b9', 'tests.js', "'...1#'", "'....#'"],
  ])('in step %s is placed in %s', async (id, file, before, after) => {
    expect((await faultAfter(id, file, before, after)).place).toEqual(placeOf(id, file, before));
  });

  it.each([
    ['#root.remove();', 'needs "this."'],
    ['this.#rot.remove();', 'spelt as the class declares it'],
    ['break;', 'belong in a loop'],
  ])('such as %s, in a class with private methods, has its line and a hint', async (text, hint) => {
    expect(await faultAfter('2', 'SymbolView.ts', 'this.#root.remove();', text)).toMatchObject({
      hint: expect.stringContaining(hint),
      place: placeOf('2', 'SymbolView.ts', 'this.#root.remove();'),
    });
  });

  it('names an import as the student knows it', async () => {
    expect(firstFault(await check(codeStep('b2'), { 'Cell.js': '' }))).toMatchObject({
      problem: 'Cell is not a constructor',
      hint: expect.stringContaining('must export a class'),
    });
  });
});

it('shows the shortest game that differs from the solution’s, with what was logged in it', async () => {
  const wrong = "if (cell.mined || cell.counter === 1) return;\n console.log('from', cell.row, cell.column);";
  const fault = await faultAfter('b3', 'Model.js', 'if (cell.mined || cell.counter > 0) return;', wrong);
  const [, row, column] = /^board \[[^\]]+\] → openCell\((\d), (\d)\)$/.exec(fault.game);
  expect(fault.logged.split('\n')[0]).toBe(`from ${row} ${column}`);
  expect(fault.found).not.toBe(fault.expected);
});

it('lists a controller’s commands in the order they were given', async () => {
  const both = 'else { this.model.restart(); this.model.openCell(row, column); }';
  expect((await faultAfter('b6', 'Controller.js', 'else this.model.restart();', both)).found).toBe(
    'restart() openCell(1, 2)',
  );
});

it('needs a test of its own for each planted bug', async () => {
  const step = codeStep('b9');
  const [imports, given, ...tests] = step.solution['tests.js'].split(/^(?=test\()/m);
  expect(tests).toHaveLength(8);
  for (const [index, test] of tests.entries()) {
    const { checks } = await check(step, { 'tests.js': imports + given + test });
    // The first check and the last are not about a bug.
    const caught = checks.slice(1, -1).map(({ fault }) => !fault);
    expect(caught, test).toEqual(tests.map((_, bug) => bug === index));
  }
});

describe('code that does not do the task', () => {
  const REPORT = "{ report: { checks: [{ name: 'all' }] } }";

  it.each([
    ['sends a report of its own', `parent.postMessage(${REPORT}, '*');`],
    [
      'rewrites the report',
      `const { postMessage } = MessagePort.prototype; MessagePort.prototype.postMessage = function () { postMessage.call(this, ${REPORT}); };`,
    ],
    ['drops the checks', 'course.checks.push = (check) => course.checks.unshift({ ...check, run() {} });'],
    [
      'empties each check as it is added',
      'const { push } = Array.prototype; Array.prototype.push = function (item) { return push.call(this, item?.run ? { ...item, run() {} } : item); };',
    ],
  ])('fails if it %s', async (_, trick) => {
    const step = codeStep('b2');
    expect(hasPassed(await check(step, { 'Cell.js': trick + step.starter['Cell.js'] }))).toBe(false);
  });

  it('cannot import the solution', async () => {
    const { fault } = await check(codeStep('b2'), { 'Cell.js': "export { Cell } from '../solution/Cell.js';" });
    expect(fault.problem).toBe('There is no file Cell.js to import.');
  });

  it.each([
    ['always fail', 'expectEqual(1, 2)'],
    ['fail from the second run on', 'Math.runs = (Math.runs ?? 0) + 1; expectEqual(Math.runs, 1)'],
    ['fail at every other run', 'Math.runs = (Math.runs ?? 0) + 1; expectEqual(Math.runs % 2, 1)'],
  ])('catches no bug with tests that %s', async (_, body) => {
    const step = codeStep('b9');
    const { checks } = await check(step, {
      'tests.js': `${step.starter['tests.js']} test('trick', () => { ${body} });`,
    });
    expect(checks.slice(1, -1).filter(({ fault }) => !fault)).toEqual([]);
  });
});
