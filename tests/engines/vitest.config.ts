import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/engines/*.spec.ts'], hookTimeout: 120_000, testTimeout: 120_000 },
});
