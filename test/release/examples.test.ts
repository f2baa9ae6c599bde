// The examples of version 0.1.0, unchanged, stand for the programs that people wrote with it. They use the built packages.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';

function run(cwd, tool, ...args) {
  const script = join(import.meta.dirname, '../../node_modules', tool);
  const env = { ...process.env, NO_COLOR: '1' };
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], { cwd, env, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

describe.each(['starter', 'platformer'])('the %s of 0.1.0', (name) => {
  const folder = join(import.meta.dirname, 'fixtures/0.1.0', name);

  test('type-checks', () => {
    expect(run(folder, 'typescript/bin/tsc')).toBe('');
  });

  test('builds', () => {
    run(folder, 'vite/bin/vite.js', 'build');
    expect(readdirSync(join(folder, 'dist'))).toContain('index.html');
  });

  test('passes its own tests', () => {
    expect(run(folder, 'vitest/vitest.mjs', 'run', '--testTimeout=60000')).toMatch(/Tests +\d+ passed \(\d+\)/);
  });
});
