import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { test as base, expect } from './support/test.ts';

const GAME = `
import { defineComponent, defineGame, Position } from '@skitter/engine';
export const Enemy = defineComponent('Enemy', { health: 'u8' });
function march(world) {
  window.ticksRun = (window.ticksRun ?? 0) + 1;
  const { x } = world.columns(Position);
  for (const enemy of world.query(Enemy)) x[enemy] += 1;
}
export const game = defineGame({
  id: 'march',
  size: { width: 200, height: 100 },
  components: [Position, Enemy],
  actions: ['go'],
  setup(world) {
    for (let count = 0; count < 5000; count++) world.spawn(Position(), Enemy({ health: 3 }));
  },
  systems: [march],
});`;

const MAIN = `
import { Position } from '@skitter/engine';
import { hotReload, mount } from '@skitter/web';
import { Enemy, game } from './game.ts';
const app = mount(game, { manual: true, bindings: { go: ['Space'] } });
if (game.version > 1) throw new Error('A typo after mount');
if (import.meta.hot) {
  import.meta.hot.accept();
  hotReload(app, import.meta.hot);
  import.meta.hot.dispose(() => (window.disposals = (window.disposals ?? 0) + 1));
}
app.ready.then(() => Object.assign(window, { app, Enemy, Position, loads: (window.loads ?? 0) + 1 }));`;

/** `save` writes the rules of a project that Vite's own server is serving. */
const test = base.extend({
  async save({ page }, use) {
    const root = mkdtempSync(join(tmpdir(), 'skitter-hot-'));
    const save = (text) => writeFileSync(join(root, 'game.ts'), text);
    symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
    writeFileSync(join(root, 'index.html'), '<!doctype html><script type="module" src="./main.js"></script>');
    writeFileSync(join(root, 'main.js'), MAIN);
    save(GAME);
    const server = await createServer({
      root,
      cacheDir: join(root, 'cache'),
      logLevel: 'silent',
      optimizeDeps: { noDiscovery: true },
      server: { host: '127.0.0.1', port: 0, fs: { allow: [root, resolve('.')] } },
    });
    await server.listen();
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction(() => window.loads);
    await use(save);
    await server.close();
    rmSync(root, { recursive: true });
  },
});

const look = (page) =>
  page.evaluate(() => {
    const { world } = app.simulation;
    const enemy = { ...world.get(5000, Enemy), x: world.get(5000, Position).x };
    const fields = document.querySelectorAll('.skitter-field').length;
    return { tick: world.tick, enemy, paused: app.paused, fields, ticksRun };
  });

test('edits, a new field and typos all keep the run, and no tick is run again', async ({ page, save }) => {
  const reload = async (text) => {
    const before = await page.evaluate(() => loads);
    save(text);
    await page.waitForFunction((before) => loads > before, before);
  };
  const step = () => page.evaluate(() => app.step());
  await page.evaluate(() => {
    app.advance(10_000);
    app.paused = true;
  });
  const first = { tick: 600, enemy: { health: 3, x: 600 }, paused: true, fields: 1, ticksRun: 600 };
  expect(await look(page)).toEqual(first);

  await page.keyboard.press('F2');
  await page.waitForFunction(() => window.skitter);

  const faster = GAME.replace('+= 1;\n}', '+= 10;\n}');
  await reload(faster);
  expect(await look(page)).toEqual(first);
  await step();
  const armoured = faster.replace("{ health: 'u8' }", "{ armour: 'u8', health: 'u8' }, { armour: 7 }");
  await reload(armoured);
  const second = { ...first, tick: 601, enemy: { armour: 7, health: 3, x: 610 }, ticksRun: 601 };
  expect(await look(page)).toEqual(second);

  // One typo does not parse, and the other throws half way through a tick.
  save(armoured.replace('function march', 'functoin march'));
  await expect(page.locator('vite-error-overlay')).toBeAttached();
  await reload(armoured.replace('+= 10;', '+= 10; wrold.tick;'));
  expect(await look(page)).toEqual(second);
  await step();
  await expect(page.getByRole('alert')).toContainText('wrold is not defined');
  await reload(armoured);
  expect(await look(page)).toEqual({ ...second, ticksRun: 602 });
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.waitForFunction(() => skitter.app === app);
  await expect(page.getByRole('region', { name: 'Inspector' })).toHaveCount(1);
  await page.keyboard.down('Space');
  await step();
  expect(await page.evaluate(() => [app.simulation.world.input.held, disposals > 0])).toEqual([['go'], true]);
});

test('a module that throws between mount and hotReload leaves one game, with the run', async ({ page, save }) => {
  const fields = page.locator('.skitter-field');
  await page.evaluate(() => app.advance(1000));
  for (const version of [2, 3]) {
    const failure = page.waitForEvent('console', (message) => message.text().includes('A typo after mount'));
    save(GAME.replace("id: 'march',", `id: 'march', version: ${version},`));
    await failure;
    await expect(fields).toHaveCount(1);
  }
  save(GAME);
  await page.waitForFunction(() => loads > 1);
  expect(await look(page)).toMatchObject({ tick: 60, fields: 1, ticksRun: 60 });
});

test('with no Vite, an edit keeps the run, which can be dragged back and played into a new future', async ({
  harness,
}) => {
  const scores = await harness.evaluate(async () => {
    const load = (points) => {
      const game = engine.defineGame({
        id: 'tally',
        size: { width: 100, height: 100 },
        state: () => ({ score: 0 }),
        systems: [({ state }) => (state.score += points)],
      });
      window.app = web.replaceApp(web.mount(game, { manual: true }), window.app);
      return app.ready;
    };
    const score = () => app.simulation.world.state.score;
    await load(1);
    app.advance(2000);
    await load(100);
    const kept = score();
    const rewind = engine.rewindOf(app.runner);
    await (await loadHistory()).seekInSlices(rewind, 60);
    const past = score();
    rewind.playsRecording = true;
    app.advance(1000);
    return [kept, past, score()];
  });
  expect(scores).toEqual([120, 60, 6060]);
});
