/** Loads a step's modules. They can import one another, and the parts of the real game that are listed here. */
import * as game from '../../index.ts';
import type { LabOptions } from '../../lab/openLab.ts';
import * as coach from '../../library/coach.ts';
import { clockText, MemoryStore, openSession } from '../../library/session.ts';
import * as testing from '../../library/testing.ts';
import * as dom from '../../view/dom.ts';
import type { CompiledStep } from '../messages.ts';

const GAME_MODULES: Record<string, object> = {
  'src/index.ts': game,
  'src/library/coach.ts': coach,
  'src/library/session.ts': { clockText, MemoryStore, openSession },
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

/** Runs a module and, once each, all that it imports. Each sees `course` as a variable. */
export function runModule(entryPath: string, { modules }: CompiledStep, course: object): void {
  const loaded = new Map(Object.entries(GAME_MODULES));
  function load(path: string): object {
    // A `?methods` import holds code listings, which only the real lab shows.
    const cached = path.endsWith('?methods') ? {} : loaded.get(path);
    if (cached) return cached;
    if (!modules[path]) throw new Error(`There is no file ${path.split('/').at(-1)} to import.`);
    const exports = {};
    loaded.set(path, exports);
    // The wrapper shares the module's first line, so that line numbers stay right.
    // biome-ignore lint/security/noGlobalEval: running the student's code is what the sandbox is for
    const run = window.eval(`(function(exports,require,course){${modules[path].code}\n})\n//# sourceURL=${path}`);
    run(exports, (name: string) => load(new URL(name, `file:///${path}`).href.slice('file:///'.length)), course);
    return exports;
  }
  load(entryPath);
}
