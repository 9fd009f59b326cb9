import { textButton } from '../../browser/widgets/controls.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import { parseCommand } from '../../controller/parseCommand.ts';
import { answerCommand } from '../../view/answerCommand.ts';
import { ConsoleView } from '../../view/ConsoleView.ts';
import { element } from '../../view/dom.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';
import type { Tracer } from '../trace/Tracer.ts';
import type { TraceStep } from '../trace/TraceStep.ts';
import type { ViewContext } from './ViewWindow.ts';

const NOT_UNDERSTOOD = ['unknown', 'needsCell', 'needsNothing', 'needsSettings'];

/** The real MinesweeperView. To leave room for the board, its controls go in one row, and views.css hides its spinboxes. */
export function createGridView({ model, actions, parent, locale }: ViewContext): MinesweeperView {
  const view = new MinesweeperView(model, actions, parent, { wording: locale.board });
  const controls = ['.mines-left', '.ms-settings'].map((selector) => parent.querySelector(selector) as Element);
  const panel = element('div', { class: 'grid-panel' }, ...controls, retryButton(actions, locale.lab.retry));
  parent.querySelector('.minesweeper')?.prepend(panel);
  return view;
}

/** MinesweeperView has no Retry button, so the lab adds one. */
function retryButton(actions: PlayerActions, label: string): HTMLElement {
  return textButton(label, () => actions.retry());
}

/** The real ConsoleView, with a screen to write on and a line to type commands in. */
export function createConsoleView({ model, actions, parent, locale }: ViewContext, tracer: Tracer): ConsoleView {
  const wording = locale.lab.console;
  const output = element('div', { translate: 'no' });
  const answer = element('div', { class: 'answer', role: 'status' });
  const screen = element(
    'div',
    { class: 'screen', role: 'group', tabindex: 0, 'aria-label': wording.screen },
    output,
    answer,
  );
  const input = element('input', {
    type: 'text',
    placeholder: 'open 3 4',
    'aria-label': wording.command,
    autocapitalize: 'none',
    autocomplete: 'off',
    spellcheck: 'false',
  });
  const form = element('form', {}, input, element('button', { class: 'button' }, wording.run));
  parent.append(screen, form);

  function write(text: string): void {
    // Sentences may wrap, but the board's rows must not.
    const isSentence = (line: string): boolean => /\p{L}{2}/u.test(line);
    const lines = text.trimEnd().split('\n');
    output.replaceChildren(...lines.map((line) => element(isSentence(line) ? 'p' : 'pre', {}, line)));
    showAnswer('');
    // From these, the stylesheet picks a font size at which the board and two more lines fit the screen.
    const rows = lines.filter((line) => !isSentence(line));
    output.style.setProperty('--lines', String(rows.length + 2));
    output.style.setProperty('--length', String(Math.max(...rows.map(({ length }) => length))));
  }

  function showAnswer(text: string): void {
    answer.textContent = text;
    answer.classList.toggle('long', text.split('\n').length > 3);
  }

  function runLine(line: string): string | undefined {
    const command = parseCommand(line);
    const run = (): string | undefined => answerCommand(command, { model, actions }, locale);
    if (command.kind === 'quit') return wording.noQuit;
    if (command.kind === 'help' || command.kind === 'blank') return run();
    const step: TraceStep = { kind: 'gesture', view: 'console', method: 'submit', args: [line] };
    if (NOT_UNDERSTOOD.includes(command.kind)) step.refusal = 'notUnderstood';
    return tracer.record(step, run);
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    showAnswer(runLine(input.value) ?? '');
    // Scrolls to the answer's last line, or to its first if it is taller than the screen.
    const answerTop = answer.offsetTop + Math.min(answer.offsetHeight - screen.clientHeight + 8, 0);
    screen.scrollTop = answer.textContent ? answerTop : 0;
    input.value = '';
  });
  return new ConsoleView(model, write, { wording: locale.board });
}
