/** Draws the checks and the trace. A student's code can forge their content, so it is set as text, never as HTML. */
import { element } from '../../view/dom.ts';
import { type CodeLocation, type Fault, firstFault, hasPassed, type Report, type TracedCall } from '../messages.ts';
import { codeText } from './parts.ts';

/** A quoted value, or a word with a dot, a bracket or a capital inside it, with its arguments. */
const CODE_IN_HINT = /((?<!\w)'[^']*'|\b(?!JavaScript)\w*[a-z](?=[A-Z(]|\??\.[#\w])(?:\w|\??\.#?\w|\([^()]*\))+)/;

type GoTo = (place: CodeLocation, takesFocus: boolean) => void;

function drawLink(place: CodeLocation, goTo: GoTo): HTMLElement {
  const link = element(
    'button',
    { type: 'button', class: 'link', translate: 'no' },
    `${place.file}, line ${place.line}`,
  );
  link.addEventListener('click', () => goTo(place, true));
  return link;
}

/** Hints are plain text. What looks like code in one is marked as code, so that a browser does not translate it. */
function withCodeMarked(hint: string): HTMLElement {
  const parts = hint.split(CODE_IN_HINT).map((part, index) => (index % 2 === 1 ? codeText(part) : part));
  return element('span', {}, ...parts);
}

export function drawFault({ hint, problem, game, expected, found, logged, place }: Fault, goTo: GoTo): HTMLElement {
  const value = (text?: string) => (text === undefined ? undefined : codeText(text || '(nothing)'));
  const rows = Object.entries({
    Hint: hint && withCodeMarked(hint),
    Problem: problem,
    Game: value(game),
    Expected: value(expected),
    Found: value(found),
    Logged: value(logged),
    Where: place && drawLink(place, goTo),
  });
  return element(
    'dl',
    { class: 'fault' },
    ...rows.flatMap(([name, shown]) => (shown ? [element('dt', {}, name), element('dd', {}, shown)] : [])),
  );
}

/** Explains only the first failure, so that the student has one thing to fix at a time. */
export function drawReport(report: Report, goTo: GoTo, next: Node | string): Node[] {
  const { checks, fault } = report;
  const first = checks.find((check) => check.fault);
  const failure = firstFault(report);
  const heading = hasPassed(report)
    ? ['All the checks pass. ', next]
    : [fault ? 'Your code could not be run' : `Start here: ${first?.name}`];
  const items = checks.map((check) => {
    if (!check.fault) return element('li', { class: 'passed' }, `✓ ${check.name}`);
    if (check === first) return element('li', { class: 'failed' }, `✗ ${check.name}`);
    // A later check may fail only because the first does, so it is not marked as wrong.
    return element('li', { class: 'waiting' }, `○ ${check.name}`);
  });
  return [
    element('p', { class: hasPassed(report) ? 'passed' : 'failed' }, element('b', {}, ...heading)),
    ...(failure ? [drawFault(failure, goTo)] : []),
    element('ul', {}, ...items),
  ];
}

/** The calls are radio buttons, so that the trace is one tab stop and the arrow keys step through it. */
export function drawTrace(calls: readonly TracedCall[], goTo: GoTo): Node[] {
  if (calls.length === 1)
    return [element('p', {}, 'No function with a name was called, so there is nothing to trace.')];
  return calls.map(({ part, text, depth, place }) => {
    const radio = element('input', { type: 'radio', name: 'call' });
    if (place) radio.addEventListener('change', () => goTo(place, false));
    const partName = element('b', {}, part === 'other' ? '' : part);
    const row = element('label', { 'data-part': part }, radio, partName, codeText(text));
    row.style.setProperty('--depth', String(Math.min(depth, 8)));
    return row;
  });
}
