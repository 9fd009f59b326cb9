// Runs jobs of the course in another process, so that code which never ends can be stopped.
import { fork } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';

const LIMIT_MS = 10_000;
const permission = ['--permission', '--experimental-permission'].find((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);

/**
 * Gives a report for each job, or undefined for one that took too long or ended the process. The process may read the
 * packages that it needs and nothing else, and may neither write nor start a program.
 */
export async function checkInProcess(sandbox, jobs) {
  const reports = [];
  while (reports.length < jobs.length) {
    const readable = [...new Set([resolve('node_modules'), realpathSync('node_modules'), import.meta.dirname])].map(
      (folder) => `--allow-fs-read=${join(folder, '*')}`,
    );
    const execArgv = [permission, ...readable, '--no-warnings', '--max-old-space-size=512'];
    const child = fork(join(import.meta.dirname, 'checker.js'), {
      execArgv,
      env: {},
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const ended = new Promise((done) => child.on('exit', () => done()).on('error', () => done()));
    for (let isAlive = true; isAlive && reports.length < jobs.length; isAlive = reports.at(-1) !== undefined) {
      const limit = setTimeout(() => child.kill('SIGKILL'), LIMIT_MS);
      child.send({ sandbox, job: jobs[reports.length] });
      reports.push(await Promise.race([ended, new Promise((done) => child.once('message', done))]));
      clearTimeout(limit);
    }
    child.kill('SIGKILL');
  }
  return reports;
}
