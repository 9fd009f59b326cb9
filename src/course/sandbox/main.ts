/** Runs a step's checks or its program: in a sandboxed frame for learn.html, and in jsdom for `npm run lesson`. */

import { MinesweeperController } from '../../controller/MinesweeperController.ts';
import { callOf } from '../../lab/trace/TraceStep.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import { ConsoleView } from '../../view/ConsoleView.ts';
import { element } from '../../view/dom.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';
import type {
  CodeLocation,
  CompiledStep,
  Fault,
  Report,
  SandboxReply,
  SandboxRequest,
  TracedCall,
} from '../messages.ts';
import { checkTimeLimit, faultOf, isTimeout, resetTimeLimit } from './faults.ts';
import { runModule } from './modules.ts';
import style from './program.css?inline';

const MAX_TRACED_CALLS = 200;
const GESTURE_NAMES = { click: 'a click', contextmenu: 'a right click', submit: 'a typed line' };

/** The calls since the current gesture began. It is undefined between gestures. */
let trace: TracedCall[] | undefined;
const callStack: string[] = [];

const reply = (message: SandboxReply): void => parent.postMessage(message, '*');

async function onRequest({ data: request }: MessageEvent<SandboxRequest>): Promise<void> {
  if ('run' in request) runProgram(request.run);
  else reply({ report: await runChecks(request.check) });
}
addEventListener('message', onRequest, { once: true });

async function runChecks(step: CompiledStep): Promise<Report> {
  const checks: { name: string; run(): unknown }[] = [];
  // What lessons/checking.js and the instrumented code call. Checks need no trace.
  const course = {
    checks,
    checkTimeLimit,
    enter() {},
    leave() {},
    sourceOf: (file: string): string => step.modules[`${step.folder}/starter/${file}`].source,
    runMain(): HTMLElement {
      document.body.replaceChildren();
      runModule(`${step.folder}/starter/main.js`, step, course);
      return document.body;
    },
  };
  const loadFault = await catchFault(() => runModule(`${step.folder}/checks.js`, step, course));
  if (loadFault) return { checks: [], fault: loadFault };
  const results = [];
  let fault: Fault | undefined;
  for (const { name, run } of checks) {
    // After a timeout the remaining checks get the same fault, because each would run as long.
    if (!fault || !isTimeout(fault)) fault = await catchFault(run);
    results.push({ name, fault });
  }
  return { checks: results };
}

async function catchFault(run: () => unknown): Promise<Fault | undefined> {
  let firstFault: Fault | undefined;
  // An error in an event listener reaches no caller, yet is the likely cause of whatever fails next.
  window.onerror = (message, _file, _line, _column, error) => {
    firstFault ??= faultOf(error ?? message);
    return true;
  };
  resetTimeLimit();
  try {
    await run();
  } catch (error) {
    firstFault ??= faultOf(error);
  }
  return firstFault;
}

/** Shows the step's program, and replies with the calls that each gesture leads to. */
function runProgram(step: CompiledStep): void {
  const actions = ['onLeftClick', 'onRightClick', 'onOpen', 'onChord', 'startNewGame'];
  traceMethods('MinesweeperController', MinesweeperController.prototype, actions);
  traceMethods('MinesweeperModel', MinesweeperModel.prototype, ['openCell', 'chord', 'nextCellMark', 'startGame']);
  traceMethods('MinesweeperView', MinesweeperView.prototype, ['syncWithModel']);
  traceMethods('ConsoleView', ConsoleView.prototype, ['syncWithModel']);
  // Capturing starts the trace before any view's listener runs.
  for (const [type, name] of Object.entries(GESTURE_NAMES))
    addEventListener(type, ({ target }) => traceGesture(name, target), { capture: true });
  addEventListener('error', ({ error, message }) => reply({ fault: faultOf(error ?? message) }));
  addEventListener('unhandledrejection', ({ reason }) => reply({ fault: faultOf(reason) }));

  document.head.append(element('style', {}, style));
  const course = {
    checkTimeLimit,
    enter: (file: string, line: number, name: string, args: IArguments) => enterCall(name, args, { file, line }),
    leave: () => callStack.pop(),
  };
  const exerciseMain = `${step.folder}/main.ts`;
  try {
    runModule(exerciseMain in step.modules ? exerciseMain : `${step.folder}/starter/main.js`, step, course);
  } catch (error) {
    reply({ fault: faultOf(error) });
  }
}

function traceGesture(name: string, target: EventTarget | null): void {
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
