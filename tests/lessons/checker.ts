import { afterAll, beforeAll, expect } from 'vitest';
import { openChecker } from '../../scripts/lesson/checker.js';
import { codeStep } from '../../src/course/steps.ts';

/** Keeps one browser open for a file of tests, and returns the function that runs a step's checks in it. */
export function useChecker() {
  let checker: Awaited<ReturnType<typeof openChecker>>;
  beforeAll(async () => {
    checker = await openChecker();
  }, 60_000);
  afterAll(() => checker.close());
  return (step, files) => checker.check(step, files);
}

/** A step, and its solution with one text replaced. */
export function changed(id, file, before, after) {
  const step = codeStep(id);
  expect(step.solution[file]).toContain(before);
  return [step, { ...step.solution, [file]: step.solution[file].replace(before, () => after) }];
}
