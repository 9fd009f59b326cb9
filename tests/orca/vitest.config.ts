import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/orca/*.spec.ts'], hookTimeout: 120_000, testTimeout: 180_000, reporters: 'verbose' },
});
