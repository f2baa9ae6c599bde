import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';

export const root = join(import.meta.dirname, '../..');
export const bin = join(root, JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).bin.skitter);
/** A folder for one file of tests. */
export const cwd = mkdtempSync(join(tmpdir(), 'skitter-cli-'));
afterAll(() => rmSync(cwd, { recursive: true }));

export const node = (args, options = {}) =>
  spawnSync(process.execPath, args, { cwd, encoding: 'utf8', timeout: 50_000, ...options });
export const skitter = (...args) => node([bin, ...args]);
export const failure = (status, message) => ({ status, stdout: '', stderr: expect.stringContaining(message) });
