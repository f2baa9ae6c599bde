import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withServer } from '../../test/install/shell.ts';
import { bin, cwd, failure, node, root, skitter } from './command.ts';

const read = (folder, file) => readFileSync(join(cwd, folder, file), 'utf8');
/** The title as a browser shows it. A bare "<" or "&" makes this throw. */
const titleOf = (folder) =>
  read(folder, 'index.html')
    .match(/^ *<title>((?:[^<&]|&#\d+;)*)<\/title>$/m)[1]
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** A word that only this template's rules have. */
const MARKS = { blank: 'MyGame', breakout: 'Paddle', platformer: 'Acorn', duel: 'Tank' };

test.each([
  ['my-game', 'my-game', 'cd my-game\n'],
  ["games/Zoë's Big Game!", 'zoe-s-big-game', "cd 'games/Zoë'\\''s Big Game!'\n"],
  ['ゲーム', 'my-game', "cd 'ゲーム'\n"],
  ['-_x', 'x', 'cd ./-_x\n'],
  ['<title>$& "a" &lt; `b`', 'title-a-lt-b', `cd '<title>$& "a" &lt; \`b\`'\n`],
  ['long '.repeat(40).trim(), 'long-'.repeat(13).slice(0, -1), "cd 'long long"],
])('a project in %s is named after it', (folder, name, advice) => {
  expect(skitter('new', '--', folder)).toMatchObject({ status: 0, stdout: expect.stringContaining(advice) });
  const manifest = JSON.parse(read(folder, 'package.json'));
  expect(manifest.name).toBe(name);
  const tarballs = ['engine', 'relay', 'web'].map((each) =>
    ({ ...manifest.dependencies, ...manifest.devDependencies })[`@skitter/${each}`].replace('file:', ''),
  );
  expect(read(folder, 'src/game.ts')).toContain(`id: '${name}',`);
  expect(titleOf(folder)).toBe(basename(folder));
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

describe('choosing a template', () => {
  const AS_TERMINAL = 'data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true';
  const answer = (input, ...args) => node(['--import', AS_TERMINAL, bin, 'new', ...args], { input });

  test.each([
    ['1\n', 'blank'],
    ['\n', 'breakout'],
    [' Platformer \n', 'platformer'],
    ['5\npong\n4\n', 'duel'],
  ])('on a terminal, the answer %j gives %s', (input, template) => {
    const folder = `asked-${template}`;
    expect(answer(input, folder)).toMatchObject({ status: 0, stdout: expect.stringContaining('Which game') });
    expect(read(folder, 'src/game.ts')).toContain(MARKS[template]);
  });

  test.each([
    ['Ctrl+C', '\x03'],
    ['Ctrl+D', '\x04'],
  ])('%s at the question writes nothing', (_, input) => {
    expect(answer(input, 'unwanted')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Nothing was written'),
    });
    expect(existsSync(join(cwd, 'unwanted'))).toBe(false);
  });

  test('nothing is asked with the flag, nor without a terminal, where Breakout is the default', () => {
    const quiet = { status: 0, stdout: expect.not.stringContaining('Which game') };
    expect(answer('', 'flagged', '--template', 'blank')).toMatchObject(quiet);
    expect(skitter('new', 'unasked')).toMatchObject(quiet);
    expect(read('unasked', 'src/game.ts')).toContain(MARKS.breakout);
  });
});

describe.each(Object.keys(MARKS))('a project from the template %s', (template) => {
  const folder = `Zoë's ${template} & $1`;
  const project = join(cwd, folder);

  /** Unpacks the project's own tarballs, and links the rest from this checkout, so that no registry is needed. */
  function install() {
    const { dependencies, devDependencies } = JSON.parse(read(folder, 'package.json'));
    const link = (name, from) => {
      const target = join(project, 'node_modules', name);
      mkdirSync(dirname(target), { recursive: true });
      if (!existsSync(target)) symlinkSync(join(root, from, 'node_modules', name), target, 'junction');
    };
    for (const [name, version] of Object.entries({ ...dependencies, ...devDependencies, '.bin': '' })) {
      if (!version.startsWith('file:')) {
        link(name, '.');
        continue;
      }
      const target = join('node_modules', name);
      mkdirSync(join(project, target), { recursive: true });
      spawnSync('tar', ['-xzf', version.slice('file:'.length), '-C', target, '--strip-components=1'], { cwd: project });
      const needed = JSON.parse(read(folder, join(target, 'package.json'))).dependencies ?? {};
      for (const each of Object.keys(needed)) link(each, join('packages', basename(name)));
    }
  }

  function run(script) {
    const env = { ...process.env, NO_COLOR: '1' };
    const { status, stdout, stderr } = spawnSync(`npm run ${script}`, {
      cwd: project,
      env,
      encoding: 'utf8',
      shell: true,
    });
    return { status, output: stdout + stderr };
  }

  test('type-checks, lints, passes its tests and builds', { timeout: 180_000 }, () => {
    expect(skitter('new', folder, '--template', template).status).toBe(0);
    expect(read(folder, 'src/game.ts')).toContain(MARKS[template]);
    expect(read(folder, 'src/game.ts')).toContain(`id: 'zoe-s-${template}-1',`);
    install();
    expect(run('test -- --testTimeout=60000')).toEqual({
      status: 0,
      output: expect.stringMatching(/Tests +\d+ passed \(/),
    });
    expect(run('build')).toEqual({ status: 0, output: expect.stringContaining('built in') });
    expect(titleOf(join(folder, 'dist'))).toBe(folder);
  });

  test('has a development server with a relay, and accepts hot updates', async () => {
    await withServer(project, ['npm', 'run', 'dev', '--', '--host', '127.0.0.1', '--port', '0'], async (address) => {
      expect(await (await fetch(`${address}relay/health`)).json()).toMatchObject({ rooms: 0 });
      const main = await (await fetch(`${address}src/main.ts`)).text();
      expect(main).toMatch(/import\.meta\.hot\.accept\(\);\s*hotReload\(app, import\.meta\.hot\)/);
    });
  });

  test('fails its tests if the rules use Math.random', () => {
    writeFileSync(join(project, 'src/luck.ts'), 'export const luck = Math.random();');
    expect(run('test')).toEqual({ status: 1, output: expect.stringContaining('Use world.random') });
  });
});

test('a project is written where a recursive cpSync fails, as on Windows under a path with an accent', () => {
  const breakCpSync = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    fs.cpSync = () => process.exit(9); syncBuiltinESMExports();`;
  const { status } = node(['--import', `data:text/javascript,${encodeURIComponent(breakCpSync)}`, bin, 'new', 'Zoë']);
  expect(status).toBe(0);
  expect(read('Zoë', 'src/game.ts')).toContain('defineGame');
});

test('no project is written on a Node that Vite refuses', () => {
  const pretend = "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'22.11.0'})";
  expect(node(['--import', pretend, bin, 'new', 'too-old'])).toMatchObject(failure(1, 'This is Node 22.11.0'));
  expect(existsSync(join(cwd, 'too-old'))).toBe(false);
});
