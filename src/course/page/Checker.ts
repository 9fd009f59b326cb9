import { type Fault, type Job, type Report, TOO_SLOW } from '../job.ts';
import { Sandbox } from './Sandbox.ts';

const PATIENCE_MS = 6000;

/** Runs a step's checks out of sight, one step at a time. */
export class Checker {
  readonly #sandbox = new Sandbox((told) => 'report' in told && this.#finish(told.report));
  readonly element = Object.assign(this.#sandbox.element, { hidden: true });
  #resolve: (report: Report) => void = () => {};
  #watchdog = 0;

  /** A check that a later one overtakes is never answered. */
  check(job: Job | Fault): Promise<Report> {
    return new Promise((resolve) => {
      this.#resolve = resolve;
      if (!('modules' in job)) return this.#finish({ checks: [], fault: job });
      this.#sandbox.obey({ check: job });
      clearTimeout(this.#watchdog);
      this.#watchdog = window.setTimeout(() => this.#finish(TOO_SLOW), PATIENCE_MS);
    });
  }

  #finish(report: Report): void {
    clearTimeout(this.#watchdog);
    this.#sandbox.stop();
    this.#resolve(report);
  }
}
