import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';

/**
 * Bytes of gzipped JavaScript. The targets, 17,000 and 26,000, are missed: see docs/performance.md. These ceilings stand
 * just above today's sizes, so that growth is a decision.
 */
const CEILINGS = { firstFrame: 22_500, withSound: 32_300 };

test('the minimal game stays small, and takes nothing that it does not use', async () => {
  const { output } = await build({ root: 'examples/minimal', logLevel: 'error', build: { write: false } });
  const chunks = output.filter(({ type }) => type === 'chunk');
  const withImports = (chunk) => [
    chunk,
    ...chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(withImports),
  ];
  const load = (...names) => [
    ...new Set(names.flatMap((wanted) => withImports(chunks.find(({ name }) => name === wanted)))),
  ];
  const weigh = (some) => some.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0);

  expect(weigh(load('index'))).toBeLessThanOrEqual(CEILINGS.firstFrame);
  expect(weigh(load('index', 'player'))).toBeLessThanOrEqual(CEILINGS.withSound);
  const modules = load('index', 'player').flatMap(({ moduleIds }) => moduleIds);
  expect(modules.filter((id) => /\/(history|inspector|physics|formats|synth|preact|fflate)\//.test(id))).toEqual([]);
});
