// Gives Node the course's own steps and marking.
import { runnerImport } from 'vite';

/** Node 20 cannot import TypeScript, so vite compiles it first. */
async function importTypeScript(path) {
  const { module } = await runnerImport(path, { logLevel: 'error' });
  return module;
}

export const { CODE_STEPS } = await importTypeScript('./src/course/steps.ts');
export const { excerpt } = await importTypeScript('./src/formats/text.ts');
export const { countPassed, hasPassed, TIMEOUT_REPORT } = await importTypeScript('./src/course/messages.ts');
export const { formatCsv, markFile, markTable, workFilesAmong } = await importTypeScript('./src/course/marks.ts');
