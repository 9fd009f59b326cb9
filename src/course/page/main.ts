/** learn.html: the list of steps, the student's work as a whole, and the step that the address names. */
import './course.css';
import { keepOffline } from '../../browser/platform/page.ts';
import { askForFiles, download } from '../../browser/platform/transfer.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { buttonRow } from '../../browser/widgets/markup.ts';
import { pageNav } from '../../browser/widgets/nav.ts';
import pages from '../../i18n/en/pages.ts';
import { element, setText } from '../../view/dom.ts';
import { countWrongAnswers } from '../answers.ts';
import { type CourseStep, PARTS, STEPS } from '../steps.ts';
import { readWork, writeWork } from '../work.ts';
import { CodeStepView } from './CodeStepView.ts';
import { markingView } from './marking.ts';
import { mergeWork } from './mergeWork.ts';
import { questionsView } from './questions.ts';
import { StepResults } from './StepResults.ts';
import { takeHomeView } from './takeHome.ts';
import { WorkStore } from './WorkStore.ts';

interface StepView {
  readonly element: HTMLElement;
  syncWithStore?(): void;
  syncWithResults?(): void;
  dispose?(): void;
}

const MARKING_ID = 'grade';
/** Another tab saves at each key press, and this one checks that work only when the typing pauses. */
const SYNC_DELAY_MS = 500;
const NOT_SAVED = 'This browser does not save your work. Download it before you leave.';

const store = new WorkStore();
const results = new StepResults(store, syncWithResults);
const main = element('main');
const notice = element('p', { class: 'notice', role: 'status' });
const saveStatus = element('span', { class: 'note' });
const saveWarning = element('p', { class: 'notice warning', role: 'alert' });
const nameInput = element('input', { type: 'text', autocomplete: 'name', maxlength: 100 });
const picker = element('select', { 'aria-label': 'Step' });
const backButton = textButton('Back', () => moveBy(-1));
const nextButton = textButton('Next', () => moveBy(1));
/** It is made once, so that the marks are still there after a look at a step. */
const marking = { element: markingView() };
/** Undefined on the teacher's page. */
let step: CourseStep | undefined;
let view: StepView = marking;
let syncTimer = 0;

function openStep(): void {
  const findStep = (id: string | undefined) => STEPS.find((each) => each.id === id);
  const id = location.hash.slice(1);
  const hadFocus = main.contains(document.activeElement);
  step = id === MARKING_ID ? undefined : (findStep(id) ?? findStep(store.get('step')) ?? STEPS[0]);
  if (step) store.set('step', step.id);
  picker.value = step?.id ?? MARKING_ID;
  document.title = `${step?.label ?? 'Mark a class'} · The MVC course`;
  backButton.ariaDisabled = String(!step || step === STEPS[0]);
  nextButton.ariaDisabled = String(!step || step === STEPS.at(-1));
  view.dispose?.();
  view = step ? viewOf(step) : marking;
  main.replaceChildren(view.element);
  syncWithStore();
  if (hadFocus) main.querySelector('h2')?.focus();
}

function viewOf(shown: CourseStep): StepView {
  if (shown.kind === 'code') return new CodeStepView(shown, { store, results, notify });
  return shown.kind === 'questions' ? questionsView(shown, store) : takeHomeView(shown, store);
}

function moveBy(offset: number): void {
  const target = step && STEPS[STEPS.indexOf(step) + offset];
  if (target) location.assign(`#${target.id}`);
}

function syncWithStore(): void {
  nameInput.value = store.get('name') ?? '';
  drawHeader();
  view.syncWithStore?.();
  if (step) void results.checkAll();
}

function syncWithResults(): void {
  drawHeader();
  view.syncWithResults?.();
}

function drawHeader(): void {
  for (const [index, each] of STEPS.entries()) {
    const tick = results.isDone(each) ? '✓ ' : '';
    const sawAnswer = store.get(`saw-answer/${each.id}`) ? ' (saw answer)' : '';
    const wrongCount = each.kind === 'questions' ? countWrongAnswers(each, store.filesOf(each.id)) : 0;
    const wrong = wrongCount > 0 ? ` (${wrongCount} wrong)` : '';
    setText(picker.options[index], tick + each.label + sawAnswer + wrong);
  }
  setText(saveStatus, store.isSaved ? 'Saved' : 'Not saved');
  setText(saveWarning, store.isSaved ? '' : NOT_SAVED);
}

/** Says what was done to the work, and shows it. The notice stays, with its Undo, while the student looks at other steps. */
function notify(message: string, undo?: () => void): void {
  function onUndo(): void {
    undo?.();
    notify('Undone.');
  }
  const closeButton = textButton('Close', () => notice.replaceChildren());
  notice.replaceChildren(element('span', {}, message), ...(undo ? [textButton('Undo', onUndo)] : []), closeButton);
  syncWithStore();
}

function downloadWork(): void {
  const owner = nameInput.value.trim().replace(/[^\p{L}\p{N}]+/gu, '-');
  download(owner ? `mvc-course-${owner}.json` : 'mvc-course.json', new Blob([writeWork(store.work)]));
}

async function loadWork([file]: File[]): Promise<void> {
  const work = await readWork(async () => file);
  if (typeof work === 'string') return notify(`Nothing was loaded. ${work}`);
  const kept = 'Steps that it lacks are as they were, and code that it replaced is under “Earlier versions”.';
  notify(`Loaded ${file.name}. ${kept}`, mergeWork(store, work));
}

for (const [label, steps] of Object.entries(PARTS))
  picker.append(element('optgroup', { label }, ...steps.map(({ id }) => element('option', { value: id }))));
picker.append(element('optgroup', { label: 'For teachers' }, element('option', { value: MARKING_ID }, 'Mark a class')));
const fileButtons = [textButton('Download', downloadWork), textButton('Load…', () => askForFiles(loadWork))];
const header = element(
  'header',
  {},
  buttonRow(element('h1', {}, 'The MVC course'), saveStatus),
  element('div', { class: 'step-picker' }, backButton, picker, nextButton),
  buttonRow(element('label', {}, 'Name ', nameInput), ...fileButtons),
  // The one-file course has no other page to link to.
  ...(import.meta.env.MODE === 'single' ? [] : [pageNav('learn', pages)]),
  saveWarning,
  notice,
);
document.body.append(header, main);
store.onChange = drawHeader;
nameInput.addEventListener('input', () => store.set('name', nameInput.value));
picker.addEventListener('change', () => location.assign(`#${picker.value}`));
addEventListener('hashchange', openStep);
addEventListener('storage', () => {
  clearTimeout(syncTimer);
  syncTimer = window.setTimeout(syncWithStore, SYNC_DELAY_MS);
});
addEventListener('beforeunload', (event) => {
  if (!store.isSaved && Object.keys(store.work.steps).length > 0) event.preventDefault();
});
openStep();
// Else Orca would start in the list of steps, with its keys for reading turned off.
main.querySelector('h2')?.focus({ preventScroll: true });
keepOffline();
