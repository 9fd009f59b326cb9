// Lets each npm script work on a fresh clone. npm writes this file last, so a broken-off install is run again.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.package-lock.json')) {
  // npm's report goes to standard error, so that a piped game's output is the game alone.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: ['ignore', 2, 2] });
}
