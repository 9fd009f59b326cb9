// Gives Node the same steps, compiler and sandbox that learn.html has.
import { fork } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runnerImport } from 'vite';
import { buildSandbox } from '../sandbox-script.js';

const STEP_TIMEOUT_MS = 10_000;

/** Node 20 cannot import TypeScript, so vite compiles it first. */
async function importTypeScript(path) {
  const { module } = await runnerImport(path, { logLevel: 'error' });
  return module;
}

export const { STEPS } = await importTypeScript('./src/course/steps.ts');
export const { MAX_FILE_BYTES, readWork } = await importTypeScript('./src/course/work.ts');
export const { csvText, excerpt } = await importTypeScript('./src/formats/text.ts');
const messages = await importTypeScript('./src/course/messages.ts');
export const { countPassed, hasPassed } = messages;
const { compile } = await importTypeScript('./src/course/compile.ts');

let sandboxScript;

/**
 * Takes pairs of a step and a student's files for it, and returns a report for each. The checks run in a child process,
 * so that code which never ends can be killed. The steps after it get a new process.
 */
export async function check(attempts) {
  sandboxScript ??= await buildSandbox();
  const reports = [];
  let child;
  for (const [step, files] of attempts) {
    const compiled = compile(step, files);
    if (!compiled.modules) {
      reports.push({ checks: [], fault: compiled });
      continue;
    }
    child ??= startCheckProcess();
    const report = await child.check(compiled);
    if (!report) {
      child.kill();
      child = undefined;
    }
    reports.push(report ?? messages.TIMEOUT_REPORT);
  }
  child?.kill();
  return reports;
}

/** The process may read only this folder and the packages, and may neither write a file nor start a program. */
function startCheckProcess() {
  const permissionFlag = ['--permission', '--experimental-permission'].find((flag) =>
    process.allowedNodeEnvironmentFlags.has(flag),
  );
  const readable = new Set([resolve('node_modules'), realpathSync('node_modules'), import.meta.dirname]);
  const readFlags = [...readable].map((folder) => `--allow-fs-read=${join(folder, '*')}`);
  const child = fork(join(import.meta.dirname, 'checkProcess.js'), {
    execArgv: [permissionFlag, ...readFlags, '--no-warnings', '--max-old-space-size=512'],
    env: {},
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const exited = new Promise((done) => child.on('exit', () => done()).on('error', () => done()));
  const kill = () => child.kill('SIGKILL');
  return {
    kill,
    /** Returns undefined if the process timed out or crashed. */
    async check(compiled) {
      const timeout = setTimeout(kill, STEP_TIMEOUT_MS);
      child.send({ sandboxScript, compiled });
      const report = await Promise.race([exited, new Promise((done) => child.once('message', done))]);
      clearTimeout(timeout);
      return report;
    },
  };
}
