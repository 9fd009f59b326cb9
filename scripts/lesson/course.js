// The course as Node sees it: the same steps, compiler and sandbox that learn.html has.
import { runnerImport } from 'vite';
import { buildSandbox } from '../sandbox-script.js';
import { checkInProcess } from './checkInProcess.js';

const load = async (path) => (await runnerImport(`./src/${path}.ts`, { logLevel: 'error' })).module;
const parts = await Promise.all(
  ['course/steps', 'course/compile', 'course/job', 'course/work', 'formats/printable'].map(load),
);
const { compile, TOO_SLOW, ...shared } = Object.assign({}, ...parts);
export const { STEPS, hasPassed, readWork, csvText, excerpt } = shared;

let sandbox;

/** Takes pairs of a step and a student's files for it, and gives a report for each, all from one process. */
export async function check(attempts) {
  sandbox ??= buildSandbox();
  const jobs = attempts.map(([step, files]) => compile(step, files));
  const reports = await checkInProcess(
    await sandbox,
    jobs.filter((job) => job.modules),
  );
  return jobs.map((job) => (job.modules ? (reports.shift() ?? TOO_SLOW) : { checks: [], fault: job }));
}
