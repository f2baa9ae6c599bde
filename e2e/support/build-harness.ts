import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export default async function buildHarness() {
  const root = fileURLToPath(new URL('../harness', import.meta.url));
  await build({ root, base: './', logLevel: 'warn', build: { minify: false } });
}
