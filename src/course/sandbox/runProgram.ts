/** Shows a step's program, and replies with what it logs and with the calls that each gesture leads to. */
import { MinesweeperController } from '../../controller/MinesweeperController.ts';
import { callOf } from '../../lab/trace/TraceStep.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import { ConsoleView } from '../../view/ConsoleView.ts';
import { element } from '../../view/dom.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';
import type { CodeLocation, SandboxReply, TracedCall } from '../messages.ts';
import { checkTimeLimit, faultOf } from './faults.ts';
import { captureLog } from './log.ts';
import { type Project, runModule } from './modules.ts';
import style from './program.css?inline';

const MAX_TRACED_CALLS = 200;
const GESTURE_NAMES = { click: 'a click', contextmenu: 'a right click', submit: 'a typed line' };

type Reply = (message: SandboxReply) => void;

/** The calls since the current gesture began. It is undefined between gestures. */
let trace: TracedCall[] | undefined;
const callStack: string[] = [];

export function runProgram(project: Project, reply: Reply): void {
  const actions = ['onLeftClick', 'onRightClick', 'onOpen', 'onChord', 'startNewGame'];
  traceMethods('MinesweeperController', MinesweeperController.prototype, actions);
  traceMethods('MinesweeperModel', MinesweeperModel.prototype, ['openCell', 'chord', 'nextCellMark', 'startGame']);
  traceMethods('MinesweeperView', MinesweeperView.prototype, ['syncWithModel']);
  traceMethods('ConsoleView', ConsoleView.prototype, ['syncWithModel']);
  // Capturing starts the trace before any view's listener runs.
  for (const [type, name] of Object.entries(GESTURE_NAMES))
    addEventListener(type, ({ target }) => traceGesture(name, target, reply), { capture: true });
  addEventListener('error', (event) => {
    event.preventDefault();
    reply({ fault: faultOf(event.error ?? event.message) });
  });
  addEventListener('unhandledrejection', ({ reason }) => reply({ fault: faultOf(reason) }));
  let isLogDue = false;
  const log = captureLog(() => {
    // A loop may log thousands of lines, which go in one message.
    if (isLogDue) return;
    isLogDue = true;
    queueMicrotask(() => {
      isLogDue = false;
      reply({ logged: log.join('\n') });
    });
  });

  document.head.append(element('style', {}, style));
  const hooks = {
    checkTimeLimit,
    enter: (file: string, line: number, name: string, args: IArguments) => enterCall(name, args, { file, line }),
    leave: () => callStack.pop(),
  };
  const exerciseMain = `${project.folder}/main.ts`;
  try {
    runModule(project.modules.has(exerciseMain) ? exerciseMain : `${project.folder}/starter/main.js`, project, {
      hooks,
    });
  } catch (error) {
    reply({ fault: faultOf(error) });
  }
}

function traceGesture(name: string, target: EventTarget | null, reply: Reply): void {
  if (trace) return;
  const calls: TracedCall[] = [{ part: 'view', depth: 0, text: name }];
  trace = calls;
  setTimeout(() => {
    trace = undefined;
    // A click on the background leaves the last trace in place.
    if (calls.length > 1 || target instanceof HTMLButtonElement) reply({ trace: calls });
  });
}

/** The real game's classes are not instrumented by compile.ts, so their methods are wrapped here. */
function traceMethods(className: string, prototype: object, names: string[]): void {
  const methods = prototype as Record<string, (...args: unknown[]) => unknown>;
  for (const name of names) {
    const method = methods[name];
    methods[name] = function (...args) {
      enterCall(`${className}.${name}`, args);
      try {
        return method.apply(this, args);
      } finally {
        callStack.pop();
      }
    };
  }
}

function enterCall(name: string, args: ArrayLike<unknown>, place?: CodeLocation): void {
  callStack.push(name);
  // Recursive calls are left out, or a flood fill would push the announcement off the screen.
  const isInRecursion = new Set(callStack).size < callStack.length;
  if (!trace || isInRecursion || trace.length >= MAX_TRACED_CALLS) return;
  const text = callOf({ kind: 'command', method: name, args: Array.from(args) });
  trace.push({ part: partOf(name), depth: callStack.length, place, text });
}

function partOf(methodName: string): TracedCall['part'] {
  if (/View\./.test(methodName)) return 'view';
  if (/Controller\./.test(methodName)) return 'controller';
  return /(Model|Cell)\./.test(methodName) ? 'model' : 'other';
}
