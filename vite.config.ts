import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/web',
    // The first browsers with light-dark() and round().
    cssTarget: ['chrome125', 'firefox125', 'safari18'],
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ['index.html', 'classic.html', 'cascade.html'] },
  },
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'dom', environment: 'jsdom', include: ['tests/{view,lab}/**/*.test.ts'] } },
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'], exclude: ['tests/{view,lab}/**'] } },
    ],
  },
});
