import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { chunk } from './scripts/chunk.ts';
import { contentSecurityPolicy } from './scripts/contentSecurityPolicy.ts';
import { lessonSolutions } from './scripts/lesson-solutions.js';
import { methodSources } from './scripts/method-sources.js';
import { sandboxScript } from './scripts/sandbox-script.js';

const installable = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Minesweeper',
    short_name: 'Minesweeper',
    description: 'Minesweeper for mouse, touch, keys and screen readers, with hints that say why.',
    theme_color: '#27406b',
    background_color: '#27406b',
    icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg}'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

// Left to itself, the bundler makes a file of each module that two pages share, and small files compress badly.
// A group takes in whatever its modules import.
const sharedCode = [
  // The lab's listings bear the names of the core's files, and must not be sent with them.
  { name: 'listings', test: /\?methods$/ },
  chunk('core', 'src/model/Minesweeper', 'src/controller/Minesweeper', 'src/view/MinesweeperView.ts'),
  chunk(
    'shared',
    'src/storage/options.ts',
    'src/browser/platform/page.ts',
    'src/browser/platform/page.ts',
    'src/browser/platform/page.ts',
    'src/i18n/storage/index.ts',
    'src/i18n/numbers.ts',
    'src/browser/widgets/controls.ts',
    'src/history/origin.ts',
  ),
];

const gameCode = [
  { name: 'game', tags: ['$initial' as const] },
  // Records, Progress and the library would otherwise wait for thirty small files, five requests deep.
  chunk(
    'history',
    'src/features/records/records.ts',
    'src/features/progress/ProgressViewer.ts',
    'src/features/records/browser.ts',
    'src/features/progress/browser.ts',
    'src/features/library/browser.ts',
  ),
];

// On a slow machine, the bundler would warn of the time that the minifier takes.
const quiet = { checks: { bundlerTimings: false } };

export default defineConfig({
  base: './',
  plugins: [
    contentSecurityPolicy(
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'",
      // The course's sandbox inherits its page's policy, and has to run the student's code. The editor makes its own styles.
      { 'learn.html': "; script-src 'self' 'unsafe-inline' 'unsafe-eval'; style-src 'self' 'unsafe-inline'" },
    ),
    installable,
    lessonSolutions(),
    methodSources(),
    sandboxScript(),
  ],
  worker: { rolldownOptions: quiet },
  // Left to itself, the development server would look for the examples' packages too.
  optimizeDeps: { entries: ['*.html'] },
  build: {
    outDir: 'dist/web',
    // The first browsers with light-dark() and round().
    cssTarget: ['chrome125', 'firefox125', 'safari18'],
    modulePreload: { polyfill: false },
    // Slower than the default, and a twentieth smaller.
    minify: 'terser',
    terserOptions: { compress: { passes: 3 } },
    // The course's page holds an editor and a compiler.
    chunkSizeWarningLimit: 1500,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: quiet,
  },
  // The game is built by itself: sharing no file with the other pages, its first load is one script, and a tenth smaller.
  environments: {
    otherPages: {
      consumer: 'client',
      build: {
        license: { fileName: 'LICENSES-other-pages.md' },
        rolldownOptions: {
          input: ['classic.html', 'lab.html', 'cascade.html', 'learn.html'],
          output: { codeSplitting: { groups: sharedCode } },
        },
      },
    },
    client: {
      build: {
        emptyOutDir: false,
        modulePreload: false,
        rolldownOptions: {
          output: {
            codeSplitting: { groups: gameCode },
          },
          // The view imports its English wording directly, so asking for it by language finds it already loaded.
          checks: { ineffectiveDynamicImport: false },
        },
      },
    },
  },
  builder: {
    async buildApp({ build, environments }) {
      for (const name of ['otherPages', 'client']) await build(environments[name]);
    },
  },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'dom', environment: 'jsdom', include: ['tests/{view,lab}/**/*.test.ts'] } },
      // These share their modules, which saves a quarter of the time, so no test may leave a mock behind.
      {
        extends: true,
        test: {
          name: 'node',
          isolate: false,
          restoreMocks: true,
          unstubGlobals: true,
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{view,lab}/**'],
        },
      },
      // The slow ones: whole programs, each in a process of its own, and backups of many megabytes.
      { extends: true, test: { name: 'programs', include: ['tests/{app,cascade,docs,lessons,terminal}/*.spec.ts'] } },
    ],
  },
});
