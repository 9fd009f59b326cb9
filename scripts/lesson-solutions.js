import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { normalizePath } from 'vite';

/** A vite plugin. In the mode `solution`, each of the lesson's starter files gives way to its solution, if it has one. */
export function lessonSolutions() {
  return {
    name: 'lesson-solutions',
    enforce: 'pre',
    apply: (_, { mode }) => mode === 'solution',
    resolveId(source, importer) {
      if (!importer || !source.startsWith('./starter/')) return undefined;
      const solution = normalizePath(resolve(dirname(importer), source.replace('starter', 'solution')));
      return existsSync(solution.split('?')[0]) ? solution : undefined;
    },
  };
}
