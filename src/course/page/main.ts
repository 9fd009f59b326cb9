/** learn.html: a step's text, its code, the checks, and the running program with its trace. */
import './course.css';
import { marked } from 'marked';
import { keepOffline } from '../../browser/platform/page.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { pageNav } from '../../browser/widgets/nav.ts';
import { element, setText } from '../../view/dom.ts';
import { compile } from '../compile.ts';
import { type CodePlace, hasPassed, type Report, TOO_SLOW } from '../job.ts';
import { type CourseStep, STEPS } from '../steps.ts';
import type { Work } from '../work.ts';
import { Checker } from './Checker.ts';
import { CodePane } from './CodePane.ts';
import { Notebook } from './Notebook.ts';
import { drawFault, drawReport, drawTrace } from './panes.ts';
import { Sandbox } from './Sandbox.ts';
import { workBar } from './workBar.ts';

/** How long typing must rest before the code is run. */
const REST_MS = 500;
const NO_TRACE = 'Click in your program. The calls that follow show here, and each leads to its code.';

const notebook = new Notebook();
const code = new CodePane(onEdit);
const goTo = (place: CodePlace, takesFocus: boolean): void => code.goTo(place, takesFocus);
const [title, text, hints] = [
  element('h2', { tabindex: -1 }),
  element('div'),
  element('ol', { 'aria-live': 'polite' }),
];
const [checks, count] = [element('div', { class: 'report', tabindex: 0 }), element('span', { role: 'status' })];
const trace = element('div', { class: 'trace', role: 'radiogroup', 'aria-label': 'The calls' });
const [news, crash] = [element('p', { class: 'news', role: 'status' }), element('div', { role: 'alert' })];
const picker = element(
  'select',
  { 'aria-label': 'Step' },
  ...Object.entries({ 'Part one: build it': 'Step', 'Part two: the real game': 'Exercise' }).map(([label, word]) => {
    const steps = STEPS.filter((each) => each.label.startsWith(word));
    return element('optgroup', { label }, ...steps.map(({ id }) => element('option', { value: id })));
  }),
);
const [back, next] = [textButton('Back', () => turn(-1)), textButton('Next', () => turn(1))];
const hintButton = textButton('', showHint);
const solutionButton = textButton('', () => compare(!code.isComparing));
const bar = workBar(notebook, { replace, say: (said) => news.replaceChildren(said) });
const [checker, marker] = [new Checker(), new Checker()];
const program = new Sandbox((told) => {
  if ('trace' in told) trace.replaceChildren(...drawTrace(told.trace, goTo));
  if ('fault' in told) crash.replaceChildren(drawFault(told.fault, goTo));
});
let step: CourseStep = STEPS[0];
let timer = 0;

/** The Markdown is the course's own, and never a student's. */
function prose(markdown: string): DocumentFragment {
  return document.createRange().createContextualFragment(marked.parse(markdown, { async: false }));
}

function openStep(): void {
  const chosen = [location.hash.slice(1), notebook.get('step')].map((id) => STEPS.find((each) => each.id === id));
  step = chosen[0] ?? chosen[1] ?? STEPS[0];
  notebook.set('step', step.id);
  picker.value = step.id;
  document.title = `${step.label} · The MVC course`;
  setText(title, step.label);
  text.replaceChildren(prose(step.text));
  title.parentElement?.scrollTo(0, 0);
  for (const part of [hints, news, checks]) part.replaceChildren();
  code.open(step, notebook.filesOf(step.id));
  setText(solutionButton, 'Show solution');
  back.ariaDisabled = String(step === STEPS[0]);
  next.ariaDisabled = String(step === STEPS.at(-1));
  bar.sync();
  showProgress();
  run();
}

function showProgress(): void {
  for (const [index, { id, label }] of STEPS.entries())
    setText(picker.options[index], `${notebook.get(`passed/${id}`) ? '✓ ' : ''}${label}`);
  const left = step.hints.length - hints.children.length;
  setText(
    hintButton,
    ['No more hints', 'Tell me the answer'][left] ?? (hints.firstChild ? 'Another hint' : 'Give me a hint'),
  );
  hintButton.ariaDisabled = String(left === 0);
}

function showHint(): void {
  const hint = step.hints[hints.children.length];
  if (hint) hints.append(element('li', {}, prose(hint)));
  showProgress();
  hints.lastElementChild?.scrollIntoView({ block: 'center' });
}

function compare(isOn: boolean): void {
  setText(solutionButton, isOn ? 'Hide solution' : 'Show solution');
  code.compareWith(isOn ? step.solution : undefined);
}

function onEdit(file: string, edited: string): void {
  notebook.set(`file/${step.id}/${file}`, edited);
  clearTimeout(timer);
  timer = window.setTimeout(run, REST_MS);
}

function run(): void {
  const job = compile(step, notebook.filesOf(step.id));
  clearTimeout(timer);
  crash.replaceChildren();
  void checker.check(job).then(showReport);
  // The last program that could be run stays on show.
  if (!('modules' in job)) return;
  trace.replaceChildren(element('p', {}, NO_TRACE));
  program.obey({ run: job });
}

function showReport(report: Report): void {
  if (report === TOO_SLOW) program.stop();
  const after = STEPS[STEPS.indexOf(step) + 1];
  const onward = after ? element('a', { href: `#${after.id}` }, `On to ${after.label}`) : 'That was the last exercise.';
  checks.replaceChildren(...drawReport(report, goTo, onward));
  setText(
    count,
    report.fault ? 'not run' : `${report.checks.filter(({ fault }) => !fault).length} of ${report.checks.length} pass`,
  );
  tick(step, report);
}

function tick({ id }: CourseStep, report: Report): void {
  notebook.set(`passed/${id}`, hasPassed(report) ? 'yes' : undefined);
  showProgress();
}

async function replace(work: Work, said: string): Promise<void> {
  const before = notebook.work;
  notebook.work = work;
  openStep();
  news.replaceChildren(
    `${said} `,
    textButton('Undo', () => replace(before, 'Undone.')),
  );
  // A file holds no ticks: its steps earn them again.
  for (const each of STEPS.filter(({ id }) => work.steps[id] && !notebook.get(`passed/${id}`)))
    tick(each, await marker.check(compile(each, notebook.filesOf(each.id))));
}

/** With nothing to reset, the Undo of an earlier reset stays. */
function reset(): void {
  const { name, steps } = notebook.work;
  const { [step.id]: own, ...others } = steps;
  if (own) void replace({ name, steps: others }, 'This step is as it was at first.');
}

function turn(by: number): void {
  location.assign(`#${(STEPS[STEPS.indexOf(step) + by] ?? step).id}`);
}

function pane(name: string, heading: (Node | string)[], ...content: Node[]): HTMLElement {
  return element(
    'section',
    { class: `window ${name}` },
    element('div', { class: 'title-bar' }, ...heading),
    ...content,
  );
}

const heading = (words: string): HTMLElement => element('h2', {}, words);
document.body.append(
  element(
    'header',
    {},
    element('h1', {}, 'The MVC course'),
    element('div', { class: 'turn' }, back, picker, next),
    bar.element,
    pageNav('./learn.html', 'en'),
  ),
  element(
    'main',
    {},
    element('article', { class: 'window', tabindex: 0 }, title, text, hints, element('footer', {}, hintButton)),
    pane('editing', [heading('Your code'), solutionButton, textButton('Reset', reset)], code.tabs, news, code.element),
    pane('checks', [heading('Checks'), count], checks, checker.element, marker.element),
    pane('running', [heading('Your program'), textButton('Restart', run)], program.element, crash),
    pane('tracing', [heading('Trace')], trace),
  ),
);
notebook.onUnsaved = () => news.replaceChildren('This browser will not save your work. Download it before you leave.');
picker.addEventListener('change', () => location.assign(`#${picker.value}`));
addEventListener('hashchange', () => {
  const wasInReport = checks.contains(document.activeElement);
  openStep();
  if (wasInReport) title.focus();
});
// Another tab has changed this step, and typing here would write over that.
addEventListener('storage', ({ key }) => key?.includes(`/file/${step.id}/`) && openStep());
openStep();
keepOffline();
