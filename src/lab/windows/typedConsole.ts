import type { PlayerActions } from '../../controller/PlayerActions.ts';
import { parseCommand } from '../../controller/parseCommand.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { answerCommand } from '../../view/answerCommand.ts';
import { ConsoleView } from '../../view/ConsoleView.ts';
import { element } from '../../view/dom.ts';
import type { Tracer } from '../trace/Tracer.ts';
import type { TraceStep } from '../trace/TraceStep.ts';
import type { LabTables } from '../wording.ts';

const NOT_UNDERSTOOD = ['unknown', 'needsCell', 'needsNothing', 'needsSettings'];

interface ConsoleParts {
  readonly model: ReadonlyModel;
  readonly actions: PlayerActions;
  readonly tracer: Tracer;
  readonly wording: LabTables;
}

/** A screen for a ConsoleView of `shown` to write on, and a line to type commands in. */
export function typedConsole(shown: ReadonlyModel, parent: HTMLElement, parts: ConsoleParts): ConsoleView {
  const { model, actions, tracer } = parts;
  const { lab, board, commands } = parts.wording;
  const output = element('div');
  const answer = element('div', { class: 'answer', role: 'status' });
  const screen = element(
    'div',
    { class: 'screen', role: 'group', tabindex: 0, 'aria-label': lab.console.screen },
    output,
    answer,
  );
  const input = element('input', {
    type: 'text',
    placeholder: 'open 3 4',
    'aria-label': lab.console.command,
    autocapitalize: 'none',
    autocomplete: 'off',
    spellcheck: 'false',
  });
  const form = element('form', {}, input, element('button', { class: 'button' }, lab.console.run));
  parent.append(screen, form);

  function write(text: string): void {
    // Sentences wrap; the board's rows must not.
    const isSentence = (line: string): boolean => /\p{L}{2}/u.test(line);
    const lines = text.trimEnd().split('\n');
    output.replaceChildren(...lines.map((line) => element(isSentence(line) ? 'p' : 'pre', {}, line)));
    answer.replaceChildren();
    answer.className = 'answer';
    // For the stylesheet, which fits the board and two lines more to the screen.
    const rows = lines.filter((line) => !isSentence(line));
    output.style.setProperty('--lines', String(rows.length + 2));
    output.style.setProperty('--length', String(Math.max(...rows.map(({ length }) => length))));
  }

  function obey(line: string): string | undefined {
    const command = parseCommand(line);
    const run = (): string | undefined =>
      answerCommand(command, { model, actions, wording: { ...board, ...commands } });
    if (command.kind === 'quit') return lab.console.noQuit;
    if (command.kind === 'help' || command.kind === 'blank') return run();
    const typed: TraceStep = { kind: 'gesture', view: 'console', method: 'parseCommand', args: [line] };
    if (NOT_UNDERSTOOD.includes(command.kind)) typed.refusal = 'notUnderstood';
    return tracer.record(typed, run);
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    answer.textContent = obey(input.value) ?? '';
    answer.classList.toggle('long', answer.textContent.split('\n').length > 3);
    screen.scrollTop = answer.textContent
      ? answer.offsetTop + Math.min(answer.offsetHeight - screen.clientHeight + 8, 0)
      : 0;
    input.value = '';
  });
  return new ConsoleView(shown, write, { wording: board });
}
