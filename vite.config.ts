import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { constantImports } from './scripts/constant-imports.js';
import { contentSecurityPolicy } from './scripts/contentSecurityPolicy.ts';
import { lessonSolutions } from './scripts/lesson-solutions.js';
import { methodSources } from './scripts/method-sources.js';
import { sandboxScript } from './scripts/sandbox-script.js';

const DOM_TESTS = ['tests/{view,lab}/**/*.test.ts', 'tests/cascade/CascadeView.test.ts'];

const installable = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Minesweeper',
    short_name: 'Minesweeper',
    description: 'Minesweeper for mouse, touch, keys and screen readers, with hints that say why.',
    theme_color: '#2452c8',
    background_color: '#2452c8',
    icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
    share_target: {
      action: './share',
      method: 'POST',
      enctype: 'multipart/form-data',
      params: { text: 'text', files: [{ name: 'file', accept: ['image/*', 'text/plain'] }] },
    },
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg}'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    clientsClaim: true,
    importScripts: ['share-target.js'],
  },
});

export default defineConfig({
  base: './',
  plugins: [
    contentSecurityPolicy(
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'",
      // The course's sandbox inherits its page's policy, and has to run the student's code. The editor makes its own styles.
      { 'learn.html': "; script-src 'self' 'unsafe-inline' 'unsafe-eval'; style-src 'self' 'unsafe-inline'" },
    ),
    constantImports(),
    installable,
    lessonSolutions(),
    methodSources(),
    sandboxScript(),
  ],
  // Left to itself, the development server would look for the examples' packages too.
  optimizeDeps: { entries: ['*.html'] },
  build: {
    outDir: 'dist/web',
    // The first browsers with light-dark() and round().
    cssTarget: ['chrome125', 'firefox125', 'safari18'],
    modulePreload: { polyfill: false },
    // The course's page holds an editor and a compiler.
    chunkSizeWarningLimit: 2000,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: { input: ['index.html', 'classic.html', 'lab.html', 'cascade.html', 'learn.html'] },
  },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      // The unit tests share their modules, which saves a quarter of the time, so no test may leave a mock behind.
      { extends: true, test: { name: 'dom', environment: 'jsdom', isolate: false, include: DOM_TESTS } },
      {
        extends: true,
        test: {
          name: 'node',
          isolate: false,
          restoreMocks: true,
          unstubGlobals: true,
          include: ['tests/**/*.test.ts'],
          exclude: DOM_TESTS,
        },
      },
      // The slow ones: whole programs, scripted players who play dozens of games, and large or damaged files.
      {
        extends: true,
        test: {
          name: 'programs',
          globalSetup: 'tests/terminal/buildCommand.ts',
          include: ['tests/{cascade,docs,features,formats,lessons,terminal}/*.spec.ts'],
        },
      },
    ],
  },
});
