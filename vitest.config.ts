import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@skitter/source', 'node'] } },
  test: {
    include: ['packages/*/test/**/*.test.ts', '{examples/*,cli}/test/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
