import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['test/nginx/*.spec.ts'], testTimeout: 60_000 } });
