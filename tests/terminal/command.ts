import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, inject } from 'vitest';

// Each test file gets a folder and a copy of the command of its own, so they can run side by side.
const root = mkdtempSync(join(tmpdir(), 'minesweeper-'));
// A closed terminal may still be saving. Unlike rmSync, rm lists a folder anew when it retries.
afterAll(() => rm(root, { recursive: true, force: true, maxRetries: 5 }));
cpSync(inject('builtCommand'), join(root, 'command'), { recursive: true });

/** The built command's script. */
export const COMMAND = join(root, 'command', 'main.js');

/** A new empty folder, which is removed after the tests. */
export function newFolder() {
  return mkdtempSync(join(root, 'folder-'));
}

/** Writes a file into a new folder, and returns its path. */
export function newFile(name, content) {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** English, and a new data folder: nothing of the person who runs the tests is read or touched. */
export function environment(changes = {}) {
  return { PATH: process.env.PATH, TZ: process.env.TZ, LANG: 'C.UTF-8', MINESWEEPER_HOME: newFolder(), ...changes };
}

/** Runs the command to its end, with pipes for input and output. */
export function run(args, { input = '', env = {} } = {}) {
  const options = { input, env: environment(env), encoding: 'utf8', timeout: 50_000, maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], options);
  return { status, stdout, stderr };
}
