/** learn.html: a step's text, its code, the checks, and the running program with its trace. */
import './course.css';
import { marked } from 'marked';
import { keepOffline } from '../../browser/platform/page.ts';
import { askForFiles, download } from '../../browser/platform/transfer.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { pageNav } from '../../browser/widgets/nav.ts';
import pages from '../../i18n/en/pages.ts';
import { element, setText } from '../../view/dom.ts';
import { compile } from '../compile.ts';
import { type CodeLocation, countPassed, hasPassed, type Report, TIMEOUT_REPORT } from '../messages.ts';
import { BUILD_STEPS, type CourseStep, EXERCISES, STEPS } from '../steps.ts';
import { MAX_FILE_BYTES, readWork, type Work, writeWork } from '../work.ts';
import { CodePane } from './CodePane.ts';
import { drawFault, drawReport, drawTrace } from './results.ts';
import { Checker, Sandbox } from './Sandbox.ts';
import { WorkStore } from './WorkStore.ts';

/** The code is run this long after the last key press. */
const RUN_DELAY_MS = 500;
const TRACE_HELP = 'Click in your program. The calls that follow show here, and each leads to its code.';

const store = new WorkStore();
const code = new CodePane(onEdit);
const goTo = (place: CodeLocation, takesFocus: boolean): void => code.goTo(place, takesFocus);
const title = element('h2', { tabindex: -1 });
const text = element('div');
const hints = element('ol', { 'aria-live': 'polite' });
const checks = element('div', { class: 'report', tabindex: 0 });
const score = element('span', { role: 'status' });
const trace = element('div', { class: 'trace', role: 'radiogroup', 'aria-label': 'The calls' });
const notice = element('p', { class: 'notice', role: 'status' });
const programError = element('div', { role: 'alert' });
const nameInput = element('input', { type: 'text', autocomplete: 'name', size: 12, maxlength: 100 });
const picker = element('select', { 'aria-label': 'Step' });
const backButton = textButton('Back', () => moveBy(-1));
const nextButton = textButton('Next', () => moveBy(1));
const hintButton = textButton('', showHint);
const solutionButton = textButton('', toggleSolution);
const checker = new Checker();
/** Checks the steps of loaded work without interrupting the checks of the open step. */
const backgroundChecker = new Checker();
const program = new Sandbox((reply) => {
  if ('trace' in reply) trace.replaceChildren(...drawTrace(reply.trace, goTo));
  if ('fault' in reply) programError.replaceChildren(drawFault(reply.fault, goTo));
});
let step: CourseStep = STEPS[0];
let runTimer = 0;

/** The HTML is not sanitized, so pass only the course's own Markdown, never a student's. */
function renderMarkdown(markdown: string): DocumentFragment {
  return document.createRange().createContextualFragment(marked.parse(markdown, { async: false }));
}

function openStep(): void {
  const findStep = (id: string | undefined) => STEPS.find((each) => each.id === id);
  step = findStep(location.hash.slice(1)) ?? findStep(store.get('step')) ?? STEPS[0];
  store.set('step', step.id);
  picker.value = step.id;
  document.title = `${step.label} · The MVC course`;
  setText(title, step.label);
  text.replaceChildren(renderMarkdown(step.text));
  title.parentElement?.scrollTo(0, 0);
  for (const part of [hints, notice, checks]) part.replaceChildren();
  code.open(step, store.filesOf(step.id));
  setText(solutionButton, 'Show solution');
  backButton.ariaDisabled = String(step === STEPS[0]);
  nextButton.ariaDisabled = String(step === STEPS.at(-1));
  nameInput.value = store.work.name;
  updatePicker();
  updateHintButton();
  run();
}

function moveBy(offset: number): void {
  const target = STEPS[STEPS.indexOf(step) + offset] ?? step;
  location.assign(`#${target.id}`);
}

function updatePicker(): void {
  for (const [index, { id, label }] of STEPS.entries())
    setText(picker.options[index], store.get(`passed/${id}`) ? `✓ ${label}` : label);
}

function updateHintButton(): void {
  const hintsLeft = step.hints.length - hints.children.length;
  if (hintsLeft === 0) setText(hintButton, 'No more hints');
  else if (hintsLeft === 1) setText(hintButton, 'Tell me the answer');
  else setText(hintButton, hints.firstChild ? 'Another hint' : 'Give me a hint');
  hintButton.ariaDisabled = String(hintsLeft === 0);
}

function showHint(): void {
  const hint = step.hints[hints.children.length];
  if (hint) hints.append(element('li', {}, renderMarkdown(hint)));
  updateHintButton();
  hints.lastElementChild?.scrollIntoView({ block: 'center' });
}

function toggleSolution(): void {
  code.compareWith(code.isComparing ? undefined : step.solution);
  setText(solutionButton, code.isComparing ? 'Hide solution' : 'Show solution');
}

function onEdit(file: string, edited: string): void {
  store.set(`file/${step.id}/${file}`, edited);
  clearTimeout(runTimer);
  runTimer = window.setTimeout(run, RUN_DELAY_MS);
}

function run(): void {
  const compiled = compile(step, store.filesOf(step.id));
  clearTimeout(runTimer);
  programError.replaceChildren();
  void checker.check(compiled).then(showReport);
  // After a syntax error, the last program that compiled keeps running.
  if (!('modules' in compiled)) return;
  trace.replaceChildren(element('p', {}, TRACE_HELP));
  program.start({ run: compiled });
}

function showReport(report: Report): void {
  if (report === TIMEOUT_REPORT) program.stop();
  const next = STEPS[STEPS.indexOf(step) + 1];
  const nextLink = next ? element('a', { href: `#${next.id}` }, `On to ${next.label}`) : 'That was the last exercise.';
  checks.replaceChildren(...drawReport(report, goTo, nextLink));
  setText(score, report.fault ? 'not run' : `${countPassed(report)} of ${report.checks.length} pass`);
  saveResult(step, report);
}

function saveResult({ id }: CourseStep, report: Report): void {
  store.set(`passed/${id}`, hasPassed(report) ? 'yes' : undefined);
  updatePicker();
}

/** Replaces all of the student's work, and offers to undo that. */
async function replaceWork(work: Work, message: string): Promise<void> {
  const previous = store.work;
  store.work = work;
  openStep();
  const undoButton = textButton('Undo', () => replaceWork(previous, 'Undone.'));
  notice.replaceChildren(`${message} `, undoButton);
  // A file of work does not say which steps passed, so they are checked again.
  for (const each of STEPS.filter(({ id }) => work.steps[id] && !store.get(`passed/${id}`)))
    saveResult(each, await backgroundChecker.check(compile(each, store.filesOf(each.id))));
}

function resetStep(): void {
  const { name, steps } = store.work;
  const { [step.id]: edits, ...otherSteps } = steps;
  // A second reset does nothing, so that Undo still restores the work from before the first.
  if (edits) void replaceWork({ name, steps: otherSteps }, 'This step is as it was at first.');
}

function downloadWork(): void {
  const owner = nameInput.value.trim().replace(/[^\p{L}\p{N}]+/gu, '-');
  download(owner ? `mvc-course-${owner}.json` : 'mvc-course.json', new Blob([writeWork(store.work)]));
}

async function loadWork([file]: File[]): Promise<void> {
  const start = file.slice(0, MAX_FILE_BYTES);
  const work = readWork(await start.text().catch(() => ''));
  if (typeof work === 'string') notice.replaceChildren(`Nothing was loaded. ${work}`);
  else await replaceWork(work, `Loaded ${file.name}.`);
}

function optionGroup(label: string, steps: CourseStep[]): HTMLElement {
  return element('optgroup', { label }, ...steps.map(({ id }) => element('option', { value: id })));
}

function pane(className: string, heading: string, controls: Node[], ...content: Node[]): HTMLElement {
  const titleBar = element('div', { class: 'title-bar' }, element('h2', {}, heading), ...controls);
  return element('section', { class: `window ${className}` }, titleBar, ...content);
}

picker.append(optionGroup('Part one: build it', BUILD_STEPS), optionGroup('Part two: the real game', EXERCISES));
const fileButtons = [textButton('Download', downloadWork), textButton('Load…', () => askForFiles(loadWork))];
document.body.append(
  element(
    'header',
    {},
    element('h1', {}, 'The MVC course'),
    element('div', { class: 'step-picker' }, backButton, picker, nextButton),
    element('div', { class: 'work' }, element('label', {}, 'Name ', nameInput), ...fileButtons),
    pageNav('learn', pages),
  ),
  element(
    'main',
    {},
    element('article', { class: 'window', tabindex: 0 }, title, text, hints, element('footer', {}, hintButton)),
    pane('editing', 'Your code', [solutionButton, textButton('Reset', resetStep)], code.tabs, notice, code.element),
    pane('checks', 'Checks', [score], checks, checker.element, backgroundChecker.element),
    pane('running', 'Your program', [textButton('Restart', run)], program.element, programError),
    pane('tracing', 'Trace', [], trace),
  ),
);
store.onSaveFailed = () => setText(notice, 'This browser will not save your work. Download it before you leave.');
nameInput.addEventListener('input', () => store.set('name', nameInput.value));
picker.addEventListener('change', () => location.assign(`#${picker.value}`));
addEventListener('hashchange', () => {
  const wasFocusInReport = checks.contains(document.activeElement);
  openStep();
  if (wasFocusInReport) title.focus();
});
addEventListener('storage', ({ key }) => {
  // Another tab has edited this step. Without reopening it, typing here would overwrite that edit.
  if (key?.includes(`/file/${step.id}/`)) openStep();
});
openStep();
keepOffline();
