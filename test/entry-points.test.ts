import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const packages = new URL('../packages/', import.meta.url);

/** Imports each name, and prints those that export nothing or add to a global object. bitECS keeps two symbols of its own there. */
const SCRIPT = `
const look = () => [globalThis, ...[Object, Array, String, Function].map((type) => type.prototype), Math]
  .flatMap(Reflect.ownKeys).map(String).filter((key) => !key.startsWith('Symbol(bitecs-')).join();
const before = look();
for (const name of process.argv.slice(1)) {
  if (!Object.keys(await import(name)).length || look() !== before) console.log(name);
}`;

test.each(readdirSync(packages))('every entry point of %s imports in bare Node, and sets no global', (folder) => {
  const cwd = new URL(`${folder}/`, packages);
  const { name, exports } = JSON.parse(readFileSync(new URL('package.json', cwd), 'utf8'));
  const entries = Object.keys(exports).flatMap((path) => (path.endsWith('.json') ? [] : name + path.slice(1)));
  expect(entries).toContain(name);
  const options = { cwd, encoding: 'utf8', env: {}, timeout: 50_000 };
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', SCRIPT, ...entries], options)).toBe('');
});
