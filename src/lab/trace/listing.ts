import classicPage from '../../browser/pages/classic.ts?raw';
import controller from '../../controller/MinesweeperController.ts?methods';
import parser from '../../controller/parseCommand.ts?methods';
import announcer from '../../model/Announcer.ts?methods';
import model from '../../model/MinesweeperModel.ts?methods';
import consoleInput from '../../view/answerCommand.ts?methods';
import consoleView from '../../view/ConsoleView.ts?methods';
import { element } from '../../view/dom.ts';
import gridView from '../../view/MinesweeperView.ts?methods';
import labViews from '../windows/views.ts?methods';
import { MOVES, type TraceStep, type ViewName } from './TraceStep.ts';

/** A method's text, which begins at line number `line` of its file. */
interface Source {
  readonly file: string;
  readonly line: number;
  readonly lines: readonly string[];
}

export type Methods = Readonly<Record<string, Source | undefined>>;

/** The source of the parts that a student has written. */
export interface StudentMethods {
  readonly controller?: Methods;
  readonly view?: Methods;
}

/** Its groups are a comment, a string and a keyword. */
const TOKENS =
  /(\/\/.*|^\s*\/?\*.*)|('[^']*')|\b(case|const|else|export|for|function|if|let|new|of|override|return|switch|this)\b/g;

/** The classic page's entry point, without its imports. */
export function wiringListing(): HTMLElement[] {
  const lines = classicPage.trimEnd().split(/\r?\n/);
  const start = lines.indexOf('') + 1;
  return drawSources([{ file: 'src/browser/pages/classic.ts', line: start + 1, lines: lines.slice(start) }]);
}

/** The code that a step ran. The lines that led to the `next` step, or that refused the move, are marked. */
export function stepListing(step: TraceStep, next: TraceStep | undefined, student: StudentMethods = {}): HTMLElement[] {
  const sources = sourcesOf(step, next, student).filter((source) => source !== undefined);
  return drawSources(sources, step.refusal ? refusalPattern(step) : callPattern(step, next));
}

// Which methods to list

function sourcesOf(step: TraceStep, next: TraceStep | undefined, student: StudentMethods): (Source | undefined)[] {
  const { kind, method, view, refusal } = step;
  switch (kind) {
    case 'gesture':
      return next ? callersOf(next, step, student) : [parser.parseCommand];
    case 'action':
      return [student.controller?.[method] ?? controller[method]];
    case 'command':
      if (!(method in MOVES)) return [model[method], model['#start']];
      if (!refusal) return [model[method]];
      return [model[method], model.refusal, method === 'chord' ? model['#chordRefusal'] : undefined];
    case 'announcement':
      return [announcer.announce];
    case 'sync':
      return [methodsOf(view, student).syncWithModel];
    case 'attach':
    case 'detach':
      return [announcer.subscribe];
  }
}

function methodsOf(view: ViewName | undefined, student: StudentMethods): Methods {
  if (view === 'student') return student.view ?? {};
  return view === 'console' ? { ...consoleView, ...consoleInput } : { ...gridView, retryButton: labViews.retryButton };
}

/** The view's methods that call the controller's `action`. */
function callersOf(action: TraceStep, gesture: TraceStep, student: StudentMethods): (Source | undefined)[] {
  // Both of MinesweeperView's listeners can call onRightClick, so the event's type tells which of them ran.
  const otherListener = gridView[gesture.method === 'click' ? '#onMark' : '#onClick'];
  return Object.values(methodsOf(gesture.view, student)).filter(
    (source) => source !== otherListener && source?.lines.some((text) => text.includes(`.${action.method}(`)),
  );
}

// Which lines to mark

function callPattern({ kind }: TraceStep, next: TraceStep | undefined): RegExp | undefined {
  switch (kind) {
    case 'gesture':
    case 'action':
      return new RegExp(`\\.${next?.method}\\(`);
    case 'command':
      return /\.(#start|announce)\(/;
    case 'announcement':
      return /listener\(change\)/;
    case 'sync':
      return undefined;
    case 'attach':
      return /\.add\(/;
    case 'detach':
      return /\.delete\(/;
  }
}

/** Only the model has a line that refuses: the one that checks the settings, or the one that returns the reason. */
function refusalPattern({ kind, refusal }: TraceStep): RegExp | undefined {
  if (kind !== 'command') return undefined;
  return refusal === 'badSettings' ? /checkSettings\(/ : new RegExp(`(return|[?:]) '${refusal}'`);
}

// Drawing

/** The sources of one step are all in one file, whose name is shown above them. */
function drawSources(sources: readonly Source[], marked?: RegExp): HTMLElement[] {
  if (sources.length === 0) return [];
  const methods = sources.map(({ line, lines }) =>
    element('pre', {}, ...lines.map((text, index) => drawLine(text, line + index, marked))),
  );
  return [element('p', { class: 'file' }, sources[0].file), ...methods];
}

function drawLine(text: string, number: number, marked: RegExp | undefined): HTMLElement {
  const code = element('code');
  // When a long line wraps, it is indented two characters further than its start.
  code.style.setProperty('--indent', `${Math.max(text.search(/\S/), 0) + 2}ch`);
  let end = 0;
  for (const match of text.matchAll(TOKENS)) {
    const [token, comment, string] = match;
    const kind = (comment && 'comment') || (string && 'string') || 'keyword';
    code.append(text.slice(end, match.index), element('span', { class: kind }, token));
    end = match.index + token.length;
  }
  code.append(text.slice(end));
  const isSignature = /^[#\w].*\{$/.test(text);
  const attributes = { class: isSignature ? 'line signature' : 'line', 'data-number': number };
  return element(marked?.test(text) ? 'mark' : 'span', attributes, code);
}
