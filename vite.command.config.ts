import { defineConfig, type Plugin } from 'vite';
import { chunk } from './scripts/chunk.ts';

/** The package's `.js` files are ES modules, so the command's folder must say that its own are not. */
const declareCommonJs: Plugin = {
  name: 'declare-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

// All that the first board needs is one file: `play`, its English wording, and whatever they import.
const english = ['terminal', 'terminal/play', 'storage'].map((topic) => `src/i18n/${topic}/en.ts`);
const firstBoard = chunk('first-board', 'src/terminal/play/play.ts', ...english);

// The command is bundled with its packages, as CommonJS: Node starts faster on a few files than on many,
// and faster still when it need not set up its loader of ES modules.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  plugins: [declareCommonJs],
  build: {
    ssr: true,
    outDir: 'dist/command',
    target: 'node20',
    // There is less to parse at each start.
    minify: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: ['src/terminal/main.ts', 'src/terminal/platform/solverThread.ts'],
      output: {
        format: 'cjs',
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { groups: [firstBoard] },
      },
      // The views import their English wording directly, so asking for it by language finds it already loaded.
      checks: { ineffectiveDynamicImport: false },
    },
  },
});
