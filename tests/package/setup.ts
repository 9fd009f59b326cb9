// Packs the package once, for all the tests.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run } from './run.ts';

const scratch = mkdtempSync(join(tmpdir(), 'minesweeper-package-'));
const repository = join(scratch, 'repository');

/** A repository that holds the files as they are now, committed or not. */
function makeRepository() {
  const files = run('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files.filter((name) => existsSync(name))) cpSync(file, join(repository, file));
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org'];
  for (const words of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']]) run(repository, 'git', words);
}

/** What a checkout that has been used holds. npm packs what `files` names, even if git ignores it. */
function addLeftOvers() {
  const folders = [
    ...['react/node_modules', 'react/dist', 'console/saved'].map((name) => `examples/${name}`),
    ...['starter', 'starter.before-reset', 'solution'].map((name) => `lessons/2-write-a-view/${name}`),
  ];
  for (const folder of folders) {
    mkdirSync(join(repository, folder));
    writeFileSync(join(repository, folder, 'left-over.txt'), '');
  }
}

export function setup({ provide }) {
  makeRepository();
  // Out of the repository, the examples cannot lean on its node_modules.
  cpSync(join(repository, 'examples'), join(scratch, 'examples'), { recursive: true });
  addLeftOvers();
  const packed = run(repository, 'npm', ['pack', '--silent', '--pack-destination', scratch]);
  provide('scratch', scratch);
  provide('gitUrl', `git+${pathToFileURL(repository)}`);
  provide('tarball', join(scratch, packed.trim().split('\n').at(-1)));
}

export const teardown = () => rmSync(scratch, { recursive: true });
