/** The checks and the trace. What they show comes from the sandbox, and is only ever set as text. */
import { element } from '../../view/dom.ts';
import { type CodePlace, type Fault, hasPassed, type Report, type TracedCall } from '../job.ts';

type GoTo = (place: CodePlace, takesFocus: boolean) => void;

export function drawFault({ hint, problem, expected, found, place }: Fault, goTo: GoTo): HTMLElement {
  const where = place && element('button', { type: 'button', class: 'link' }, `${place.file}, line ${place.line}`);
  where?.addEventListener('click', () => place && goTo(place, true));
  const value = (text?: string) => (text === undefined ? undefined : element('code', {}, String(text) || '(nothing)'));
  const rows = Object.entries({
    Hint: hint,
    Problem: problem,
    Expected: value(expected),
    Found: value(found),
    Where: where,
  });
  return element(
    'dl',
    { class: 'fault' },
    ...rows.flatMap(([name, shown]) => (shown ? [element('dt', {}, name), element('dd', {}, shown)] : [])),
  );
}

/** Of the failures it explains only the first: that is the one to work on. */
export function drawReport(report: Report, goTo: GoTo, next: Node | string): Node[] {
  const { checks, fault } = report;
  const first = checks.find((check) => check.fault);
  const failure = fault ?? first?.fault;
  const heading = hasPassed(report)
    ? ['All the checks pass. ', next]
    : [fault ? 'Your code could not be run' : `Start here: ${first?.name}`];
  // A later check may fail only for the first one's fault, so it is not marked as wrong.
  const items = checks.map((check) => {
    const [kind, sign] = check === first ? ['failed', '✗'] : check.fault ? ['waiting', '○'] : ['passed', '✓'];
    return element('li', { class: kind }, `${sign} ${check.name}`);
  });
  return [
    element('p', { class: hasPassed(report) ? 'passed' : 'failed' }, element('b', {}, ...heading)),
    ...(failure ? [drawFault(failure, goTo)] : []),
    element('ul', {}, ...items),
  ];
}

/** Radio buttons are one tab stop, and the arrow keys step through them. */
export function drawTrace(calls: readonly TracedCall[], goTo: GoTo): Node[] {
  if (calls.length === 1)
    return [element('p', {}, 'No function with a name was called, so there is nothing to trace.')];
  return calls.map(({ part, text, depth, place }) => {
    const radio = element('input', { type: 'radio', name: 'call' });
    radio.addEventListener('change', () => place && goTo(place, false));
    const row = element(
      'label',
      { 'data-part': part },
      radio,
      element('b', {}, part === 'other' ? '' : part),
      element('code', {}, text),
    );
    row.style.setProperty('--depth', String(Math.min(depth, 8)));
    return row;
  });
}
