import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeReplay, makeReplay } from '@skitter/engine/replay';
import { randomPlay, record } from '@skitter/engine/testing';
import { critters } from '@skitter/game';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { breakout } from '../../examples/starter/src/game.ts';

const root = join(import.meta.dirname, '../..');
const bin = join(root, JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).bin.skitter);
const cwd = mkdtempSync(join(tmpdir(), 'skitter-cli-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const skitter = (...args) => spawnSync(process.execPath, [bin, ...args], { cwd, encoding: 'utf8', timeout: 50_000 });
const failure = (status, message) => ({ status, stdout: '', stderr: expect.stringContaining(message) });

test('--help describes every command', () => {
  const stdout = expect.stringMatching(/--port.*new FOLDER.*verify FILE/s);
  expect(skitter('--help')).toMatchObject({ status: 0, stdout, stderr: '' });
});

test.each([
  [['play'], 'no command "play"'],
  [['--prot', '1'], "Unknown option '--prot'"],
  [['--port', '8o'], 'not "8o"'],
  [['new'], 'needs the name of a folder'],
  [['new', 'my', 'game'], 'in quotes'],
  [['new', 'a', '--game', 'b'], 'only with "verify"'],
  [['verify'], 'needs the name of a file'],
])('%j is wrong usage', (args, message) => expect(skitter(...args)).toMatchObject(failure(2, message)));

describe('serving', () => {
  function start(...args) {
    const child = spawn(process.execPath, [bin, ...args]);
    onTestFinished(() => void child.kill());
    const address = new Promise((resolve) =>
      child.stdout.on('data', (text) => {
        const [found] = `${text}`.match(/http:\S+/) ?? [];
        if (found) resolve(new URL(found));
      }),
    );
    return Promise.race([address, once(child, 'exit').then(() => Promise.reject(new Error('The server ended.')))]);
  }

  test('a second arcade finds a free port, unless its port was asked for', async () => {
    const first = await start();
    const second = await start();
    expect(second.port).not.toBe(first.port);
    expect(skitter('--port', first.port)).toMatchObject(failure(1, 'is taken'));

    const page = await fetch(`${second}critters?seed=7`);
    expect(page.url).toBe(`${second}critters/?seed=7`);
    expect(await page.text()).toContain('Critters');
    expect((await fetch(`${second}skitter.js`)).status).toBe(404);
  });
});

describe('new', () => {
  test.each([
    ['my-game', 'my-game', 'cd my-game\n'],
    ["games/Zoë's Big Game!", 'zoe-s-big-game', "cd 'games/Zoë'\\''s Big Game!'\n"],
    ['ゲーム', 'my-game', "cd 'ゲーム'\n"],
    ['-_x', 'x', 'cd ./-_x\n'],
  ])('%s', (folder, name, advice) => {
    expect(skitter('new', '--', folder)).toMatchObject({ status: 0, stdout: expect.stringContaining(advice) });
    const manifest = JSON.parse(readFileSync(join(cwd, folder, 'package.json'), 'utf8'));
    expect(manifest.name).toBe(name);
    const tarballs = Object.values(manifest.dependencies).map((spec) => spec.replace('file:', ''));
    for (const file of [...tarballs, '.gitignore', 'src/game.ts', 'vendor/docs/testing.md'])
      expect(existsSync(join(cwd, folder, file)), file).toBe(true);
    expect(existsSync(join(cwd, folder, 'node_modules'))).toBe(false);
  });

  test('refuses a path in which the tools would fail', () => {
    expect(skitter('new', 'game #2')).toMatchObject(failure(1, 'a path with "#"'));
    expect(existsSync(join(cwd, 'game #2'))).toBe(false);
  });

  test('takes a fresh repository, and leaves anything else alone', () => {
    mkdirSync(join(cwd, 'fresh/.git'), { recursive: true });
    expect(skitter('new', 'fresh').status).toBe(0);
    mkdirSync(join(cwd, 'used'));
    writeFileSync(join(cwd, 'used/.notes'), 'mine');
    expect(skitter('new', 'used')).toMatchObject(failure(1, 'not empty: it holds ".notes"'));
    expect(skitter('new', 'used/.notes')).toMatchObject(failure(1, 'is a file'));
    expect(readdirSync(join(cwd, 'used'))).toEqual(['.notes']);
  });
});

describe('verify', () => {
  function save(name, game, change = (replay) => replay) {
    const replay = makeReplay(game, record(game, { seed: 7, ticks: 300, play: randomPlay(game) })).finish();
    writeFileSync(join(cwd, name), encodeReplay(change(replay)));
    return name;
  }
  const golden = join(root, 'packages/game/test/fixtures/golden');

  test.each(readdirSync(golden))('%s runs the same', (name) => {
    expect(skitter('verify', join(golden, name))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/the same/),
    });
  });

  test('a false result, other rules, a damaged file and a missing one all fail', () => {
    const boast = (replay) => ({
      ...replay,
      result: { ...replay.result, state: { ...replay.result.state, round: 99 } },
    });
    expect(skitter('verify', save('boast', critters, boast))).toMatchObject(failure(1, 'gives round as 99'));
    expect(skitter('verify', save('later', { ...critters, version: 99 }))).toMatchObject(failure(1, 'version 99'));
    expect(skitter('verify', save('odd', { ...critters, id: '\x1b[2J' }))).toMatchObject(failure(1, '"\uFFFD[2J"'));
    writeFileSync(join(cwd, 'cut'), readFileSync(join(cwd, 'boast')).subarray(0, 100));
    expect(skitter('verify', 'cut')).toMatchObject(failure(1, 'truncated'));
    expect(skitter('verify', 'absent')).toMatchObject(failure(1, 'no file "absent"'));
  });

  test('another game needs its module, in TypeScript or JavaScript', () => {
    const [typescript, javascript] = ['examples/starter/src/game.ts', 'packages/game/dist/index.js'].map((path) =>
      join(root, path),
    );
    expect(skitter('verify', save('mine', breakout))).toMatchObject(failure(1, 'with --game'));
    expect(skitter('verify', 'mine', '--game', typescript)).toMatchObject({ status: 0, stderr: '' });
    expect(skitter('verify', save('theirs', critters), '--game', javascript)).toMatchObject({ status: 0, stderr: '' });
    writeFileSync(join(cwd, 'alone.js'), '');
    expect(skitter('verify', 'mine', '--game', 'alone.js')).toMatchObject(failure(1, 'Run npm install'));
  });
});
