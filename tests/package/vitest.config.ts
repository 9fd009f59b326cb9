import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/package/*.spec.ts'],
    globalSetup: 'tests/package/setup.ts',
    maxWorkers: 2,
    hookTimeout: 900_000,
    testTimeout: 60_000,
  },
});
