// Builds the command once, for all the tests that run it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'minesweeper-command-'));
  const build = ['build', '--config', 'vite.command.config.ts', '--logLevel', 'error', '--outDir', folder];
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', ...build]);
  provide('builtCommand', folder);
  return () => rmSync(folder, { recursive: true });
}
