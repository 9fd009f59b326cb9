// Installs the package as its users do, outside the checkout. `npm run test:package` runs this; it needs the registry.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { publint } from 'publint';
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { env, run } from './run.ts';

const SOURCES = { 'a git URL': inject('gitUrl'), 'npm pack': inject('tarball') };

it('has nothing that publint complains of', async () => {
  const tarball = new Uint8Array(readFileSync(inject('tarball'))).buffer;
  expect((await publint({ pack: { tarball }, level: 'warning' })).messages).toEqual([]);
});

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));

it.each(engines.node.match(/[\d.]+/g))('every package of the lock file supports Node %s', (oldest) => {
  const clone = join(inject('scratch'), `node-${oldest}`);
  mkdirSync(clone);
  for (const file of ['package.json', 'package-lock.json']) copyFileSync(file, join(clone, file));
  const version = `${oldest}.0.0`.split('.', 3).join('.');
  writeFileSync(join(clone, 'pretend.cjs'), `Object.defineProperty(process, 'version', { value: 'v${version}' });`);
  const words = ['ci', '--dry-run', '--engine-strict', '--ignore-scripts'];
  expect(run(clone, 'npm', words, { env: { ...env, NODE_OPTIONS: '-r ./pretend.cjs' } })).toContain('added');
});

describe.each(Object.entries(SOURCES))('installed from %s', (name, source) => {
  const project = join(inject('scratch'), name);
  const command = join(project, 'node_modules/.bin/minesweeper');
  const player = { env: { ...env, MINESWEEPER_HOME: join(project, 'home') } };

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    run(project, 'npm', ['install', source]);
  });

  it('plays a game', () => {
    writeFileSync(join(project, 'board.txt'), '*..\n...\n...\n');
    expect(run(project, command, ['--board', 'board.txt'], { ...player, input: 'open 3 3\n' })).toContain('You won');
  });

  it('serves the pages', async () => {
    const server = spawn(command, ['serve', '--port', '0'], player);
    try {
      const [address] = String(await once(server.stdout, 'data')).match(/http:\S+\//);
      const answers = await Promise.all(['', 'lab.html', 'sw.js'].map((path) => fetch(address + path)));
      expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    } finally {
      server.kill();
    }
  });

  it('compiles and runs a strict program, which ends by itself', () => {
    copyFileSync('tests/package/consumer.ts', join(project, 'consumer.ts'));
    run(project, resolve('node_modules/.bin/tsc'), [
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'consumer.ts',
    ]);
    const output = run(project, process.execPath, ['consumer.js'], { timeout: 30_000 });
    expect(output).toMatch(/Cleared\.\s+won opened closed 10/);
    expect(output.trim().split('\n').slice(-6)).toEqual([
      'root: expert ended',
      'coach: safe clue Open the cells at row 1, column 4 and at row 1, column 5.',
      'session: won ordinary false',
      'formats: replay 2',
      'review: won first',
      'testing: AssertionError',
    ]);
  });

  it('exports these names and no others', () => {
    const namesIn = (entry) =>
      run(project, process.execPath, [
        '-e',
        `import('minesweeper-mvc${entry}').then((m) => console.log(...Object.keys(m)))`,
      ]).trim();
    expect(['', '/session', '/coach', '/formats', '/testing', '/solver', '/cascade'].map(namesIn)).toEqual([
      'ConsoleView LEVELS MinesweeperCell MinesweeperController MinesweeperModel MinesweeperView SettingsError answerCommand parseCommand',
      'CELL_SIZE FileStore IndexedDbStore LONG_PRESS MemoryStore clockText levelOf nextUnfinished openSession threadSolver workerSolver',
      'CAUSES PATTERNS coachWording highlightsOf hintFor litNow positionOf reviewGame withoutStripes',
      'ENDINGS FormatError challengeTo checkFileSize linkTo linkToPosition readContent readContents readLink readPositionLink writeContent writeTyped',
      'viewContract',
      'analyse chooseMoves generateNoGuess',
      'CascadeModel',
    ]);
    const stylesheet = run(project, process.execPath, ['-p', 'require.resolve("minesweeper-mvc/style.css")']).trim();
    expect(readFileSync(stylesheet, 'utf8')).toContain('.ms-grid');
  });
});
