import { type Files, MARKED_STEPS } from '../steps.ts';
import type { Work } from '../work.ts';
import type { WorkStore } from './WorkStore.ts';

/** Takes in the steps that a file has, and leaves the others alone. Returns the function that undoes just that. */
export function mergeWork(store: WorkStore, work: Work): () => void {
  const before = store.work;
  const steps = Object.entries(work.steps).filter(([, files]) => Object.keys(files).length > 0);
  const newlySeen = work.sawAnswer.filter((id) => !before.sawAnswer.includes(id));
  for (const [id, files] of steps) {
    const hasQuestions = MARKED_STEPS.some((step) => step.id === id && step.kind === 'questions');
    store.replaceFiles(id, hasQuestions ? mergeAnswers(store.filesOf(id), files) : files);
  }
  for (const id of newlySeen) store.set(`saw-answer/${id}`, 'yes');
  if (work.name) store.set('name', work.name);

  return function undo() {
    for (const [id] of steps) store.replaceFiles(id, before.steps[id] ?? {});
    for (const id of newlySeen) store.set(`saw-answer/${id}`, undefined);
    if (work.name) store.set('name', before.name);
  };
}

/** A choice that was tried on either machine stays tried. */
function mergeAnswers(here: Files, loaded: Files): Files {
  const merged = Object.keys({ ...here, ...loaded }).map((number) => {
    const letters = new Set((here[number] ?? '') + (loaded[number] ?? ''));
    return [number, [...letters].join('')];
  });
  return Object.fromEntries(merged);
}
