// Installs the package as its users do, outside the checkout. `npm run test:package` runs this; it needs the registry.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const scratch = mkdtempSync(join(tmpdir(), 'minesweeper-package-'));
const repository = join(scratch, 'repository');
// The test runner's own settings would make the build a test build.
const env = {
  ...process.env,
  NODE_ENV: undefined,
  MODE: undefined,
  VITEST: undefined,
  MINESWEEPER_HOME: join(scratch, 'home'),
  LC_ALL: 'C',
};
const run = (cwd, command, words, input = '') =>
  execFileSync(command, words, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });

/** A repository that holds the files as they are now, committed or not. */
function makeRepository() {
  const files = run('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files.filter((name) => existsSync(name))) cpSync(file, join(repository, file));
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org'];
  for (const words of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']]) run(repository, 'git', words);
}

const SOURCES = {
  'a git URL': () => `git+${pathToFileURL(repository)}`,
  'npm pack': () => join(repository, run(repository, 'npm', ['pack', '--silent']).trim().split('\n').at(-1)),
};

beforeAll(makeRepository);
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each(Object.entries(SOURCES))('installed from %s', (name, source) => {
  const project = join(scratch, name);
  const command = join(project, 'node_modules/.bin/minesweeper');

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    run(project, 'npm', ['install', source()]);
  }, 900_000);

  it('plays a game', () => {
    writeFileSync(join(project, 'board.txt'), '*..\n...\n...\n');
    expect(run(project, command, ['--board', 'board.txt'], 'open 3 3\n')).toContain('You won');
  });

  it('serves the pages', async () => {
    const server = spawn(command, ['serve', '--port', '0'], { env });
    try {
      const [address] = String(await once(server.stdout, 'data')).match(/http:\S+\//);
      const answers = await Promise.all(['', 'lab.html', 'sw.js'].map((path) => fetch(address + path)));
      expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    } finally {
      server.kill();
    }
  });

  it('compiles and runs a strict program', () => {
    copyFileSync('tests/package/consumer.ts', join(project, 'consumer.ts'));
    run(project, resolve('node_modules/.bin/tsc'), [
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'consumer.ts',
    ]);
    expect(run(project, process.execPath, ['consumer.js'])).toMatch(/Cleared\.\s+won opened closed 10/);
  });

  it('exports these names and no others', () => {
    const namesIn = (entry) =>
      run(project, process.execPath, [
        '-e',
        `import('minesweeper-mvc${entry}').then((m) => console.log(...Object.keys(m)))`,
      ]).trim();
    expect(['', '/session', '/coach', '/formats', '/testing', '/solver', '/cascade'].map(namesIn)).toEqual([
      'ConsoleView LEVELS MinesweeperCell MinesweeperController MinesweeperModel MinesweeperView SettingsError parseCommand',
      'CELL_SIZE FileStore IndexedDbStore MOST_UNFINISHED MemoryStore clockText levelOf openSession threadSolver workerSolver',
      'coachWording highlightsOf hintFor positionOf reviewGame withoutStripes',
      'ENDINGS FormatError checkFileSize linkTo readContent readLink writeContent',
      'viewContract',
      'analyse chooseMoves generateNoGuess',
      'CascadeModel',
    ]);
    const stylesheet = run(project, process.execPath, ['-p', 'require.resolve("minesweeper-mvc/style.css")']).trim();
    expect(readFileSync(stylesheet, 'utf8')).toContain('.ms-grid');
  });
});
