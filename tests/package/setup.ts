// Packs the package once, for all the tests.
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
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

export function setup({ provide }) {
  makeRepository();
  const packed = run(repository, 'npm', ['pack', '--silent', '--pack-destination', scratch]);
  // Out of the repository, the examples cannot lean on its node_modules.
  cpSync(join(repository, 'examples'), join(scratch, 'examples'), { recursive: true });
  provide('scratch', scratch);
  provide('gitUrl', `git+${pathToFileURL(repository)}`);
  provide('tarball', join(scratch, packed.trim().split('\n').at(-1)));
}

export const teardown = () => rmSync(scratch, { recursive: true });
