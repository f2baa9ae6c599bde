// What a newcomer does, from a git URL to a game in the browser. It needs the npm registry, and a built checkout.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../../e2e/support/server.ts';
import { expect, loudness, openGame, stateOf, test } from '../../e2e/support/test.ts';
import { run, withServer } from './shell.ts';

const root = join(import.meta.dirname, '../..');
const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
const PACKAGES = ['engine', 'game', 'relay', 'web'];
const pnpm = (cwd, ...args) => run(cwd, 'npx', '--yes', manifestOf('.').packageManager, ...args);

let home: string, gitUrl: string, project: string;

function commitAll(folder) {
  run(folder, 'git', 'init', '--quiet');
  run(folder, 'git', 'add', '.');
  run(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-qm',
    'All',
  );
}

function emptyProject(name) {
  mkdirSync(join(home, name));
  writeFileSync(join(home, name, 'package.json'), '{ "private": true, "type": "module" }');
  return join(home, name);
}

/** Imports every entry point in plain Node, and plays a tick. */
function expectImportable(folder) {
  const entries = PACKAGES.flatMap((name) =>
    Object.keys(manifestOf(`packages/${name}`).exports)
      .filter((path) => !path.endsWith('.json'))
      .map((path) => `@skitter/${name}${path.slice(1)}`),
  );
  const script = `
    for (const entry of ${JSON.stringify(entries)}) await import(entry);
    const simulation = (await import('@skitter/engine')).createSimulation((await import('@skitter/game')).critters);
    simulation.step({ pressed: ['start'] });
    console.log(simulation.world.state.mode);`;
  expect(run(folder, 'node', '--input-type=module', '--eval', script)).toBe('scatter\n');
}

async function breakBricks(page, address) {
  await openGame(page, address);
  await page.mouse.click(640, 600);
  await expect(page.getByText(/Score [1-9]/)).toBeVisible();
  await page.mouse.click(640, 600);
  await expect.poll(async () => page.keyboard.press('Space').then(() => loudness(page))).toBeGreaterThan(0.01);
}

test.describe.configure({ mode: 'serial' });

test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'skitter-install-'));
  project = join(home, 'My Game');
  // A repository of the files as they are now, committed or not.
  const repository = join(home, 'skitter');
  for (const file of run(root, 'git', 'ls-files', '-zco', '--exclude-standard').split('\0'))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  commitAll(repository);
  gitUrl = `git+${pathToFileURL(repository)}`;
});
test.afterAll(() => rmSync(home, { recursive: true, force: true }));

test('npx makes a starter from the git URL', () => {
  expect(run(home, 'npx', '--yes', gitUrl, 'new', 'My Game')).toContain("cd 'My Game'");
});

test('npm installs, tests and builds it', () => {
  run(project, 'npm', 'install', '--no-audit');
  commitAll(project);
  expect(run(project, 'npm', 'test')).toContain('3 passed');
  run(project, 'npm', 'run', 'build');
});

test('the built game plays in Chromium, from a subfolder', async ({ page }) => {
  const server = await serve({ '/game/': join(project, 'dist') });
  await breakBricks(page, `${server.origin}/game/`).finally(server.close);
});

test('the development server plays it, and swaps in an edit without losing the game', async ({ page }) => {
  await withServer(project, ['npm', 'run', 'dev', '--', '--host', '127.0.0.1'], async (address) => {
    let loads = 0;
    page.on('load', () => loads++);
    await breakBricks(page, address);
    const { score } = await stateOf(page);
    const main = join(project, 'src/main.ts');
    writeFileSync(main, readFileSync(main, 'utf8').replace('`Score ', '`Points '));
    await expect(page.getByText(/Points [1-9]/)).toBeVisible();
    const rules = join(project, 'src/game.ts');
    writeFileSync(rules, readFileSync(rules, 'utf8').replace('lives: 3,', 'lives: 3, bonus: 99,'));
    await expect.poll(async () => (await stateOf(page)).bonus).toBe(99);
    await expect(page.locator('.skitter-field')).toHaveCount(1);
    expect(Number((await page.getByText(/Points \d/).textContent()).split(' ')[1])).toBeGreaterThanOrEqual(score);
    expect(loads).toBe(1);
  });
});

test('two tabs play a new duel through its development server', async ({ page, context }) => {
  run(home, 'npx', '--yes', gitUrl, 'new', 'duel', '--template', 'duel');
  run(join(home, 'duel'), 'npm', 'install', '--no-audit');
  await withServer(join(home, 'duel'), ['npm', 'run', 'dev', '--', '--host', '127.0.0.1'], async (address) => {
    await page.goto(`${address}?host&debug`);
    const code = await (await page.waitForFunction('window.skitter?.online?.code')).jsonValue();
    const guest = await context.newPage();
    await guest.goto(`${address}?room=${code}&debug`);
    for (const each of [guest, page]) await each.waitForFunction('window.skitter?.online?.confirmed?.tick > 0');
    await expect(guest).toHaveTitle(/duel/);
    await Promise.all([guest.close(), page.goto('about:blank')]);
  });
});

test('npx serves the arcade', async ({ page }) => {
  await withServer(home, ['npx', '--yes', gitUrl], async (address) => {
    await openGame(page, `${address}critters`);
    await page.keyboard.press('Space');
    await expect.poll(async () => (await stateOf(page)).mode).toBe('playing');
  });
});

test('pnpm installs and tests a clone of the starter', () => {
  run(home, 'git', 'clone', '--quiet', project, 'clone');
  pnpm(join(home, 'clone'), 'install');
  expect(pnpm(join(home, 'clone'), 'test')).toContain('3 passed');
  pnpm(join(home, 'clone'), 'run', 'build');
});

test('the tarballs are clean under publint and attw, and import in plain Node', () => {
  const tarballs = PACKAGES.map((name) => {
    const tarball = join(home, `${name}.tgz`);
    pnpm(join(root, 'packages', name), 'pack', '--out', tarball);
    pnpm(root, 'exec', 'publint', tarball, '--strict');
    pnpm(root, 'exec', 'attw', tarball, '--profile', 'esm-only');
    return tarball;
  });
  const folder = emptyProject('tarballs');
  run(folder, 'npm', 'install', '--no-audit', ...tarballs);
  expectImportable(folder);
  for (const name of PACKAGES) {
    const dist = join(folder, 'node_modules/@skitter', name, 'dist');
    const { sources } = JSON.parse(readFileSync(join(dist, 'index.js.map'), 'utf8'));
    expect(readFileSync(join(dist, sources[0]), 'utf8')).toContain('export');
  }
});

test('pnpm installs the packages from the git URL', () => {
  const folder = emptyProject('from-git');
  const allowed = PACKAGES.map((name) => `  "@skitter/${name}@${gitUrl}": true\n`);
  writeFileSync(join(folder, 'pnpm-workspace.yaml'), `allowBuilds:\n${allowed.join('')}`);
  pnpm(folder, 'add', ...PACKAGES.map((name) => `${gitUrl}#path:/packages/${name}`));
  expectImportable(folder);
});
