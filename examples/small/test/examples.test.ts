import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkRestore, randomPlay } from '@skitter/engine/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folder, loadGame, sources } from './examples.ts';

const COMMANDS = {
  '18-menus.js': (_, random) => ({ type: 'add', flavour: random.pick(['Vanilla', 'Mint', 'Cherry']) }),
  '59-adventure.js': (_, random) => ({ type: 'answer', page: random.pick(['east', 'bye', 'restart']) }),
};

/** Type-checks scripts with the folder's own settings, after telling the compiler what each function's `world` is. */
function typeErrors(scripts) {
  const copy = mkdtempSync(join(tmpdir(), 'skitter-examples-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  symlinkSync(join(folder, '../../node_modules'), join(copy, 'node_modules'), 'junction');
  const config = { extends: join(folder, 'tsconfig.json'), include: ['*.js', join(folder, 'skitter.d.ts')] };
  writeFileSync(join(copy, 'tsconfig.json'), JSON.stringify(config));
  const typed = "$1/** @type {import('@skitter/engine').World} */ world";
  for (const [name, source] of Object.entries(scripts)) {
    writeFileSync(join(copy, name), source.replaceAll(/^(function \w+\(|const \w+ = \()world\b/gm, typed));
  }
  const tsc = [join(copy, 'node_modules/typescript/bin/tsc'), '--pretty', 'false'];
  return spawnSync(process.execPath, tsc, { cwd: copy, encoding: 'utf8' })
    .stdout.trim()
    .split(/\n(?! )/);
}

test('every example type-checks, and a mistake in one would not', () => {
  const mistake = sources['01-hello.js'].replace('world.input.clicks', 'world.input.taps');
  expect(typeErrors({ ...sources, 'mistake.js': mistake })).toEqual([expect.stringMatching(/^mistake\.js.*'taps'/)]);
});

describe.each(Object.entries(sources))('%s', (name, source) => {
  const limit = Number.parseInt(name, 10) < 50 ? 40 : 100;

  test(`has a title, and under ${limit} lines`, () => {
    expect(name).toMatch(/^\d\d-[a-z-]+\.js$/);
    expect(source).toMatch(/^\/\/ [A-Z][^:\n]+: [A-Z].+\.\nconst \{/);
    expect(source.trimEnd().split('\n').length).toBeLessThan(limit);
  });

  test('gives the same future after a restore', () => {
    const game = loadGame(name);
    checkRestore(game, { ticks: limit * 4, play: randomPlay(game, { command: COMMANDS[name] }) });
  });
});
