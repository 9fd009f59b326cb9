/** Runs a step's program in the sandbox's page, and reports the calls that each gesture leads to. */
import { ConsoleView, MinesweeperController, MinesweeperModel, MinesweeperView } from '../../index.ts';
import { callOf } from '../../lab/trace/TraceStep.ts';
import type { CodePlace, Job, News, TracedCall } from '../job.ts';
import { faultOf, tick } from './guard.ts';
import { loaderOf } from './modules.ts';
import style from './program.css?inline';

const MOST_CALLS = 200;
const REAL_METHODS: [name: string, prototype: object, methods: string[]][] = [
  [
    'MinesweeperController',
    MinesweeperController.prototype,
    ['onLeftClick', 'onRightClick', 'onOpen', 'onChord', 'startNewGame'],
  ],
  ['MinesweeperModel', MinesweeperModel.prototype, ['openCell', 'chord', 'nextCellMark', 'startGame']],
  ['MinesweeperView', MinesweeperView.prototype, ['syncWithModel']],
  ['ConsoleView', ConsoleView.prototype, ['syncWithModel']],
];

export function runProgram(job: Job, tell: (news: News) => void): void {
  let calls: TracedCall[] | undefined;
  const stack: string[] = [];

  function enter(name: string, args: ArrayLike<unknown>, place?: CodePlace): void {
    const depth = stack.push(name);
    // A flood's calls to itself would push the announcement out of sight.
    const isRecursion = new Set(stack).size < depth;
    if (!calls || isRecursion || calls.length >= MOST_CALLS) return;
    const part = /View\./.test(name)
      ? 'view'
      : /Controller\./.test(name)
        ? 'controller'
        : /(Model|Cell)\./.test(name)
          ? 'model'
          : 'other';
    calls.push({ part, depth, place, text: callOf({ kind: 'command', method: name, args: Array.from(args) }) });
  }
  const leave = (): void => void stack.pop();

  for (const [owner, prototype, names] of REAL_METHODS) {
    const methods = prototype as Record<string, (...args: unknown[]) => unknown>;
    for (const name of names) {
      const real = methods[name];
      methods[name] = function (...args) {
        enter(`${owner}.${name}`, args);
        try {
          return real.apply(this, args);
        } finally {
          leave();
        }
      };
    }
  }
  // Events are captured on their way down, before any view acts on them.
  for (const type of ['click', 'contextmenu', 'submit']) {
    addEventListener(
      type,
      ({ target }) => {
        if (calls) return;
        const trace: TracedCall[] = [
          { part: 'view', depth: 0, text: { contextmenu: 'a right click', submit: 'a typed line' }[type] ?? 'a click' },
        ];
        calls = trace;
        setTimeout(() => {
          calls = undefined;
          if (trace.length > 1 || target instanceof HTMLButtonElement) tell({ trace });
        });
      },
      true,
    );
  }
  addEventListener('error', ({ error, message }) => tell({ fault: faultOf(error ?? message) }));
  addEventListener('unhandledrejection', ({ reason }) => tell({ fault: faultOf(reason) }));

  document.head.append(Object.assign(document.createElement('style'), { textContent: style }));
  const course = {
    tick,
    leave,
    enter: (file: string, line: number, name: string, args: IArguments) => enter(name, args, { file, line }),
  };
  const main = [`${job.folder}/starter/main.js`, `${job.folder}/main.ts`].find((path) => path in job.modules) as string;
  try {
    loaderOf(job, course)(main);
  } catch (error) {
    tell({ fault: faultOf(error) });
  }
}
