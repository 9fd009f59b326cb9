import { textButton } from '../../browser/widgets/controls.ts';
import { div, note, paragraph } from '../../browser/widgets/markup.ts';
import { say } from '../../browser/widgets/say.ts';
import { element, setText } from '../../view/dom.ts';
import { compile } from '../compile.ts';
import {
  type CodeLocation,
  countPassed,
  firstFault,
  hasPassed,
  type SandboxReply,
  TIMEOUT_REPORT,
} from '../messages.ts';
import { type CodeStep, codeStep, type Files } from '../steps.ts';
import { CodePane } from './CodePane.ts';
import { article, nextLink, pane, renderMarkdown } from './parts.ts';
import { drawFault, drawReport, drawTrace } from './results.ts';
import { Sandbox } from './Sandbox.ts';
import type { StepResults } from './StepResults.ts';
import type { WorkStore } from './WorkStore.ts';

/** The code is run this long after the last key press. */
const RUN_DELAY_MS = 500;
const TRACE_HELP = 'Click in your program. The calls that follow show here, and each leads to its code.';
const ANSWER_NOTE = 'If you see the last hint or the solution before you pass, your work says so.';

interface Tools {
  readonly store: WorkStore;
  readonly results: StepResults;
  notify(message: string, undo?: () => void): void;
}

/** A step with code: its text and hints, the editor, the checks, and the running program with its trace. */
export class CodeStepView {
  readonly element: HTMLElement;
  readonly #step: CodeStep;
  readonly #tools: Tools;
  readonly #code = new CodePane(
    (file, text) => this.#onEdit(file, text),
    (file) => this.#whyHidden(file),
  );
  readonly #program = new Sandbox();
  readonly #hints = element('ol', { class: 'hints' });
  readonly #checks = element('div', { class: 'report', tabindex: 0 });
  readonly #score = element('span', { class: 'score' });
  readonly #trace = element('div', { class: 'trace', role: 'radiogroup', 'aria-label': 'The calls' });
  readonly #log = element('pre', {
    class: 'log',
    role: 'log',
    'aria-label': 'console.log',
    translate: 'no',
    tabindex: 0,
  });
  readonly #programError = div('program-error');
  readonly #versions = element('select', { 'aria-label': 'Earlier versions' });
  readonly #hintButton = textButton('', () => this.#showHint());
  readonly #solutionButton = textButton('Show solution', () => this.#toggleSolution());
  readonly #goTo = (place: CodeLocation, takesFocus: boolean): void => this.#code.goTo(place, takesFocus);
  /** The files in the editor, as JSON. */
  #shownFiles = '';
  #spokenSummary = '';
  #runTimer = 0;

  constructor(step: CodeStep, tools: Tools) {
    this.#step = step;
    this.#tools = tools;
    const footer = element('footer', {}, this.#hintButton, ...(step.hidesAnswer ? [] : [note(ANSWER_NOTE)]));
    const codeButtons = [this.#versions, this.#solutionButton, textButton('Reset', () => this.#reset())];
    const restartButton = textButton('Restart', () => this.#runProgram());
    this.element = div(
      'code-step',
      article(step, this.#hints, footer),
      pane('editing', 'Your code', codeButtons, this.#code.tabs, this.#code.element),
      pane('checks', 'Checks', [this.#score], this.#checks),
      pane('running', 'Your program', [restartButton], this.#program.element, this.#log, this.#programError),
      pane('tracing', 'Trace', [], this.#trace),
    );
    this.#updateHintButton();
  }

  get #files(): Files {
    return this.#tools.store.filesOf(this.#step.id);
  }

  /** Opens the stored files, if they are not those on show: at first, and after a reset, a load or another tab's edit. */
  syncWithStore(): void {
    this.#listVersions();
    this.#code.revealFile();
    if (this.#shownFiles === JSON.stringify(this.#files)) return;
    this.#shownFiles = JSON.stringify(this.#files);
    this.#code.open(this.#step, this.#files);
    setText(this.#solutionButton, 'Show solution');
    this.#run();
  }

  /** After a reload, an earlier step is known to pass only once it has been checked again. */
  syncWithResults(): void {
    this.#code.revealFile();
  }

  dispose(): void {
    clearTimeout(this.#runTimer);
    this.#program.stop();
    this.#code.dispose();
  }

  #onEdit(file: string, text: string): void {
    const { store } = this.#tools;
    // Another tab may have changed this step before this one has been told.
    const isBehind = this.#shownFiles !== JSON.stringify(this.#files);
    if (isBehind) store.keepVersion(this.#step.id);
    store.set(`file/${this.#step.id}/${file}`, text);
    if (isBehind) this.syncWithStore();
    this.#shownFiles = JSON.stringify(this.#files);
    setText(this.#score, 'checking…');
    clearTimeout(this.#runTimer);
    this.#runTimer = window.setTimeout(() => this.#run(), RUN_DELAY_MS);
  }

  #reset(): void {
    // A second reset does nothing, so that Undo still restores the work from before the first.
    if (Object.keys(this.#files).length > 0) this.#replaceFiles({}, `${this.#step.label} is as it was at first.`);
  }

  #replaceFiles(files: Files, message: string): void {
    const { store, notify } = this.#tools;
    const before = this.#files;
    store.replaceFiles(this.#step.id, files);
    notify(message, () => store.replaceFiles(this.#step.id, before));
  }

  #listVersions(): void {
    const versions = this.#tools.store.earlierVersions(this.#step.id);
    const options = versions.map(({ time }) => element('option', {}, new Date(time).toLocaleString()));
    this.#versions.replaceChildren(element('option', {}, 'Earlier versions'), ...options);
    this.#versions.hidden = versions.length === 0;
    this.#versions.onchange = () => {
      this.#replaceFiles(versions[this.#versions.selectedIndex - 1].files, 'An earlier version is back.');
    };
  }

  // Hints and the solution

  #updateHintButton(): void {
    const hintsLeft = this.#step.hints.length - this.#hints.children.length;
    if (hintsLeft === 0) setText(this.#hintButton, 'No more hints');
    else if (hintsLeft === 1 && !this.#step.hidesAnswer) setText(this.#hintButton, 'Tell me the answer');
    else setText(this.#hintButton, this.#hints.firstChild ? 'Another hint' : 'Give me a hint');
    this.#hintButton.ariaDisabled = String(hintsLeft === 0);
  }

  #showHint(): void {
    const { hints, hidesAnswer } = this.#step;
    const hint = hints[this.#hints.children.length];
    if (!hint) return;
    const item = element('li', {}, renderMarkdown(hint));
    this.#hints.append(item);
    say(item);
    this.#updateHintButton();
    item.scrollIntoView({ block: 'center' });
    if (hint === hints.at(-1) && !hidesAnswer) void this.#noteAnswerSeen();
  }

  #toggleSolution(): void {
    const { results, notify } = this.#tools;
    const isWanted = !this.#code.isComparing;
    if (isWanted && this.#step.hidesAnswer && !results.isDone(this.#step)) {
      notify('The solution of this step shows once yours passes.');
      return;
    }
    if (isWanted && Object.keys(this.#step.solution).some((file) => this.#whyHidden(file))) {
      notify('This step builds on an earlier one. Pass that one first, or see its solution.');
      return;
    }
    this.#code.compareWith(isWanted ? this.#step.solution : undefined);
    setText(this.#solutionButton, isWanted ? 'Hide solution' : 'Show solution');
    if (isWanted) void this.#noteAnswerSeen();
  }

  /** A later step is given the finished files of the earlier ones, which would otherwise be there to copy. */
  #whyHidden(file: string): string | undefined {
    const { store, results } = this.#tools;
    // The student's own work is never hidden.
    if (file in this.#step.starter && file in this.#files) return undefined;
    const isHidden = (id: string): boolean => !results.isDone(codeStep(id)) && !store.get(`saw-answer/${id}`);
    const id = this.#step.answersIn[file]?.find(isHidden);
    if (!id) return undefined;
    return `// This file holds the answer to step ${id.slice(1)}.\n// It shows here once that step passes, or you have seen its solution.`;
  }

  async #noteAnswerSeen(): Promise<void> {
    const { store, results } = this.#tools;
    if (!hasPassed(await results.reportOn(this.#step))) store.set(`saw-answer/${this.#step.id}`, 'yes');
  }

  // Running

  #run(): void {
    clearTimeout(this.#runTimer);
    setText(this.#score, 'checking…');
    void this.#runChecks();
    this.#runProgram();
  }

  async #runChecks(): Promise<void> {
    const checkedFiles = this.#shownFiles;
    const report = await this.#tools.results.reportOn(this.#step);
    if (checkedFiles !== this.#shownFiles) return;
    if (report === TIMEOUT_REPORT) this.#program.stop();
    this.#checks.replaceChildren(...drawReport(report, this.#goTo, nextLink(this.#step)));
    setText(this.#score, report.fault ? 'not run' : `${countPassed(report)} of ${report.checks.length} pass`);
    const { place, problem } = firstFault(report) ?? {};
    // The checks run at each pause in the typing, so a screen reader is told only of a change.
    const summary = [this.#score.textContent, this.#checks.children[0].textContent, problem ?? ''];
    if (summary.join() !== this.#spokenSummary) say(...summary);
    this.#spokenSummary = summary.join();
    if (place) this.#code.markError(place);
  }

  #runProgram(): void {
    const compiled = compile(this.#step, this.#files);
    this.#programError.replaceChildren();
    // After a syntax error, the last program that compiled keeps running.
    if (!('modules' in compiled)) return;
    this.#log.replaceChildren();
    this.#trace.replaceChildren(paragraph(TRACE_HELP));
    this.#program.start({ run: compiled }, (reply) => this.#onProgramReply(reply));
  }

  #onProgramReply(reply: SandboxReply): void {
    if ('trace' in reply) this.#trace.replaceChildren(...drawTrace(reply.trace, this.#goTo));
    if ('logged' in reply) {
      setText(this.#log, reply.logged);
      this.#log.scrollTop = this.#log.scrollHeight;
    }
    if ('fault' in reply) {
      this.#programError.replaceChildren(drawFault(reply.fault, this.#goTo));
      // While the student is typing, the checks tell of it.
      if (this.#program.element.contains(document.activeElement)) say(reply.fault.problem ?? '');
      if (reply.fault.place) this.#code.markError(reply.fault.place);
    }
  }
}
