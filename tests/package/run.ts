import { execFileSync } from 'node:child_process';

// The test runner's own settings would make the build a test build.
export const env = {
  ...process.env,
  NODE_ENV: undefined,
  MODE: undefined,
  VITEST: undefined,
  LC_ALL: 'C',
  NO_COLOR: '1',
};

/** Returns what the command prints, and throws if it fails. */
export function run(cwd, command, words, options = {}) {
  try {
    return execFileSync(command, words, { cwd, env, encoding: 'utf8', stdio: 'pipe', ...options });
  } catch (error) {
    // The message has only standard error, and tsc complains on standard output.
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}
