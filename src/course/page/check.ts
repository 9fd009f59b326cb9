import { compile } from '../compile.ts';
import { type Report, TIMEOUT_REPORT } from '../messages.ts';
import type { CodeStep, Files } from '../steps.ts';
import { Sandbox } from './Sandbox.ts';

const CHECK_TIMEOUT_MS = 15_000;

/** Runs a step's checks in a hidden frame. The student's page, the teacher's page and the command all call this. */
export async function check(step: CodeStep, files: Files): Promise<Report> {
  const compiled = compile(step, files);
  if (!('modules' in compiled)) return { checks: [], fault: compiled };
  const sandbox = new Sandbox();
  sandbox.element.hidden = true;
  document.body.append(sandbox.element);
  let timer = 0;
  const report = await new Promise<Report>((resolve) => {
    timer = window.setTimeout(() => resolve(TIMEOUT_REPORT), CHECK_TIMEOUT_MS);
    sandbox.start({ check: compiled }, (reply) => {
      if ('report' in reply) resolve(reply.report);
    });
  });
  clearTimeout(timer);
  sandbox.stop();
  sandbox.element.remove();
  return report;
}
