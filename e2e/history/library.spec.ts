import { decodeReplay } from '@skitter/engine/replay';
import { expect, test } from '../support/test.ts';
import { downloadBy } from './support.ts';

/** Mounts a small game on a hand-driven clock. `fault` names what goes wrong at tick 50. */
const mountCounter = (page, fault?) =>
  page.evaluate(async (fault) => {
    let outside = 0;
    const game = engine.defineGame({
      id: 'counter',
      size: { width: 200, height: 100 },
      actions: ['add'],
      commands: { note: { text: '' } },
      state: () => ({ count: 0 }),
      systems: [
        function count({ state, input, tick }) {
          state.count += input.held.length + input.commands.length + (fault === 'closure' ? outside++ : 0);
          if (fault === 'system' && tick === 50) throw new Error('Broken rules');
        },
      ],
    });
    const draw = ({ world }) => {
      if (fault === 'view' && world.tick === 50) throw new Error('Broken view');
    };
    window.app = web.mount(game, { manual: true, bindings: { add: ['KeyA'] }, views: [() => ({ draw })] });
    window.replays = await loadHistory();
    await app.ready;
    for (let tick = 1; tick <= 60; tick++) {
      if (tick % 7 === 0) app.input.press('add');
      app.step();
      app.advance(0);
    }
  }, fault);

const save = (page) => page.evaluate(async () => (await replays.saveReplay(app))?.result);

for (const [fault, error] of [
  ['system', expect.stringContaining('Broken rules')],
  ['view', undefined],
]) {
  test(`the failure screen saves the replay after a ${fault} threw`, async ({ harness: page }) => {
    await mountCounter(page, fault);
    const { result } = decodeReplay(await downloadBy(page, page.getByRole('button', { name: 'Save replay' })));
    expect([result.tick, result.state.count, result.error]).toEqual([50, 7, error]);
    await expect(page.locator('.skitter-notice')).toHaveCount(0);
  });
}

test('a replay that ends in an error shows it, and can be scrubbed back', async ({ harness: page }) => {
  await mountCounter(page, 'system');
  await page.evaluate(async () => {
    const replay = await replays.saveReplay(app);
    app.dispose();
    window.app = web.mount(app.simulation.game, { manual: true });
    await replays.watchReplay(app, replay).ready;
    app.advance(2000);
  });
  await expect(page.getByRole('alert')).toContainText('The game stopped here. System count');
  await page.keyboard.press('Comma');
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await page.evaluate(() => app.simulation.world.tick)).toBe(49);
});

test('a run that does not repeat is saved with a warning', async ({ harness: page }) => {
  await mountCounter(page, 'closure');
  expect((await save(page)).tick).toBe(60);
  await expect(page.getByRole('alert')).toContainText('may not show what you saw. counter did not run the same way');
});

test('a recording that hit its budget is saved and watched as far as it goes', async ({ harness: page }) => {
  await mountCounter(page);
  const { kept, played, hash } = await page.evaluate(() => {
    const { simulation, recording } = app;
    // Two texts in turn cost the recording their length each time, and the file once.
    for (let at = 0; simulation.world.tick < recording.frames.length + 100; at++) {
      app.input.send({ type: 'note', text: 'ab'[at % 2].repeat(10_000) });
      app.step();
    }
    return { kept: recording.frames.length, played: simulation.world.tick, hash: engine.hash(simulation) };
  });
  expect((await save(page)).tick).toBe(kept);
  await expect(page.getByText('the replay has only the first')).toBeVisible();
  const seen = await page.evaluate(async () => {
    const player = replays.watchReplay(app);
    await player.seek(Infinity);
    const end = app.simulation.world.tick;
    player.close();
    return [end, app.simulation.world.tick, engine.hash(app.simulation)];
  });
  expect(seen).toEqual([kept, played, hash]);
});

test('a long save lets the page go on', async ({ harness: page }) => {
  const turns = await page.evaluate(async () => {
    const app = web.mount(games.swarm, { manual: true, options: { count: 100_000 } });
    await app.ready;
    for (let tick = 0; tick < 600; tick++) app.step();
    const { saveReplay } = await loadHistory();
    const timer = setInterval(app.step);
    const { result } = await saveReplay(app);
    clearInterval(timer);
    return { saved: result.tick, played: app.simulation.world.tick };
  });
  expect(turns.saved).toBe(600);
  expect(turns.played).toBeGreaterThan(602);
});

for (const live of [true, false]) {
  test(`closing leaks no input, and puts back live = ${live}, the pause and the speed`, async ({ harness: page }) => {
    await mountCounter(page);
    const look = () =>
      page.evaluate(() => [engine.hash(app.simulation), app.live, app.paused, app.speed, app.recording.frames.length]);
    await page.evaluate((live) => void Object.assign(app, { live, paused: true, speed: 3 }), live);
    const before = await look();
    await page.evaluate(() => replays.watchReplay(app).seek(10));
    await page.keyboard.down('KeyA');
    // A second player replaces the first, and the game's own buttons do nothing.
    await page.evaluate(async () => {
      await replays.watchReplay(app).seek(20);
      app.input.hold('add', true);
      app.input.send({ type: 'note', text: '' });
      app.restart();
    });
    expect(await page.evaluate(() => [app.live, app.simulation.world.tick])).toEqual([false, 20]);
    await page.getByRole('button', { name: 'Close replay' }).click();
    expect(await look()).toEqual(before);
    await page.evaluate(() => app.step());
    expect(await page.evaluate(() => app.recording.frames.at(-1))).toEqual({});
  });
}

test('a replay that this game cannot run is refused, and the game is untouched', async ({ harness: page }) => {
  await mountCounter(page);
  const [messages, isSame] = await page.evaluate(async () => {
    const replay = await replays.saveReplay(app);
    const messages = [{ version: 9 }, { options: { cheat: 1 } }].map((change) => {
      try {
        return replays.watchReplay(app, { ...replay, ...change });
      } catch (error) {
        return error.message;
      }
    });
    return [messages, app.live && engine.hash(app.simulation) === replay.result.hash];
  });
  expect(messages).toEqual([expect.stringContaining('version 9'), expect.stringContaining('cheat')]);
  expect(isSame).toBe(true);
});

test('disposing of the game removes the player and the inspector', async ({ harness: page }) => {
  await mountCounter(page);
  await page.keyboard.press('F2');
  await page.waitForFunction(() => window.skitter);
  const left = await page.evaluate(async () => {
    const { closed } = replays.watchReplay(app);
    app.dispose();
    await closed;
    return document.body.children.length;
  });
  expect(left).toBe(0);
});
