/** Loads a job's modules. Besides one another, they can import the parts of the real game that are listed here. */
import * as game from '../../index.ts';
import * as coach from '../../library/coach.ts';
import { clockText, MemoryStore, openSession } from '../../library/session.ts';
import * as testing from '../../library/testing.ts';
import * as dom from '../../view/dom.ts';
import type { Job } from '../job.ts';
import { openBench } from './bench.ts';

const BUILT_IN: Record<string, object> = {
  'src/index.ts': game,
  'src/library/coach.ts': coach,
  'src/library/session.ts': { clockText, MemoryStore, openSession },
  'src/library/testing.ts': testing,
  'src/view/dom.ts': dom,
  'src/lab/openLab.ts': { openLab: openBench },
};

/** Returns the function that runs a module, once. Each module is given `course`. */
export function loaderOf({ modules }: Job, course: object): (path: string) => object {
  const loaded = new Map(Object.entries(BUILT_IN));
  return function load(path) {
    const known = path.endsWith('?methods') ? {} : loaded.get(path);
    if (known) return known;
    if (!modules[path]) throw new Error(`There is no file ${path.split('/').at(-1)} to import.`);
    const exports = {};
    loaded.set(path, exports);
    // All on the module's first line, which keeps its line numbers.
    // biome-ignore lint/security/noGlobalEval: running the student's code is what the sandbox is for
    const run = window.eval(`(function(exports,require,course){${modules[path].code}\n})\n//# sourceURL=${path}`);
    run(exports, (name: string) => load(new URL(name, `file:///${path}`).href.slice('file:///'.length)), course);
    return exports;
  };
}
