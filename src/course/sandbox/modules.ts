/** Loads a step's modules. They can import one another, and the parts of the real game that are listed here. */
import * as game from '../../index.ts';
import type { LabOptions } from '../../lab/openLab.ts';
import * as coach from '../../library/coach.ts';
import { clockText, MemoryStore, openSession } from '../../library/session.ts';
import * as testing from '../../library/testing.ts';
import * as dom from '../../view/dom.ts';
import { type CompiledStep, type Fault, studentFileAt } from '../messages.ts';
import { syntaxFault } from '../syntaxFault.ts';

const GAME_MODULES: Record<string, object> = {
  'src/index.ts': game,
  'src/library/coach.ts': coach,
  'src/library/session.ts': Object.freeze({ clockText, MemoryStore, openSession }),
  'src/library/testing.ts': testing,
  'src/view/dom.ts': dom,
  'src/lab/openLab.ts': { openLab: openSmallLab },
};

/** The real lab needs a whole screen, so the sandbox shows only the student's part and the classic view. */
function openSmallLab(parts: LabOptions): void {
  const model = parts.model ?? new game.MinesweeperModel();
  const controller = parts.controller ?? new game.MinesweeperController(model);
  model.startGame(5, 7, 5);
  parts.guestView?.(model, controller, document.body);
  new game.MinesweeperView(model, controller, document.body);
}

type Module = (exports: object, require: (name: string) => object, tools: object | undefined) => void;

interface SyntaxFailure {
  readonly problem: string;
  /** 0 if it is not known. */
  readonly line: number;
}

/** A step's files, each as a function that has not run yet. */
export interface Project {
  readonly folder: string;
  readonly modules: ReadonlyMap<string, Module>;
}

interface RunOptions {
  /** What compile.ts has the student's files call. */
  readonly hooks: object;
  /** What the checks call. The student's files cannot see it. */
  readonly course?: object;
  /** Exports to use in place of files, by path. */
  readonly replacements?: Record<string, object>;
}

/** Returns a fault for the first syntax error. */
export function defineModules({ folder, modules }: CompiledStep): Project | Fault {
  const defined = new Map<string, Module>();
  for (const [path, { source, code, instrumented }] of Object.entries(modules)) {
    // The unchanged code comes first, since the blocks that tracing adds would hide a parameter that is declared again.
    for (const each of instrumented ? [code, instrumented] : [code]) {
      const result = defineModule(path, each);
      if (typeof result !== 'function') {
        const failure = isFalsePrivateError(result.problem, each) ? findTrueError(path, each) : result;
        const line = failure.line || findBadLine(path, each);
        return syntaxFault(failure.problem, { file: studentFileAt(path) ?? path, line }, source);
      }
      defined.set(path, result);
    }
  }
  return { folder, modules: defined };
}

/** Chromium stops at a syntax error, and then blames an earlier use of a private member that is declared below it. */
function isFalsePrivateError(problem: string, code: string): boolean {
  const name = /^Private field '(#\w+)' must be declared/.exec(problem)?.[1];
  return name !== undefined && new RegExp(`^\\s*${name}\\s*[(=;]`, 'm').test(code);
}

/** With no private names, the true error shows. If none does, the fault is in the use of such a name. */
function findTrueError(path: string, code: string): SyntaxFailure {
  const result = defineModule(path, code.replaceAll('#', '_'));
  return typeof result === 'function' ? { problem: 'A private name cannot stand here.', line: 0 } : result;
}

/** Safari tells a frame with no origin nothing about an error. This finds the last line without which the code is valid. */
function findBadLine(path: string, code: string): number {
  const lines = code.split('\n');
  const index = lines.findLastIndex((line, at) => {
    const onlyBraces = line.replace(/[^{}]/g, '');
    return typeof defineModule(path, lines.with(at, onlyBraces).join('\n')) === 'function';
  });
  return Math.max(index, 0) + 1;
}

/** It makes a script, since only for a script do browsers say on which line a syntax error is. */
function defineModule(path: string, code: string): Module | SyntaxFailure {
  let failure = { problem: 'This browser does not let the course run code.', line: 1 };
  window.onerror = (message, _address, line, _column, error) => {
    failure = { problem: String(error?.message ?? message).replace(/^Failed to execute .*?: /, ''), line: line ?? 1 };
    return true;
  };
  const script: HTMLScriptElement & { module?: Module } = document.createElement('script');
  // The wrapper shares the module's first line, so that line numbers stay right.
  const wrapper = `function(exports,require,${studentFileAt(path) ? '__hooks' : 'course'}){${code}\n}`;
  script.text = `document.currentScript.module=${wrapper}\n//# sourceURL=${path}`;
  document.head.append(script);
  script.remove();
  window.onerror = null;
  return script.module ?? failure;
}

/** Runs a module and, once each, all that it imports. Returns its exports. */
export function runModule(
  entryPath: string,
  { modules }: Project,
  { hooks, course, replacements }: RunOptions,
): object {
  const loaded = new Map(Object.entries({ ...GAME_MODULES, ...replacements }));
  function load(path: string, importer: string): object {
    // A `?methods` import holds code listings, which only the real lab shows.
    if (path.endsWith('?methods')) return {};
    // A student's file may import neither the checks nor the solution.
    const isAllowed = !studentFileAt(importer) || studentFileAt(path) || Object.hasOwn(GAME_MODULES, path);
    const cached = loaded.get(path);
    if (isAllowed && cached) return cached;
    const run = modules.get(path);
    if (!isAllowed || !run) throw new Error(`There is no file ${path.split('/').at(-1)} to import.`);
    const exports = {};
    loaded.set(path, exports);
    const require = (name: string) => load(new URL(name, `file:///${path}`).href.slice('file:///'.length), path);
    run(exports, require, studentFileAt(path) ? hooks : course);
    return exports;
  }
  return load(entryPath, '');
}
