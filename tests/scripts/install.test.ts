import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

/** Runs the script on this version of Node, beside a bundler with this source and an npm that only says its name. */
function runOn(version, bundler) {
  const folder = mkdtempSync(join(tmpdir(), 'install-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'node_modules/vite'), { recursive: true });
  cpSync('scripts/install-if-missing.js', join(folder, 'script.mjs'));
  writeFileSync(join(folder, 'node_modules/.package-lock.json'), '{}');
  writeFileSync(join(folder, 'node_modules/vite/index.js'), bundler);
  writeFileSync(join(folder, 'npm'), '#!/bin/sh\necho npm $1', { mode: 0o755 });
  writeFileSync(join(folder, 'npm.cmd'), '@echo npm %1');
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const options = { cwd: folder, env: { ...process.env, PATH: folder }, encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, 'script.mjs'], options);
  return [status, stderr.trim()];
}

it.each(['20.18.1', '21.7.0', '22.11.0', '23.1.0'])(
  'on Node %s, a sentence names the versions that work',
  (version) => {
    expect(runOn(version, '')).toEqual([
      1,
      expect.stringContaining(`^20.19 || ^22.13 || >=24, and this is ${version}`),
    ]);
  },
);

it('a sound install is left alone, and one whose bundler does not load is mended', () => {
  expect(runOn('22.13.0', '')).toEqual([0, '']);
  expect(runOn('24.0.0', 'throw new Error("Cannot find native binding")')).toEqual([0, 'npm ci']);
});
