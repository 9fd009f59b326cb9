import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { check, hasPassed, STEPS } from '../../scripts/lesson/course.js';
import { WRONG_ANSWERS } from './wrongAnswers.ts';

const stepOf = (id) => STEPS.find((step) => step.id === id);
const faultOf = (report) => report.fault ?? report.checks.find(({ fault }) => fault)?.fault;

function changed(id, file, before, after) {
  const step = stepOf(id);
  expect(step.solution[file]).toContain(before);
  return [step, { ...step.solution, [file]: step.solution[file].replace(before, after) }];
}

it('every step begins by failing with a hint, has hints that lead to the answer, and has a solution that passes', async () => {
  const reports = await check(
    STEPS.flatMap((step) => [
      [step, step.starter],
      [step, step.solution],
    ]),
  );
  for (const [index, { id, hints }] of STEPS.entries()) {
    expect([id, faultOf(reports[2 * index]).hint, hints.length]).toEqual([id, expect.any(String), 3]);
    expect([id, faultOf(reports[2 * index + 1])]).toEqual([id, undefined]);
  }
});

it('no marker of a task block reaches a student', () => {
  for (const { starter, solution, given } of STEPS)
    for (const text of [starter, solution, given].flatMap(Object.values))
      expect(text).not.toMatch(/STARTER|SOLUTION|\/\/ END/);
});

it('every step has two wrong answers or more, and each fails with its own hint', async () => {
  expect(STEPS.filter(({ id }) => WRONG_ANSWERS.filter(([of]) => of === id).length < 2)).toEqual([]);
  const reports = await check(WRONG_ANSWERS.map((answer) => changed(...answer)));
  expect(reports.map((report) => faultOf(report)?.hint)).toEqual(
    WRONG_ANSWERS.map((answer) => expect.stringContaining(answer[4])),
  );
});

it('an error is reported with its line, an endless loop is stopped, and another right answer passes', async () => {
  const [syntax, thrown, endless, early, other, recursion] = await check([
    changed('b2', 'Cell.js', "this.state = 'opened';", "this.state = 'opened;"),
    changed('b2', 'Cell.js', "this.state = 'opened';", 'this.nothing();'),
    changed(
      'b2',
      'Cell.js',
      "if (this.state === 'closed') this.state = 'opened';",
      'while (true) try { for (;;); } catch {}',
    ),
    changed('2', 'SymbolView.ts', '() => this.#controller.onLeftClick', 'this.#controller.onLeftClick'),
    changed('2', 'SymbolView.ts', 'onLeftClick', 'onOpen'),
    changed('b3', 'Model.js', "if (other.state === 'closed') ", ''),
  ]);
  const lineOf = (id, file, text) => ({
    file,
    line:
      stepOf(id)
        .solution[file].split('\n')
        .findIndex((line) => line.includes(text)) + 1,
  });
  expect([syntax, thrown, endless].map((report) => faultOf(report).place)).toEqual(
    Array(3).fill(lineOf('b2', 'Cell.js', "= 'opened';")),
  );
  expect([faultOf(endless).problem, faultOf(early).place]).toEqual([
    expect.stringContaining('stopped'),
    lineOf('2', 'SymbolView.ts', 'onLeftClick'),
  ]);
  expect(hasPassed(other)).toBe(true);
  expect(faultOf(recursion).place).toEqual(lineOf('b3', 'Model.js', 'this.flood(other)'));
});

describe('npm run lesson', () => {
  /** A copy of the project without the generated files, as in a fresh clone. */
  function copy() {
    const folder = mkdtempSync(join(tmpdir(), 'lesson-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const filter = (path) => !['starter', 'solution', '.generated.json'].includes(basename(path));
    for (const part of ['lessons', 'scripts', 'src', 'package.json', 'tsconfig.json'])
      cpSync(part, join(folder, part), { recursive: true, filter });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    function lesson(...args) {
      const { status, stdout, stderr } = spawnSync(process.execPath, ['scripts/lesson.js', ...args], {
        cwd: folder,
        encoding: 'utf8',
      });
      return { status, output: stdout + stderr };
    }
    return { folder, lesson };
  }

  it('generates the starters, updates an unedited one, and never overwrites an edited one', () => {
    const { folder, lesson } = copy();
    const step = stepOf('b6');
    const pathOf = (file) => join(folder, step.folder, file);
    const read = (file) => readFileSync(pathOf(file), 'utf8');
    lesson('hints', 'b1');
    expect(read('starter/main.js')).toBe(step.starter['main.js']);
    expect(read('solution/main.js')).toBe(step.solution['main.js']);

    writeFileSync(pathOf('starter/Controller.js'), 'my work');
    appendFileSync(pathOf('original/Controller.js'), '// New.\n');
    appendFileSync(pathOf('original/main.js'), '// New.\n');
    lesson('setup');
    expect(read('starter/main.js')).toBe(`${step.starter['main.js']}// New.\n`);
    expect(read('starter/Controller.js')).toBe('my work');

    rmSync(join(folder, 'lessons/.generated.json'));
    lesson('setup');
    expect(read('starter/Controller.js')).toBe('my work');
  });

  it.each([
    ['development', 'starter'],
    ['solution', 'solution'],
  ])('needs no setup for the server, which in the mode %s serves %s/', (mode, variant) => {
    const script = `
      import { createServer } from 'vite';
      import { lessonSolutions } from './scripts/lesson-solutions.js';
      const server = await createServer({
        mode: '${mode}',
        cacheDir: 'cache',
        plugins: [lessonSolutions()],
        optimizeDeps: { noDiscovery: true },
        server: { middlewareMode: true, ws: false, watch: null, preTransformRequests: false },
      });
      console.log((await server.transformRequest('/lessons/2-write-a-view/main.ts')).code);
      await server.close();`;
    const options = { cwd: copy().folder, encoding: 'utf8' };
    const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], options);
    for (const file of ['SymbolView.ts"', 'SymbolView.ts?methods"'])
      expect(stdout + stderr).toContain(`"/lessons/2-write-a-view/${variant}/${file}`);
  });

  it('checks the files on the disk, and resets them without losing the work', () => {
    const { folder, lesson } = copy();
    const { folder: step, solution } = stepOf('5');
    lesson('setup');
    writeFileSync(join(folder, step, 'starter/WrappingModel.ts'), solution['WrappingModel.ts']);
    expect(JSON.parse(lesson('5', '--json').output)).toMatchObject({ step: '5', done: true });
    const [, kept] = lesson('reset', '5').output.match(/kept in (.*)\./);
    expect(readFileSync(join(folder, kept, 'WrappingModel.ts'), 'utf8')).toBe(solution['WrappingModel.ts']);
    expect(lesson('5')).toEqual({
      status: 1,
      output: expect.stringMatching(/Start here: wraps past[\s\S]*Found +2,3 2,4 3,3\n\nThe task/),
    });
    expect(lesson('7')).toEqual({ status: 2, output: expect.stringContaining('2  Write a view') });
  });

  it('marks a class, in which names stay text and one file’s trouble is its own', () => {
    const { folder, lesson } = copy();
    const work = join(folder, 'work');
    cpSync('tests/lessons/fixtures', work, { recursive: true });
    const handIn = (name, text) =>
      writeFileSync(
        join(work, `${name}.json`),
        JSON.stringify({ format: 'minesweeper-mvc-course', version: 1, name, steps: { b2: { 'Cell.js': text } } }),
      );
    handIn('Ada', stepOf('b2').solution['Cell.js']);
    handIn('Loop', 'for (;;);');
    writeFileSync(join(work, 'notes.json'), '[1, 2]');
    const rows = lesson('grade', work, '--csv')
      .output.trim()
      .split('\r\n')
      .slice(1)
      .map((row) => row.replaceAll('"",', ''));
    expect(rows).toEqual([
      '"Ada","Ada.json",1,"done",""',
      '"Loop","Loop.json",0,"0 of ?",""',
      '"notes.json",0,"The file is not work from this course, or has been cut short."',
      `"'=SUM(A1) Ősz","work-v1.json",0,"3 of 5",""`,
    ]);
  });
});
