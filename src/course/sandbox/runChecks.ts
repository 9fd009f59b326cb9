import type { CompiledStep, Fault, Report } from '../messages.ts';
import { checkTimeLimit, faultOf, isTimeout, resetTimeLimit } from './faults.ts';
import { captureLog } from './log.ts';
import { type Project, runModule } from './modules.ts';

/** The built-in objects that the checks compare and report with. */
const BUILT_INS = ['Object', 'Array', 'String', 'Function', 'Promise', 'RegExp', 'Map', 'Set', 'JSON', 'URL'] as const;

/** Runs a step's checks, each of which lessons/checking.js registers. */
export async function runChecks({ folder, modules }: CompiledStep, project: Project): Promise<Report> {
  freezeBuiltIns();
  const log = captureLog();
  const checks: { name: string; run(): unknown }[] = [];
  const pathOf = (file: string): string => `${folder}/starter/${file}`;
  /** An error in an event listener reaches no caller, yet is the likely cause of whatever fails next. */
  let listenerErrors: unknown[] = [];
  addEventListener('error', (event) => {
    event.preventDefault();
    listenerErrors.push(event.error ?? event.message);
  });

  // Checks need no trace.
  const hooks = { checkTimeLimit, enter() {}, leave() {} };
  const course = {
    checks,
    sourceOf: (file: string): string => modules[pathOf(file)].source,
    runFile(file: string, exportsByFile: Record<string, object> = {}): object {
      const byPath = Object.entries(exportsByFile).map(([name, exports]) => [pathOf(name), exports]);
      return runModule(pathOf(file), project, { hooks, replacements: Object.fromEntries(byPath) });
    },
    /** Each check, and each game in one, has its own time limit and its own log. */
    startAfresh(): void {
      resetTimeLimit();
      log.length = 0;
      listenerErrors = [];
    },
    throwListenerError(): void {
      if (listenerErrors.length > 0) throw listenerErrors[0];
    },
    isTimeout: (error: unknown): boolean => isTimeout(faultOf(error)),
  };

  async function catchFault(run: () => unknown): Promise<Fault | undefined> {
    course.startAfresh();
    try {
      await run();
      course.throwListenerError();
      return undefined;
    } catch (error) {
      return { ...faultOf(listenerErrors[0] ?? error), logged: log.join('\n') || undefined };
    }
  }

  const loadFault = await catchFault(() => runModule(`${folder}/checks.js`, project, { hooks, course }));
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

/** Otherwise a student's code could pass by redefining what "equal" means. */
function freezeBuiltIns(): void {
  for (const name of BUILT_INS) {
    Object.defineProperty(window, name, { writable: false, configurable: false });
    Object.freeze(window[name]);
    Object.freeze(Reflect.get(window[name], 'prototype'));
  }
  Object.freeze(Object.getPrototypeOf([].values()));
}
