import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { codeStep } from '../../src/course/steps.ts';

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
    const step = codeStep('b6');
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
    const { folder: step, solution } = codeStep('5');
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
    mkdirSync(work);
    cpSync('tests/course/fixtures/work-v1.json', join(work, 'work-v1.json'));
    const handIn = (name, text) =>
      writeFileSync(
        join(work, `${name}.json`),
        JSON.stringify({ format: 'minesweeper-mvc-course', version: 1, name, steps: { b2: { 'Cell.js': text } } }),
      );
    handIn('Loop', 'for (;;);');
    handIn('Right', codeStep('b2').solution['Cell.js']);
    handIn('Typo', '\nlet a;\nlet a;');
    writeFileSync(join(work, 'notes.json'), '[1, 2]');
    const rows = lesson('grade', work, '--csv')
      .output.trim()
      .split('\r\n')
      .slice(1)
      .map((row) => row.replaceAll('"",', ''));
    expect(rows).toEqual([
      expect.stringMatching(/^"Loop","Loop.json",0,0,"error","Step b2: .* stopped. \(Cell.js, line 1\)"$/),
      '"notes.json",0,0,"The file is not work from this course, or has been cut short."',
      '"Right","Right.json",1,1,"done",""',
      `"Typo","Typo.json",0,0,"error","Step b2: Identifier 'a' has already been declared (Cell.js, line 3)"`,
      `"'=SUM(A1) Ősz","work-v1.json",0,0,"3 of 6",""`,
    ]);
    expect(lesson('grade', 'nowhere')).toEqual({ status: 1, output: 'There is no folder nowhere.\n' });
  });
});
