// Lets each npm script work on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// On any other Node, npm quietly leaves out the bundler's native part.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major >= 24 || minor >= { 20: 19, 22: 13 }[major])) {
  console.error(`Building this project needs Node.js ^20.19 || ^22.13 || >=24, and this is ${process.versions.node}.`);
  process.exit(1);
}

// npm writes this file last, so a broken-off install is run again. So is one whose bundler does not load.
if (!existsSync('node_modules/.package-lock.json') || !(await import('vite').catch(() => false))) {
  // npm's report goes to standard error, so that a piped game's output is the game alone.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: ['ignore', 2, 2] });
}
