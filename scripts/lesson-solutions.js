import { runnerImport } from 'vite';
import { generateFolders } from './lesson/generate.js';

/**
 * A vite plugin that generates the lessons' starter/ and solution/ folders when the server or a build starts. In the
 * mode `solution`, the exercises import their solutions in place of their starters.
 */
export function lessonSolutions() {
  return {
    name: 'lesson-solutions',
    enforce: 'pre',
    // Vitest needs neither folder, and would generate them again for each of its projects.
    apply: (_, { mode }) => mode !== 'test',
    async buildStart() {
      const { module } = await runnerImport('./src/course/steps.ts', { logLevel: 'error' });
      generateFolders(module.CODE_STEPS);
    },
    resolveId(source, importer) {
      if (this.environment.config.mode !== 'solution' || !source.startsWith('./starter/')) return undefined;
      return this.resolve(source.replace('starter', 'solution'), importer);
    },
  };
}
