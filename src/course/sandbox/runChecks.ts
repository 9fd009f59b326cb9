import type { Fault, Job, Report } from '../job.ts';
import { faultOf, isEndless, restartGuard, tick } from './guard.ts';
import { loaderOf } from './modules.ts';

export async function runChecks(job: Job): Promise<Report> {
  const checks: { name: string; run(): unknown }[] = [];
  const course = {
    checks,
    tick,
    enter() {},
    leave() {},
    sourceOf: (file: string): string => job.modules[`${job.folder}/starter/${file}`].source,
    runMain(): HTMLElement {
      document.body.replaceChildren();
      loaderOf(job, course)(`${job.folder}/starter/main.js`);
      return document.body;
    },
  };
  // An error in an event listener reaches no caller, yet is the likely cause of whatever fails next.
  let uncaught: Fault | undefined;
  window.onerror = (message, _file, _line, _column, error) => {
    uncaught ??= faultOf(error ?? message);
    return true;
  };
  async function attempt(run: () => unknown): Promise<Fault | undefined> {
    uncaught = undefined;
    restartGuard();
    const fault = await (async () => run())().then(() => undefined, faultOf);
    return uncaught ?? fault;
  }

  const fault = await attempt(() => loaderOf(job, course)(`${job.folder}/checks.js`));
  if (fault) return { checks: [], fault };
  const results: Report['checks'][number][] = [];
  for (const { name, run } of checks) {
    // Each of the rest would take as long.
    const endless = results.find((result) => result.fault && isEndless(result.fault));
    results.push({ name, fault: endless?.fault ?? (await attempt(run)) });
  }
  return { checks: results };
}
