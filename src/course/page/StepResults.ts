import { checkAnswers } from '../answers.ts';
import { hasPassed, type Report } from '../messages.ts';
import { CODE_STEPS, type CodeStep, type CourseStep } from '../steps.ts';
import { check } from './check.ts';
import type { WorkStore } from './WorkStore.ts';

interface Result {
  /** The files that were checked, as JSON. */
  readonly files: string;
  readonly report: Promise<Report>;
  hasPassed: boolean;
}

/** Which steps are done. It stores nothing, and a result counts only while the step's files are those it was for. */
export class StepResults {
  readonly #store: WorkStore;
  readonly #onResult: () => void;
  readonly #results = new Map<CourseStep, Result>();

  constructor(store: WorkStore, onResult: () => void) {
    this.#store = store;
    this.#onResult = onResult;
  }

  isDone(step: CourseStep): boolean {
    if (step.kind === 'questions') return hasPassed(checkAnswers(step, this.#store.filesOf(step.id)));
    return this.#currentResult(step)?.hasPassed ?? false;
  }

  /** Checks the step's files as they are now, unless that has been done. */
  async reportOn(step: CodeStep): Promise<Report> {
    const files = this.#store.filesOf(step.id);
    const result = this.#currentResult(step) ?? {
      files: JSON.stringify(files),
      report: check(step, files),
      hasPassed: false,
    };
    this.#results.set(step, result);
    const report = await result.report;
    result.hasPassed = hasPassed(report);
    this.#onResult();
    return report;
  }

  /** Checks each step that has been begun, one at a time. */
  async checkAll(): Promise<void> {
    for (const step of CODE_STEPS) {
      if (Object.keys(this.#store.filesOf(step.id)).length > 0) await this.reportOn(step);
    }
  }

  #currentResult(step: CourseStep): Result | undefined {
    const result = this.#results.get(step);
    return result?.files === JSON.stringify(this.#store.filesOf(step.id)) ? result : undefined;
  }
}
