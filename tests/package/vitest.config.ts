import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['tests/package/*.spec.ts'], testTimeout: 60_000 } });
